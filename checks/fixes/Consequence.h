// What becomes of an op's results when its operands get other types.

#ifndef MLIRD_CHECKS_FIXES_CONSEQUENCE_H
#define MLIRD_CHECKS_FIXES_CONSEQUENCE_H

#include "checks/fixes/Retype.h"

namespace mlird {

/// The new types of the results if the operand types change from `before` to
/// `after`. A result that cannot be inferred is guessed.
SmallVector<NewType, 1> consequencesOf(const OpContext &ctx,
                                       ArrayRef<mlir::Type> before,
                                       ArrayRef<mlir::Type> after);

} // namespace mlird

#endif
