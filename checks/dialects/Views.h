// What an op means to the shape rules, whatever its dialect, form or release.
// Each `view...` gives nothing for other ops, and for one that lacks the
// operands or attributes, which is the verifier's to report. The numbers are
// not checked: a view of a faulty op holds its faults.

#ifndef MLIRD_CHECKS_DIALECTS_VIEWS_H
#define MLIRD_CHECKS_DIALECTS_VIEWS_H

#include "checks/dialects/NumberList.h"

namespace mlird {

/// `reshape` for `tosa.reshape` of any release; empty for other dialects.
StringRef tosaMnemonic(StringRef opName);
/// `reshape` for `stablehlo.reshape` and `mhlo.reshape`; else empty.
StringRef hloMnemonic(StringRef opName);

/// tosa.reshape, tensor.reshape, memref.reshape, vector.shape_cast, and
/// StableHLO's reshape and dynamic_reshape.
struct ReshapeView {
  NumberList source;
  /// Does not exist where only the result type states the shape.
  NumberList target;
  NumberList result;
  /// One entry of the target may be -1.
  bool allowsInferred = false;
  bool allowsEmpty = true;
};
bool isReshape(StringRef opName);
std::optional<ReshapeView> viewReshape(const Site &site);
/// All that is known of the result's sizes, with a -1 solved where it can be.
std::optional<Numbers> reshapedSizes(const ReshapeView &view);

/// expand_shape and collapse_shape, of tensor and memref.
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
bool isReassociation(StringRef opName);
std::optional<ReassociationView> viewReassociation(const Site &site);
/// Where the groups are written, with one entry for each.
std::optional<ListText> groupsText(const Site &site);

/// The transposes of tosa, linalg, vector, memref and StableHLO:
/// result[i] = source[permutation[i]].
struct TransposeView {
  NumberList source;
  NumberList permutation;
  /// For linalg, the destination operand.
  NumberList result;
  bool allowsScalar = true;
};
bool isTranspose(StringRef opName);
std::optional<TransposeView> viewTranspose(const Site &site);
/// Whether it holds each of 0 to its length - 1 once.
bool isPermutation(ArrayRef<Number> axes);
/// `axes` is a permutation, as long as `sizes`.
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

/// tosa.resize. The layout is NHWC, and the scale is [y_n, y_d, x_n, x_d].
struct ResizeView {
  NumberList source;
  NumberList scale;
  NumberList offset;
  NumberList border;
  NumberList result;
  /// `BILINEAR` or `NEAREST_NEIGHBOR`; empty if it is neither.
  StringRef mode;

  /// 0 is y, the height, and 1 is x. What a list lacks is unknown.
  ResizeAxis axis(unsigned which) const;
};
bool isResize(StringRef opName);
std::optional<ResizeView> viewResize(const Site &site);

/// What an op does to the axes that it names.
enum class AxisEffect : uint8_t {
  Keeps,   ///< tosa.reverse
  Shrinks, ///< TOSA's reductions leave a size of 1.
  Drops,   ///< tosa.argmax, vector.multi_reduction
  Joins,   ///< tosa.concat, whose source is the first operand of known rank.
};

struct AxisView {
  NumberList source;
  NumberList axes;
  NumberList result;
  AxisEffect effect = AxisEffect::Keeps;
};
bool isAxisOp(StringRef opName);
std::optional<AxisView> viewAxis(const Site &site);
/// The result's sizes for a source of `sizes`. A joined size is unknown.
Numbers applyAxes(ArrayRef<Number> sizes, ArrayRef<Number> axes,
                  AxisEffect effect);

} // namespace mlird

#endif
