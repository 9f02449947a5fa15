// Fixes for a structured op whose sizes do not fit its loops. Each is one
// reading of the fault: a wrong size, operand order, map, layout, stride or
// padding.

#ifndef MLIRD_CHECKS_RULES_LINALG_LOOPREPAIRS_H
#define MLIRD_CHECKS_RULES_LINALG_LOOPREPAIRS_H

#include "checks/fixes/Repair.h"
#include "checks/rules/linalg/LoopNest.h"

namespace mlird {

/// Proposes the changes after which `nest` has no fault. `operands` has the
/// sizes of each operand. Returns whether there is such a change.
bool proposeLoopRepairs(FixRanking &ranking, const OpContext &ctx,
                        const LoopNest &nest, ArrayRef<NumberList> operands);

/// Proposes other maps for one operand, whose own may have any rank.
bool proposeMaps(FixRanking &ranking, const OpContext &ctx,
                 const LoopNest &nest, unsigned operand);

/// Proposes other sizes for an operand. A destination changes together with
/// its result, and with the ops that made it.
Repair &proposeSizes(FixRanking &ranking, const OpContext &ctx,
                     const NumberList &operand, ArrayRef<Number> sizes);

} // namespace mlird

#endif
