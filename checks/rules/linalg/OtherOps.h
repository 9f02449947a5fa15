// Finds the named op that was meant, where the operands do not suit the written
// one.

#ifndef MLIRD_CHECKS_RULES_LINALG_OTHEROPS_H
#define MLIRD_CHECKS_RULES_LINALG_OTHEROPS_H

#include "checks/rules/linalg/LoopNest.h"

namespace mlird {

/// The ops that compute the same in another layout or for other ranks, and that
/// the operands of `nest` fit.
SmallVector<StringRef> findFittingOps(const OpContext &ctx,
                                      const LoopNest &nest);

} // namespace mlird

#endif
