#include "checks/flow/FrameworkShapes.h"

#include <cmath>

namespace mlird {

namespace {

Size countBetween(const Shape &shape, size_t begin, size_t end) {
  return elementCount(Shape(ArrayRef(shape).slice(begin, end - begin)));
}

/// `shape` with `middle` in place of its dimensions from `begin` to `end`.
Shape splice(const Shape &shape, size_t begin, size_t end,
             ArrayRef<Size> middle) {
  Shape spliced(shape.begin(), shape.begin() + begin);
  llvm::append_range(spliced, middle);
  llvm::append_range(spliced, ArrayRef(shape).drop_front(end));
  return spliced;
}

std::optional<Shape> squeeze(const RegroupView &view, const Shape &source,
                             ArrayRef<Number> axes) {
  bool isOptional = view.isTolerant || !view.axes.exists();
  Shape shape;
  for (auto [axis, size] : llvm::enumerate(source)) {
    bool isNamed =
        !view.axes.exists() || llvm::is_contained(axes, Number(axis));
    if (!isNamed || (isOptional && conflict(size, 1)))
      shape.push_back(size);
    else if (isOptional ? size != 1 : conflict(size, 1))
      return std::nullopt;
  }
  return shape;
}

std::optional<Shape> unsqueeze(const Shape &source, ArrayRef<Number> axes) {
  Shape shape = source;
  Numbers sorted(axes);
  llvm::sort(sorted);
  if (std::ranges::adjacent_find(sorted) != sorted.end())
    return std::nullopt;
  for (Number axis : sorted)
    shape.insert(shape.begin() + *axis, 1);
  return shape;
}

std::optional<Shape> unflatten(const RegroupView &view, const Shape &source,
                               size_t axis) {
  std::optional<Shape> sizes = view.sizes.shape();
  if (!sizes)
    return std::nullopt;
  for (Size &size : *sizes)
    if (size.isNegative())
      size = Size();
  if (!canHoldSameCount(source[axis].constant(), constantsOf(*sizes), true))
    return std::nullopt;
  solveForCount(*sizes, source[axis]);
  return splice(source, axis, axis + 1, *sizes);
}

/// Where the axes are not known, their number may still give the rank.
std::optional<Shape> rankOnly(const RegroupView &view) {
  if (view.kind == OpKind::FlattenToMatrix)
    return Shape(2);
  if (!view.source.known() || !view.axes.known())
    return std::nullopt;
  if (view.kind == OpKind::Unsqueeze)
    return Shape(view.source.size() + view.axes.size());
  if (view.kind == OpKind::Squeeze && !view.isTolerant &&
      view.axes.size() <= view.source.size())
    return Shape(view.source.size() - view.axes.size());
  return std::nullopt;
}

/// Runtimes multiply in single or in double precision, and then round down.
/// Where those disagree, the size is unknown.
Size scale(Size size, std::optional<double> factor) {
  constexpr double limit = 1 << 24;
  if (!factor || !(*factor > 0 && *factor < limit))
    return {};
  if (*factor == std::floor(*factor))
    return size * static_cast<int64_t>(*factor);
  if (!size.isKnown())
    return {};
  double exact = static_cast<double>(*size.constant()) * *factor;
  if (exact >= limit ||
      std::floor(exact) != std::floor(static_cast<float>(exact)))
    return {};
  return static_cast<int64_t>(exact);
}

} // namespace

std::optional<Shape> resultShapeWith(const RegroupView &view,
                                     ArrayRef<Number> axes, Number lastAxis) {
  std::optional<Shape> source = view.source.shape();
  if (!source || (view.axes.exists() && !view.axes.known()) ||
      !allKnown(axes) || (view.kind == OpKind::Flatten && !lastAxis))
    return rankOnly(view);
  auto isAxis = [&](Number axis) { return isIndex(axis, *view.axisCount); };
  if (!llvm::all_of(axes, isAxis))
    return std::nullopt;
  switch (view.kind) {
  case OpKind::Squeeze:
    return squeeze(view, *source, axes);
  case OpKind::Unsqueeze:
    return unsqueeze(*source, axes);
  case OpKind::FlattenToMatrix:
    return Shape{countBetween(*source, 0, *axes[0]),
                 countBetween(*source, *axes[0], source->size())};
  case OpKind::Unflatten:
    return unflatten(view, *source, *axes[0]);
  default:
    break;
  }
  if (!isAxis(lastAxis) || axes[0] > lastAxis)
    return std::nullopt;
  if (source->empty())
    return Shape{Size(1)};
  return splice(*source, *axes[0], *lastAxis + 1,
                countBetween(*source, *axes[0], *lastAxis + 1));
}

std::optional<Shape> resultShapeOf(const RegroupView &view) {
  return resultShapeWith(view, view.axes.values(), entryOf(view.lastAxis, 0));
}

std::optional<Shape> resultShapeOf(const InterpolateView &view) {
  const NumberList &ranked = view.source.known() ? view.source : view.result;
  if (!ranked.known())
    return std::nullopt;
  Shape shape(ranked.size());
  if (!view.axes.complete())
    return shape;
  shape = view.source.shape().value_or(shape);
  const NumberList *list = view.followsList ? view.givenList() : nullptr;
  for (auto [entry, axis] : llvm::enumerate(view.axes.values())) {
    if (!isIndex(axis, shape.size()))
      return Shape(ranked.size());
    Size &size = shape[*axis];
    if (list == &view.sizes && view.sizes.size() == view.axes.size())
      size = view.sizes.sizeAt(entry);
    else if (list == &view.scales && view.factors.size() == view.axes.size())
      size = scale(size, view.factors[entry]);
    else
      size = Size();
  }
  return shape;
}

} // namespace mlird
