// Carries new sizes through a reshape. The old sizes show which dimensions it
// merges and splits, and a merged dimension remembers its factors, so that a
// later split gives each its own size back.

#ifndef MLIRD_CHECKS_FIXES_REFINE_REGROUPING_H
#define MLIRD_CHECKS_FIXES_REFINE_REGROUPING_H

#include "checks/fixes/refine/SizeGraph.h"

namespace mlird {

/// Gives the dimensions of `to` the sizes that follow from those of `from`.
/// Returns whether it had to guess which of several dimensions changes.
bool regroup(SizeGraph &graph, ArrayRef<SizeId> from, ArrayRef<SizeId> to,
             Direction direction, StepId step);

} // namespace mlird

#endif
