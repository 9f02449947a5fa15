// The view of an op that adds, drops, merges or splits the dimensions that its
// axes name, and leaves the elements in their order. As in Views.h, the view of
// a faulty op holds its faults.

#ifndef MLIRD_CHECKS_OPS_REGROUPVIEW_H
#define MLIRD_CHECKS_OPS_REGROUPVIEW_H

#include "checks/ops/NumberList.h"

namespace mlird {

struct RegroupView {
  /// Squeeze, Unsqueeze, Flatten, FlattenToMatrix or Unflatten.
  OpKind kind = OpKind::Squeeze;
  NumberList source;
  /// Does not exist for a squeeze of every size of 1.
  NumberList axes;
  /// Exists for Flatten.
  NumberList lastAxis;
  /// Exists for Unflatten.
  NumberList sizes;
  NumberList result;
  /// An axis is from 0 to one less than this.
  Number axisCount;
  /// A squeeze leaves a size other than 1 alone.
  bool isTolerant = false;
};
std::optional<RegroupView> viewRegroup(const OpContext &ctx);

bool regroups(const OpModel &op);

} // namespace mlird

#endif
