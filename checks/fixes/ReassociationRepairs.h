// The ways to make the groups, types and output_shape of an expand_shape or
// collapse_shape agree.

#ifndef MLIRD_CHECKS_FIXES_REASSOCIATIONREPAIRS_H
#define MLIRD_CHECKS_FIXES_REASSOCIATIONREPAIRS_H

#include "checks/dialects/Reassociation.h"
#include "checks/fixes/Repair.h"

namespace mlird {

/// For groups that are malformed, or do not suit the ranks.
void proposeGroupRepairs(Ballot &ballot, const Site &site,
                         const Reassociation &op);

/// For sound groups whose sizes do not agree.
void proposeSizeRepairs(Ballot &ballot, const Site &site,
                        const Reassociation &op);

/// The result that the rest of the op states, whatever the written one is.
void proposeStatedResult(Ballot &ballot, const Reassociation &op);

} // namespace mlird

#endif
