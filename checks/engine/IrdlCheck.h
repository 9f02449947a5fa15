// Tries a user's IRDL files in a context of their own.

#ifndef MLIRD_CHECKS_ENGINE_IRDLCHECK_H
#define MLIRD_CHECKS_ENGINE_IRDLCHECK_H

#include "checks/Llvm.h"

#include "llvm/Support/Error.h"

namespace mlird {

/// Fails with the reason if the texts, in this order, cannot be loaded beside
/// MLIR's own dialects.
llvm::Error checkIrdl(ArrayRef<std::string> texts);

} // namespace mlird

#endif
