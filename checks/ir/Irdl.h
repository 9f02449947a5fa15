// Dialects that users define in IRDL.

#ifndef MLIRD_CHECKS_IR_IRDL_H
#define MLIRD_CHECKS_IR_IRDL_H

#include "checks/Llvm.h"

#include "llvm/Support/Error.h"

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace mlird {

/// Loads the dialects that the IRDL `text` defines into `context`.
llvm::Error loadIrdl(mlir::MLIRContext &context, StringRef text);

} // namespace mlird

#endif
