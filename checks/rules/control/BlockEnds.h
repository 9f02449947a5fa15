// Fixes for a block that lacks its terminator, or ends with the wrong one.

#ifndef MLIRD_CHECKS_RULES_CONTROL_BLOCKENDS_H
#define MLIRD_CHECKS_RULES_CONTROL_BLOCKENDS_H

#include "checks/ops/RuleContext.h"

namespace mlird {

/// Offers to end `body` with its customary terminator, and with values of these
/// types.
void proposeTerminator(Finding &finding, const Body &body,
                       ArrayRef<mlir::Type> types);

/// If the rejected op of `culprit` is the terminator of another kind of block:
/// offers the one of its own.
void proposeOwnTerminator(Finding &finding, const OpContext &culprit);

/// Offers to remove a terminator that other ops follow.
void proposeRemovingTerminator(Finding &finding, const Statement &terminator);

} // namespace mlird

#endif
