// Lists that an op of the kind List puts together, as `!torch.list<int>`. Other
// ops may change such a list, so its items are known only if none of its users
// does. The scheduler checks those users again whenever it has checked the
// list.

#ifndef MLIRD_CHECKS_OPS_VALUELISTS_H
#define MLIRD_CHECKS_OPS_VALUELISTS_H

#include "checks/ops/OpContext.h"

namespace mlird {

/// The op that lists the items of an operand. Nothing if they are not known.
std::optional<OpContext> findListOf(const OpContext &ctx, unsigned operand);

/// Whether the op makes a list that one of its users may change.
bool isChangedList(const OpContext &ctx);

/// Whether `use` may change a list whose items count as known so far.
bool mayChangeKnownList(const Use &use);

} // namespace mlird

#endif
