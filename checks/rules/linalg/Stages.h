// MLIR finishes verifying a structured op only after its body. A check of such
// an op is therefore listed twice: for written bodies, and for implied ones.

#ifndef MLIRD_CHECKS_RULES_LINALG_STAGES_H
#define MLIRD_CHECKS_RULES_LINALG_STAGES_H

#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"

namespace mlird {

inline bool isStructured(const OpModel &op) {
  return op.has(OpTraits::HasArgumentPerOperand);
}

/// The check of the stage AfterVerifier, for ops that AfterRegions never sees.
template <void (*Check)(RuleContext &)>
void ifBodyIsImplied(RuleContext &ctx) {
  if (ctx.statement().bodies.empty())
    Check(ctx);
}

} // namespace mlird

#endif
