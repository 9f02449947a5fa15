#include "checks/engine/IrdlCheck.h"

#include "checks/engine/CheckerContext.h"
#include "checks/ir/Irdl.h"

namespace mlird {

llvm::Error checkIrdl(ArrayRef<std::string> texts) {
  CheckOptions options;
  CheckerContext context(options);
  for (const std::string &text : texts)
    if (llvm::Error error = loadIrdl(context.mlir(), text))
      return error;
  return llvm::Error::success();
}

} // namespace mlird
