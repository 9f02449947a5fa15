// Statements that MLIR cannot parse, because they write too many or too few
// types or result names for their values.

#ifndef MLIRD_CHECKS_RULES_CONTROL_MISCOUNTS_H
#define MLIRD_CHECKS_RULES_CONTROL_MISCOUNTS_H

#include "checks/ops/RuleContext.h"

namespace mlird {

/// Explains the parser's `message`, if it is about such a fault. Returns
/// whether it reported.
bool reportMiscount(RuleContext &ctx, StringRef message);
/// The same for a named linalg op with too many or too few operands. A misspelt
/// `ins` or `outs` gives that message too, so look for one first.
bool reportOperandCount(RuleContext &ctx, StringRef message);

} // namespace mlird

#endif
