// Carries new sizes through slices. One that took a whole dimension keeps doing
// so. Of any other, each bound keeps its distance from the nearer end.

#ifndef MLIRD_CHECKS_FIXES_REFINE_SLICES_H
#define MLIRD_CHECKS_FIXES_REFINE_SLICES_H

#include "checks/fixes/refine/Restatement.h"
#include "checks/ops/LayoutViews.h"

namespace mlird {

void relateSlice(Model &model, StepId id, const SliceView &view);
/// Where the slice starts along `axis`, once the sizes are settled.
Number startAfter(const Model &model, const Step &step, const SliceView &view,
                  size_t axis);
void restateSlice(const Restatement &op, const SliceView &view);

void relatePart(Model &model, StepId id, const PartTie &tie);
void restateParts(const Restatement &op, ArrayRef<PartTie> ties);

} // namespace mlird

#endif
