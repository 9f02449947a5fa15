// The sliding window of TOSA's convolutions and pools, in any release's form.

#ifndef MLIRD_CHECKS_DIALECTS_TOSA_WINDOW_H
#define MLIRD_CHECKS_DIALECTS_TOSA_WINDOW_H

#include "checks/base/Fact.h"

namespace mlird {

class OpContext;

/// One spatial axis. The stride and the dilation are at least 1.
struct WindowAxis {
  Number input;
  Number kernel;
  int64_t stride = 1;
  int64_t dilation = 1;
  int64_t padBefore = 0;
  int64_t padAfter = 0;
  /// The op is a transpose_conv2d, which spreads its input out.
  bool transposed = false;

  /// The kernel's size with the gaps of its dilation.
  Number extent() const;
  /// How far the window can move. Negative if it does not fit.
  Number travel() const;
  /// How much of the padded input lies beyond the last window. TOSA 1.0 wants
  /// none, and older exporters dropped it. 0 if that is unknown.
  int64_t leftover() const;
  /// The output size, rounded down if there is a leftover.
  Number output() const;
};

/// The axis at index i is dimension i + 1 of the input and of the result. Empty
/// for other ops, and if the attributes are malformed.
SmallVector<WindowAxis, 3> windowAxes(const OpContext &ctx);

} // namespace mlird

#endif
