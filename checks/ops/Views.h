// Views show an op to the shape rules in the same way, whatever its dialect,
// syntax or release. Each `view...` function returns nothing for other ops, and
// for an op that lacks an operand or attribute, which the verifier reports. A
// view does not check its numbers, so they may be wrong.

#ifndef MLIRD_CHECKS_OPS_VIEWS_H
#define MLIRD_CHECKS_OPS_VIEWS_H

#include "checks/ops/NumberList.h"

namespace mlird {

struct ReshapeView {
  NumberList source;
  /// Does not exist where only the result type states the shape.
  NumberList target;
  NumberList result;
  /// One entry of the target may be -1.
  bool allowsInferred = false;
  bool allowsEmpty = true;
  /// A written 0 stands for the source's size, and `target` holds that size.
  bool copiesZero = false;
};
std::optional<ReshapeView> viewReshape(const OpContext &ctx);
/// An op of the kind Expand or Collapse.
struct ReassociationView {
  NumberList source;
  NumberList result;
  /// `output_shape`, where there is one.
  NumberList outputShape;
  /// For each collapsed dimension, the expanded ones that it is made of.
  SmallVector<Numbers> groups;
  bool expands = false;

  const NumberList &expanded() const { return expands ? result : source; }
  const NumberList &collapsed() const { return expands ? source : result; }
};
std::optional<ReassociationView> viewReassociation(const OpContext &ctx);
/// Where the groups are written, with one entry for each.
std::optional<ListText> groupsText(const OpContext &ctx);

/// result[i] = source[permutation[i]].
struct TransposeView {
  NumberList source;
  NumberList permutation;
  /// For linalg, the destination operand.
  NumberList result;
  bool allowsScalar = true;
  /// For an op that swaps two axes: those axes. `permutation` is then implied.
  NumberList first;
  NumberList last;
};
std::optional<TransposeView> viewTranspose(const OpContext &ctx);
/// The permutation of `rank` axes that swaps two of them.
Numbers swapping(size_t rank, Number first, Number last);
/// Whether it holds each of 0 to its length - 1 once.
bool isPermutation(ArrayRef<Number> axes);
/// Reorders `sizes` by `axes`, which must be a permutation of the same length.
Numbers permute(ArrayRef<Number> sizes, ArrayRef<Number> axes);
/// The same for a ranked type, whose scalable dimensions move along.
mlir::Type permute(mlir::Type type, ArrayRef<Number> axes);

/// One spatial axis of a resize: output = span / denominator + 1.
struct ResizeAxis {
  Number input, numerator, denominator, offset, border, output;

  /// (input - 1) * numerator - offset + border
  Number span() const;
  /// Unknown unless the denominator divides the span.
  Number computedOutput() const;
};

/// The layout is NHWC, and the scale is [y_n, y_d, x_n, x_d].
struct ResizeView {
  NumberList source;
  NumberList scale;
  NumberList offset;
  NumberList border;
  NumberList result;
  /// `BILINEAR` or `NEAREST_NEIGHBOR`; empty if it is neither.
  StringRef mode;

  /// Axis 0 is y, the height, and axis 1 is x. The numbers from a list of the
  /// wrong length are unknown.
  ResizeAxis axis(unsigned which) const;
};
std::optional<ResizeView> viewResize(const OpContext &ctx);

/// An op with an AxisEffect. For a concatenation, `source` is the first operand
/// of known rank.
struct AxisView {
  NumberList source;
  NumberList axes;
  NumberList result;
  AxisEffect effect = AxisEffect::Keeps;
};
std::optional<AxisView> viewAxis(const OpContext &ctx);
} // namespace mlird

#endif
