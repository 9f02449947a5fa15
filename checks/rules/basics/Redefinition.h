// The one rule that values, symbols and aliases share.

#ifndef MLIRD_CHECKS_RULES_BASICS_REDEFINITION_H
#define MLIRD_CHECKS_RULES_BASICS_REDEFINITION_H

#include "checks/ops/RuleContext.h"
#include "checks/rules/basics/BasicRules.h"

namespace mlird {

/// Reports that `name`, defined at `range`, was already defined at
/// `earlierRange`.
Finding reportRedefinition(RuleContext &ctx, Range range, StringRef name,
                           const Piece &earlier, Range earlierRange);

} // namespace mlird

#endif
