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
};

/// Proposes each slip by one, in the padding or the stride, that explains all
/// of the axes which do not `fit`. `padding` has a low and a high amount for
/// each of the `count` axes. Either list may be left out.
void proposeWindowSlips(FixRanking &ranking, size_t count,
                        const NumberList &padding, const NumberList &strides,
                        function_ref<bool(size_t axis, WindowStep)> fit);

} // namespace mlird

#endif
