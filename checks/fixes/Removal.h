// Takes statements out of the text.

#ifndef MLIRD_CHECKS_FIXES_REMOVAL_H
#define MLIRD_CHECKS_FIXES_REMOVAL_H

#include "checks/ops/OpContext.h"

namespace mlird {

/// Deletes a statement without regions, and its line if nothing else is on it.
/// Comments stay.
Edit removeStatement(const Statement &statement);

/// Deletes the op of `ctx` and the constants that only it used. The uses of its
/// one result take `operand` instead, with that operand's type. Empty if it
/// cannot be done.
std::vector<Edit> bypassOp(const OpContext &ctx, unsigned operand = 0);

} // namespace mlird

#endif
