// The source may have read a size off an argument, as in `arange(x.shape[0])`,
// and used it where no op ties it to that argument.

#ifndef MLIRD_CHECKS_FIXES_REFINE_KEPTSIZES_H
#define MLIRD_CHECKS_FIXES_REFINE_KEPTSIZES_H

#include "checks/fixes/refine/Model.h"

namespace mlird {

/// Doubts each size that an op chooses freely, that nothing has reached, and
/// that equals what a changed size of an argument was. Also doubts a result
/// that a growing batch of 1 does not reach.
void doubtKeptSizes(Model &model);

} // namespace mlird

#endif
