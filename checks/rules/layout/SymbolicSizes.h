// The constraints of an op, for sizes that are expressions. Other rules compare
// numbers and propose new ones. These only prove that no numbers would do.

#ifndef MLIRD_CHECKS_RULES_LAYOUT_SYMBOLICSIZES_H
#define MLIRD_CHECKS_RULES_LAYOUT_SYMBOLICSIZES_H

#include "checks/ops/RuleContext.h"

namespace mlird {

/// Reports the first constraint that fails for all values of the symbols, and
/// returns false if it has. `suffix` ends the message.
bool requireSymbolicSizes(RuleContext &ctx, const Rule &rule, StringRef suffix);

} // namespace mlird

#endif
