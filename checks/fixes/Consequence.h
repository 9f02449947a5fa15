// What becomes of an op's results when its operands get other types.

#ifndef MLIRD_CHECKS_FIXES_CONSEQUENCE_H
#define MLIRD_CHECKS_FIXES_CONSEQUENCE_H

#include "checks/fixes/Retype.h"

namespace mlird {

/// The results that should change if the operands, which the statement writes
/// as `before`, become `after`. It is a guess where they cannot be inferred.
SmallVector<NewType, 1> consequencesOf(const OpContext &ctx,
                                       ArrayRef<mlir::Type> before,
                                       ArrayRef<mlir::Type> after);

} // namespace mlird

#endif
