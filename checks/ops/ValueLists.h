// Lists that an op of the kind List builds, such as a `!torch.list<int>`. These
// are mutable, so their items are known only if no user may change them. The
// scheduler checks a list's users again whenever it has checked the list.

#ifndef MLIRD_CHECKS_OPS_VALUELISTS_H
#define MLIRD_CHECKS_OPS_VALUELISTS_H

#include "checks/ops/OpContext.h"

namespace mlird {

/// The op that builds the list at `operand`. Nothing if its items are not
/// known.
std::optional<OpContext> findListOf(const OpContext &ctx, unsigned operand);

/// Whether the op makes a list that one of its users may change.
bool isChangedList(const OpContext &ctx);

/// Whether `use` may change a list whose items count as known so far.
bool mayChangeKnownList(const Use &use);

} // namespace mlird

#endif
