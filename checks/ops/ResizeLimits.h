// What TOSA allows along one axis of a resize, whatever the target.

#ifndef MLIRD_CHECKS_OPS_RESIZELIMITS_H
#define MLIRD_CHECKS_OPS_RESIZELIMITS_H

#include "checks/ops/Views.h"

namespace mlird {

/// A closed interval: both ends belong to it.
struct Interval {
  int64_t least = 0;
  int64_t most = 0;

  /// Whether `number` is in the interval, or is unknown.
  bool admits(Number number) const {
    return !number || (least <= *number && *number <= most);
  }
};

constexpr Interval resizeSizes{1, 16383};
constexpr Interval resizeNumerators{1, 2048};

// `numerator` is one of resizeNumerators.

constexpr Interval resizeDenominators(int64_t numerator) {
  return {1, (16 * numerator) - 1};
}
constexpr Interval resizeOffsets(int64_t numerator) {
  return {-numerator, (16 * numerator) - 1};
}
constexpr Interval resizeBorders(int64_t numerator) {
  return {-16 * numerator, numerator - 1};
}

/// Whether TOSA's formula determines the output size. It does not for an input
/// of size 1, which MLIR broadcasts to any size.
inline bool isOutputDetermined(const ResizeAxis &axis) {
  return axis.input != 1 && axis.span() && axis.denominator;
}

} // namespace mlird

#endif
