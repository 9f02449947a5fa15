// Carries new sizes through convolutions and pools. A padding that an exporter
// worked out from the input's size is worked out again, and a window over the
// whole input stays one.

#ifndef MLIRD_CHECKS_FIXES_REFINE_WINDOWS_H
#define MLIRD_CHECKS_FIXES_REFINE_WINDOWS_H

#include "checks/fixes/refine/Restatement.h"

namespace mlird {

void relateWindow(Model &model, StepId id, const WindowTie &window);
void restateWindows(const Restatement &op, ArrayRef<WindowTie> windows);

} // namespace mlird

#endif
