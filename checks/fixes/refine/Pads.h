// Carries new sizes through pads. The amounts stay, unless the padded size is
// settled by something else, as when a sequence is filled up to a fixed length.

#ifndef MLIRD_CHECKS_FIXES_REFINE_PADS_H
#define MLIRD_CHECKS_FIXES_REFINE_PADS_H

#include "checks/fixes/refine/Restatement.h"
#include "checks/ops/LayoutViews.h"

namespace mlird {

void relatePad(Model &model, StepId id, const PadView &view);
void restatePad(const Restatement &op, const PadView &view);

} // namespace mlird

#endif
