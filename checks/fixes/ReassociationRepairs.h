// The ways to make the groups, types and output_shape of an expand_shape or
// collapse_shape agree.

#ifndef MLIRD_CHECKS_FIXES_REASSOCIATIONREPAIRS_H
#define MLIRD_CHECKS_FIXES_REASSOCIATIONREPAIRS_H

#include "checks/fixes/Repair.h"
#include "checks/ops/Reassociation.h"

namespace mlird {

/// For groups that are malformed, or do not suit the ranks.
void proposeGroupRepairs(FixRanking &ranking, const OpContext &ctx,
                         const Reassociation &op);

/// For well-formed groups whose sizes do not agree.
void proposeSizeRepairs(FixRanking &ranking, const OpContext &ctx,
                        const Reassociation &op);

/// Proposes the result type that the rest of the op implies.
void proposeStatedResult(FixRanking &ranking, const Reassociation &op);

} // namespace mlird

#endif
