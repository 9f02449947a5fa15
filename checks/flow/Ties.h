// Finds the sizes that an op ties together, by its row and by MLIR's
// interfaces.

#ifndef MLIRD_CHECKS_FLOW_TIES_H
#define MLIRD_CHECKS_FLOW_TIES_H

#include "checks/ops/SizeTies.h"

namespace mlird {

/// What an op computes by its kind, as a reshape, a broadcast or the axis of a
/// concatenation does, is left to its view. `ctx` must outlive the ties.
SizeTies findTies(const OpContext &ctx);

} // namespace mlird

#endif
