// The shape that each view gives its result. A view may hold faults: what
// cannot be worked out is then unknown, and a size may come out negative.

#ifndef MLIRD_CHECKS_FLOW_LAYOUTSHAPES_H
#define MLIRD_CHECKS_FLOW_LAYOUTSHAPES_H

#include "checks/ops/LayoutViews.h"
#include "checks/ops/Views.h"

namespace mlird {

/// A -1 is solved where it can be, and the written result fills any other gaps.
std::optional<Shape> resultShapeOf(const ReshapeView &view);
std::optional<Shape> resultShapeOf(const ReassociationView &view);
std::optional<Shape> resultShapeOf(const TransposeView &view);
std::optional<Shape> resultShapeOf(const ResizeView &view);
std::optional<Shape> resultShapeOf(const AxisView &view);
std::optional<Shape> resultShapeOf(const SliceView &view);
std::optional<Shape> resultShapeOf(const PadView &view);
std::optional<Shape> resultShapeOf(const TileView &view);
std::optional<Shape> resultShapeOf(const ConcatView &view);
std::optional<Shape> resultShapeOf(const BroadcastView &view);
std::optional<Shape> resultShapeOf(const ImplicitBroadcastView &view);

/// The size of a slice's window along each dimension of its source.
std::optional<Shape> windowShapeOf(const SliceView &view);

/// What is left of `shape` after an op has had its `effect` on `axes`. The size
/// of a concatenated axis is unknown.
Shape applyAxes(ArrayRef<Size> shape, ArrayRef<Number> axes, AxisEffect effect);

} // namespace mlird

#endif
