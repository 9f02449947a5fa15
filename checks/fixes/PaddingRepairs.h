// Which amounts of padding are likely, for pads and for sliding windows.

#ifndef MLIRD_CHECKS_FIXES_PADDINGREPAIRS_H
#define MLIRD_CHECKS_FIXES_PADDINGREPAIRS_H

#include "checks/fixes/Repair.h"

namespace mlird {

/// People pad one edge, or both about equally, and rarely crop.
Likelihood ratePadding(Number low, Number high);

/// What a convolution or pool states for one axis of its window.
struct WindowStep {
  int64_t low = 0;
  int64_t high = 0;
  int64_t stride = 1;
  int64_t dilation = 1;
  int64_t inputDilation = 1;
};

/// Where an op writes those numbers. Any list may be left out.
struct WindowLists {
  /// A low and a high amount for each axis.
  NumberList padding;
  NumberList strides;
  NumberList dilations;
  NumberList inputDilations;
};

/// Proposes each off-by-one change, in one of the `lists`, that corrects all of
/// the `count` axes which do not `fit`.
void proposeWindowSlips(FixRanking &ranking, size_t count,
                        const WindowLists &lists,
                        function_ref<bool(size_t axis, WindowStep)> fit);

} // namespace mlird

#endif
