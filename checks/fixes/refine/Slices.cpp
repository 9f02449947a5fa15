#include "checks/fixes/refine/Slices.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlird {

namespace {

/// A bound this near an end is surely counted from it.
constexpr int64_t maxSureDistance = 3;
/// As for the query, key and value, or for the four gates of an LSTM.
constexpr int64_t maxEqualParts = 4;

/// One dimension of a slice, as it was written.
struct Cut {
  SizeId whole = 0;
  SizeId part = 0;
  /// Unknown if only the run decides it.
  Number start;
  Number limit;
  int64_t stride = 1;
};

struct Bounds {
  int64_t start = 0;
  int64_t limit = 0;
  bool isGuess = false;
};

bool takesAll(const SizeGraph &graph, const Cut &cut) {
  return graph.before(cut.whole) &&
         graph.before(cut.whole) == graph.before(cut.part);
}

/// Whether a slice of a third or a quarter is one of several equal parts. It is
/// not if another takes all the rest, as in a roll, or if it is short and has
/// no neighbour of its length.
bool isEqualPart(const Model &model, const Cut &cut) {
  const auto &cuts = model.cuts.at(cut.whole);
  int64_t whole = *model.graph.before(cut.whole);
  int64_t start = *cut.start;
  int64_t limit = *cut.limit;
  int64_t length = limit - start;
  if (cuts.contains({limit, limit + length}) ||
      cuts.contains({start - length, start}))
    return true;
  return length > maxSureDistance &&
         !(start == 0 && cuts.contains({limit, whole})) &&
         !(limit == whole && cuts.contains({0, start}));
}

/// Whether each element has a slice of its own, as in an unrolled loop.
bool isUnrolled(const Model &model, const Cut &cut) {
  const auto &cuts = model.cuts.at(cut.whole);
  return llvm::all_of(
      llvm::seq(*model.graph.before(cut.whole)),
      [&](int64_t index) { return cuts.contains({index, index + 1}); });
}

/// The bounds in a dimension that has changed, if nothing decides their span.
Bounds moveBounds(const Model &model, const Cut &cut) {
  int64_t before = *model.graph.before(cut.whole);
  int64_t after = *model.graph.after(cut.whole);
  int64_t length = *cut.limit - *cut.start;
  if (length > 1 && length < before && before % length == 0 &&
      *cut.start % length == 0 && before / length <= maxEqualParts &&
      after % (before / length) == 0 &&
      (2 * length == before || isEqualPart(model, cut))) {
    int64_t part = after / (before / length);
    return {*cut.start / length * part, *cut.limit / length * part, true};
  }
  auto countsFromEnd = [&](int64_t bound) { return 2 * bound > before; };
  bool movesLimit =
      countsFromEnd(*cut.limit) && (length != 1 || *cut.start > 0);
  bool movesStart = length == 1 ? movesLimit : countsFromEnd(*cut.start);
  auto mayBeMiddle = [&](int64_t bound) {
    return bound > maxSureDistance && bound == before / 2;
  };
  return {*cut.start + (movesStart ? after - before : 0),
          *cut.limit + (movesLimit ? after - before : 0),
          (movesLimit && before - *cut.limit > maxSureDistance) ||
              mayBeMiddle(*cut.start) || mayBeMiddle(*cut.limit)};
}

bool hasBounds(const SizeGraph &graph, const Cut &cut) {
  return cut.start >= 0 && cut.limit >= cut.start && cut.stride > 0 &&
         graph.before(cut.whole) >= cut.limit && graph.before(cut.part);
}

/// The bounds that give the part its final size.
Bounds finalBounds(const Model &model, const Cut &cut) {
  const SizeGraph &graph = model.graph;
  Bounds bounds = graph.changes(cut.whole) ? moveBounds(model, cut)
                                           : Bounds{*cut.start, *cut.limit};
  Number size = graph.after(cut.part);
  if (countSteps(bounds.start, bounds.limit, cut.stride) == size)
    return bounds;
  int64_t span = *cut.limit - *cut.start +
                 ((*size - *graph.before(cut.part)) * cut.stride);
  if (cut.start > 0 && cut.limit == graph.before(cut.whole))
    return {*graph.after(cut.whole) - span, *graph.after(cut.whole)};
  return {*cut.start, *cut.start + span};
}

void relateCut(Model &model, StepId id, const Cut &cut, bool isStretchable) {
  SizeGraph &graph = model.graph;
  bool isWhole = takesAll(graph, cut);
  if (isWhole)
    graph.tieIfFree(cut.whole, cut.part, id);
  else if (!hasBounds(graph, cut))
    return;
  if (hasBounds(graph, cut))
    model.cuts[cut.whole].emplace(*cut.start, *cut.limit);
  graph.relate(cut.whole, cut.part, [=, &model, &graph](Direction direction) {
    if (direction == Direction::Backward) {
      if (isStretchable && !graph.isDecided(cut.whole))
        graph.require(
            cut.whole,
            Checked(graph.before(cut.whole)) +
                (Checked(graph.after(cut.part)) - graph.before(cut.part)) *
                    cut.stride,
            id);
    } else if (isWhole) {
      graph.require(cut.part, graph.after(cut.whole), id);
    } else if (cut.limit == 1 && isUnrolled(model, cut)) {
      model.doubt(id, llvm::formatv("each of the {0} elements is sliced out by "
                                    "itself, as in an unrolled loop; there are "
                                    "now {1}, but no slice is added or removed",
                                    *graph.before(cut.whole),
                                    *graph.after(cut.whole)));
    } else if (!graph.isDecided(cut.part)) {
      Bounds bounds = moveBounds(model, cut);
      Number size = countSteps(bounds.start, bounds.limit, cut.stride);
      if (size != graph.before(cut.part))
        graph.require(cut.part, size, id);
      if (bounds.isGuess)
        model.doubt(id, llvm::formatv("the slice [{0}:{1}] of {2} elements is "
                                      "taken to become [{3}:{4}] of {5}",
                                      *cut.start, *cut.limit,
                                      *graph.before(cut.whole), bounds.start,
                                      bounds.limit, *graph.after(cut.whole)));
    }
  });
}

/// Nothing for a whole dimension that the window's type leaves out.
std::optional<Cut> cutOf(const Model &model, const Step &step,
                         const SliceView &view, size_t axis) {
  ArrayRef<SizeId> source = model.sizesOf(step, view.source);
  ArrayRef<SizeId> window = model.sizesOf(step, view.window);
  size_t place =
      view.kept ? llvm::find(*view.kept, axis) - view.kept->begin() : axis;
  bool isOmitted = view.kept && place == view.kept->size();
  if (axis >= source.size() ||
      (isOmitted ? model.graph.before(source[axis]) == 1
                 : place >= window.size()))
    return std::nullopt;
  Cut cut{source[axis], isOmitted ? model.omittedUnit : window[place],
          entryOf(view.start, axis), entryOf(view.limit, axis),
          view.strideOf(axis).value_or(0)};
  if (!view.limit.exists())
    cut.limit = (Checked(model.graph.before(cut.part)) - 1) * cut.stride + 1 +
                cut.start;
  return cut;
}

} // namespace

