#include "checks/dialects/Readers.h"

#include "mlir/IR/Dialect.h"

namespace mlird {
namespace {

class StablehloDialect : public mlir::Dialect {
public:
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(StablehloDialect)

  explicit StablehloDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context,
                mlir::TypeID::get<StablehloDialect>()) {
    allowUnknownOperations();
    allowUnknownTypes();
  }
  static StringRef getDialectNamespace() { return "stablehlo"; }
};

} // namespace

void registerStablehloReaders(mlir::DialectRegistry &registry) {
  if (!registry.getDialectAllocator(StablehloDialect::getDialectNamespace()))
    registry.insert<StablehloDialect>();
}

} // namespace mlird
