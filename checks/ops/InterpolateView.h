// The view of a resize as frameworks write it: with new sizes, or with a factor
// for each dimension. As in Views.h, the view of a faulty op holds its faults.

#ifndef MLIRD_CHECKS_OPS_INTERPOLATEVIEW_H
#define MLIRD_CHECKS_OPS_INTERPOLATEVIEW_H

#include "checks/ops/NumberList.h"

namespace mlird {

struct InterpolateView {
  NumberList source;
  /// The dimensions that are resized. Not known unless the rank is.
  NumberList axes;
  /// `sizes` and `scales` each exist unless their operand is absent or empty.
  NumberList sizes;
  /// Gives the place and the length of the scales. Their values are in
  /// `factors`.
  NumberList scales;
  /// One for each of `scales`, or none.
  SmallVector<std::optional<double>, 4> factors;
  NumberList result;
  /// The op's other attributes leave the sizes as the list gives them.
  bool followsList = true;

  /// The list that gives the new sizes. Null unless that is beyond doubt.
  const NumberList *givenList() const;
  /// `[1, 2, 0.5]`
  std::string spellFactors() const;
};
std::optional<InterpolateView> viewInterpolate(const OpContext &ctx);

/// `2`, `0.5` or `?`.
std::string spellFactor(std::optional<double> factor);

} // namespace mlird

#endif
