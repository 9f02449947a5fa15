// The check of a structured op's sizes that does not wait for MLIR's verdict.

#ifndef MLIRD_CHECKS_RULES_LINALG_LOOPS_H
#define MLIRD_CHECKS_RULES_LINALG_LOOPS_H

namespace mlird {

class RuleContext;

/// MLIR compares the sizes of a structured op only if its body is valid. They
/// do not depend on the body, so this compares them when that has a fault.
void checkLoopsDespiteBody(RuleContext &ctx);

} // namespace mlird

#endif
