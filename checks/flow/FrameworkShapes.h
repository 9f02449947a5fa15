// The shapes that a regrouping and an interpolation give their results. As in
// LayoutShapes.h, what cannot be worked out is unknown.

#ifndef MLIRD_CHECKS_FLOW_FRAMEWORKSHAPES_H
#define MLIRD_CHECKS_FLOW_FRAMEWORKSHAPES_H

#include "checks/ops/InterpolateView.h"
#include "checks/ops/RegroupView.h"

namespace mlird {

/// Nothing if the axes do not suit the source.
std::optional<Shape> resultShapeOf(const RegroupView &view);
/// The same if the op had other axes.
std::optional<Shape> resultShapeWith(const RegroupView &view,
                                     ArrayRef<Number> axes, Number lastAxis);

std::optional<Shape> resultShapeOf(const InterpolateView &view);

} // namespace mlird

#endif