void relateSlice(Model &model, StepId id, const SliceView &view) {
  const Step &step = model.steps[id];
  bool isStretchable =
      view.source.origin() == NumberList::Origin::OperandType &&
      model.nodes[step.values[view.source.position()]].isStretchable;
  for (size_t axis = 0; axis < view.source.size(); ++axis)
    if (std::optional<Cut> cut = cutOf(model, step, view, axis))
      relateCut(model, id, *cut, isStretchable);
    else if (ArrayRef<SizeId> source = model.sizesOf(step, view.source);
             axis < source.size())
      model.doubtIfChanged(source[axis], id,
                           "this drops a dimension that had size 1, and so now "
                           "takes only its first item");
}

Number startAfter(const Model &model, const Step &step, const SliceView &view,
                  size_t axis) {
  std::optional<Cut> cut = cutOf(model, step, view, axis);
  return cut && hasBounds(model.graph, *cut) ? finalBounds(model, *cut).start
                                             : entryOf(view.start, axis);
}

void restateSlice(const Restatement &op, const SliceView &view) {
  const SizeGraph &graph = op.model.graph;
  size_t rank = view.source.size();
  Numbers starts(rank);
  Numbers limits(rank);
  SmallVector<std::optional<SizeId>> sizes(rank);
  for (size_t axis = 0; axis < rank; ++axis) {
    std::optional<Cut> cut = cutOf(op.model, op.step(), view, axis);
    if (!cut)
      continue;
    sizes[axis] = cut->part;
    if (!hasBounds(graph, *cut))
      continue;
    Bounds bounds = finalBounds(op.model, *cut);
    starts[axis] = bounds.start;
    limits[axis] = bounds.limit;
  }
  op.set(view.start, starts);
  op.set(view.limit, limits);
  op.setSizes(view.size, sizes);
}

void relatePart(Model &model, StepId id, const PartTie &tie) {
  std::optional<SizeId> whole = model.sizeOf(model.steps[id], tie.whole);
  std::optional<SizeId> part = model.sizeOf(model.steps[id], tie.part);
  if (whole && part)
    relateCut(model, id, {.whole = *whole, .part = *part}, false);
}

void restateParts(const Restatement &op, ArrayRef<PartTie> ties) {
  if (ties.empty())
    return;
  SmallVector<std::optional<SizeId>> sizes(ties.front().sizes.size());
  for (const PartTie &tie : ties)
    if (tie.entry < sizes.size())
      sizes[tie.entry] = op.model.sizeOf(op.step(), tie.part);
  op.setSizes(ties.front().sizes, sizes);
}

} // namespace mlird
