// An exporter may leave out a batch of 1. JAX does around a matrix product: it
// reshapes 1x4x10x6 to 4x10x6, and broadcasts the product back to 1x4x10x10.
// The larger batch then merges with the next dimension, and is split off again
// at the broadcast.

#ifndef MLIRD_CHECKS_FIXES_REFINE_DROPPEDBATCH_H
#define MLIRD_CHECKS_FIXES_REFINE_DROPPEDBATCH_H

#include "checks/fixes/refine/Restatement.h"
#include "checks/ops/LayoutViews.h"

namespace mlird {

/// If the broadcast may put a dropped batch back, relates the first dimension
/// of its source to the result. Returns whether it did.
bool relateRestoredBatch(Model &model, StepId id, const OpContext &ctx,
                         const BroadcastView &view);
/// Turns such a broadcast into a reshape, if it now splits a dimension.
void restateRestoredBatch(const Restatement &op);

/// Doubts each op that combines the items of a batch that was 1. The text of
/// such an op is the same whether or not it was meant to.
void doubtMixedBatches(Model &model);

} // namespace mlird

#endif
