#include "checks/flow/LayoutShapes.h"

namespace mlird {

namespace {

/// The rank of `source`, or else the one that the length of `list` implies.
std::optional<size_t> rankOf(const NumberList &source, const NumberList &list,
                             size_t entriesEach = 1) {
  if (source.known())
    return source.size();
  if (list.known())
    return list.size() / entriesEach;
  return std::nullopt;
}

std::optional<Shape> generate(std::optional<size_t> rank,
                              function_ref<Size(size_t dimension)> sizeOf) {
  if (!rank)
    return std::nullopt;
  Shape shape;
  for (size_t dimension = 0; dimension < *rank; ++dimension)
    shape.push_back(sizeOf(dimension));
  return shape;
}

Shape knownSizes(const NumberList &list) {
  return list.shape().value_or(Shape());
}

} // namespace

std::optional<Shape> resultShapeOf(const ReshapeView &view) {
  std::optional<Shape> shape = view.target.shape();
  if (!shape)
    return view.result.shape();
  for (Size &size : *shape)
    if (size.isNegative())
      size = Size();
  shape = fillUnknown(*shape, knownSizes(view.result));
  if (std::optional<Shape> source = view.source.shape())
    solveForCount(*shape, elementCount(*source));
  return shape;
}

std::optional<Shape> resultShapeOf(const ReassociationView &view) {
  std::optional<Shape> expanded = view.expanded().shape();
  if (!expanded)
    return std::nullopt;
  expanded = fillUnknown(*expanded, knownSizes(view.outputShape));
  Shape collapsed;
  for (const Numbers &group : view.groups) {
    Shape factors;
    for (Number axis : group) {
      if (!isIndex(axis, expanded->size()))
        return std::nullopt;
      factors.push_back((*expanded)[*axis]);
    }
    Size whole = view.collapsed().sizeAt(collapsed.size());
    collapsed.push_back(elementCount(factors));
    solveForCount(factors, whole);
    for (auto [axis, size] : llvm::zip(group, factors))
      (*expanded)[*axis] = size;
  }
  return view.expands ? *expanded : collapsed;
}

std::optional<Shape> resultShapeOf(const TransposeView &view) {
  const NumberList &axes = view.permutation;
  if (!axes.known())
    return std::nullopt;
  if (view.source.size() != axes.size() || !isPermutation(axes.values()))
    return Shape(axes.size());
  return generate(axes.size(),
                  [&](size_t i) { return view.source.sizeAt(*axes[i]); });
}

std::optional<Shape> resultShapeOf(const ResizeView &view) {
  return Shape{view.source.sizeAt(0), view.axis(0).computedOutput(),
               view.axis(1).computedOutput(), view.source.sizeAt(3)};
}

Shape applyAxes(ArrayRef<Size> shape, ArrayRef<Number> axes,
                AxisEffect effect) {
  Shape result;
  for (int64_t axis = 0; axis < std::ssize(shape); ++axis) {
    if (effect == AxisEffect::Keeps || !llvm::is_contained(axes, axis))
      result.push_back(shape[axis]);
    else if (effect == AxisEffect::Shrinks)
      result.emplace_back(1);
    else if (effect == AxisEffect::Joins)
      result.emplace_back();
  }
  return result;
}

std::optional<Shape> resultShapeOf(const AxisView &view) {
  std::optional<Shape> source = view.source.shape();
  if (!source)
    return std::nullopt;
  return applyAxes(*source, view.axes.values(), view.effect);
}

std::optional<Shape> windowShapeOf(const SliceView &view) {
  const NumberList &ends = view.limit.exists() ? view.limit : view.size;
  return generate(rankOf(view.source, ends), [&](size_t i) -> Size {
    if (view.limit.exists()) {
      Size span = view.limit.sizeAt(i) - view.start.sizeAt(i);
      return span.isSymbolic()
                 ? (span - 1) / view.strideOf(i) + 1
                 : countSteps(0, span.constant(), view.strideOf(i));
    }
    if (view.allowsShortLists && view.size.known() && i >= view.size.size())
      return view.source.sizeAt(i);
    if (view.allowsInferred && entryOf(view.size, i) == -1)
      return view.source.sizeAt(i) - view.start.sizeAt(i);
    return view.size.sizeAt(i);
  });
}

std::optional<Shape> resultShapeOf(const SliceView &view) {
  if (view.updated.exists())
    return view.source.shape();
  std::optional<Shape> window = windowShapeOf(view);
  if (!window || !view.kept)
    return window;
  Shape shape;
  for (size_t dimension : *view.kept)
    if (dimension < window->size())
      shape.push_back((*window)[dimension]);
  return shape;
}

std::optional<Shape> resultShapeOf(const PadView &view) {
  return generate(rankOf(view.source, view.low, view.paired ? 2 : 1),
                  [&](size_t i) { return view.pad(i, view.source.sizeAt(i)); });
}

std::optional<Shape> resultShapeOf(const TileView &view) {
  return generate(rankOf(view.source, view.multiples), [&](size_t i) {
    return entryOf(view.multiples, i).value_or(1) > 0
               ? view.source.sizeAt(i) * view.multiples.sizeAt(i)
               : Size();
  });
}

std::optional<Shape> resultShapeOf(const ConcatView &view) {
  const auto *ranked =
      llvm::find_if(view.operands, std::mem_fn(&NumberList::known));
  if (ranked == view.operands.end() || !isIndex(view.axis[0], ranked->size()))
    return std::nullopt;
  size_t axis = *view.axis[0];
  Shape shape = knownSizes(*ranked);
  Size total = 0;
  for (const NumberList &operand : view.operands) {
    shape = fillUnknown(shape, knownSizes(operand));
    total = total + operand.sizeAt(axis);
  }
  shape[axis] = total;
  return shape;
}

std::optional<Shape> resultShapeOf(const BroadcastView &view) {
  if (view.placement == Placement::Prepended) {
    if (!view.target.known() || !view.source.known())
      return std::nullopt;
    Shape shape = knownSizes(view.target);
    shape.append(knownSizes(view.source));
    return shape;
  }
  const NumberList &stated =
      view.placement == Placement::Added ? view.result : view.target;
  std::optional<Shape> shape =
      generate(rankOf(view.target, view.result),
               [&](size_t i) { return stated.sizeAt(i); });
  if (std::optional<Numbers> places =
          shape ? view.places(shape->size()) : std::nullopt)
    for (auto [place, size] : llvm::zip(*places, knownSizes(view.source)))
      if (!view.stretches() || conflict(size, 1) || size == 0)
        (*shape)[*place] = moreExact((*shape)[*place], size);
  return shape;
}

std::optional<Shape> resultShapeOf(const ImplicitBroadcastView &view) {
  std::optional<size_t> rank = view.rank();
  return generate(rank, [&](size_t place) {
    Size size = 1;
    for (const NumberList &operand : view.operands)
      if (std::optional<size_t> dimension =
              view.dimensionAt(operand, place, *rank))
        size = stretch(size, operand.sizeAt(*dimension));
    return size;
  });
}

} // namespace mlird
