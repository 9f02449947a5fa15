#include "MyDialect.h"
#include "mlir/InitAllDialects.h"
#include "server/MlirdMain.h"

int main(int argc, char **argv) {
  mlir::DialectRegistry registry;
  mlir::registerAllDialects(registry);
  registry.insert<MyDialect>();
  return mlird::mlirdMain(argc, argv, &registry);
}
