#include "checks/fixes/refine/Pads.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlird {

namespace {

/// What a window needs at one end is seldom wider.
constexpr int64_t maxBorder = 3;
constexpr int64_t roundMultiple = 8;

/// The end that takes up a difference, if a dimension is padded at just one.
std::optional<size_t> paddedEnd(const PadView &view, size_t axis) {
  Number low = entryOf(view.low, view.lowEntry(axis));
  Number high = entryOf(view.high, view.highEntry(axis));
  if (!low || !high || (low == 0) == (high == 0))
    return std::nullopt;
  return low == 0 ? 1 : 0;
}

/// Whether the pad may be meant to reach a fixed or a round size, and not to
/// add a fixed amount.
bool mayFillUp(const PadView &view, size_t axis, Number padded) {
  Number high = entryOf(view.high, view.highEntry(axis));
  return paddedEnd(view, axis) == 1 && view.interiorOf(axis) == 0 && high > 0 &&
         padded && (high > maxBorder || *padded % roundMultiple == 0);
}

} // namespace

void relatePad(Model &model, StepId id, const PadView &view) {
  SizeGraph &graph = model.graph;
  const Step &step = model.steps[id];
  bool isGenerated = model.nodes[step.values.front()].isGenerated;
  for (auto [axis, sizes] :
       llvm::enumerate(llvm::zip(model.sizesOf(step, view.source),
                                 model.sizesOf(step, view.result)))) {
    SizeId from = std::get<0>(sizes);
    SizeId to = std::get<1>(sizes);
    Number added = (view.pad(axis, 1) - 1).constant();
    Number spacing = Checked(view.interiorOf(axis)) + 1;
    if (added == 0 && spacing == 1) {
      graph.tie(from, to, id);
      continue;
    }
    bool isAdjustable = paddedEnd(view, axis).has_value();
    bool fillsUp = mayFillUp(view, axis, graph.before(to));
    graph.relate(from, to, [=, &model, &graph](Direction direction) {
      if (direction == Direction::Backward) {
        // The gradient of a slice pads what the slice would have given.
        if (isGenerated && !graph.isDecided(from))
          if (Number gaps =
                  divideExactly(Checked(graph.after(to)) - added - 1, spacing);
              gaps >= 0)
            graph.require(from, *gaps + 1, id);
      } else if (!isAdjustable || !graph.isDecided(to)) {
        graph.require(
            to, (Checked(graph.after(from)) - 1) * spacing + 1 + added, id);
        if (fillsUp && graph.changes(to))
          model.doubt(id, llvm::formatv("this still adds {0} elements, and so "
                                        "gives {1} instead of {2}",
                                        *added, *graph.after(to),
                                        *graph.before(to)));
      }
    });
  }
}

void restatePad(const Restatement &op, const PadView &view) {
  const SizeGraph &graph = op.model.graph;
  std::array<Numbers, 2> amounts{Numbers(view.low.size()),
                                 Numbers(view.high.size())};
  for (auto [axis, sizes] :
       llvm::enumerate(llvm::zip(op.model.sizesOf(op.step(), view.source),
                                 op.model.sizesOf(op.step(), view.result)))) {
    auto [from, to] = sizes;
    Number lack =
        (graph.after(to) - view.pad(axis, graph.after(from))).constant();
    std::optional<size_t> end = paddedEnd(view, axis);
    if (!end || lack.value_or(0) == 0)
      continue;
    size_t entry = *end == 0 ? view.lowEntry(axis) : view.highEntry(axis);
    Number old = (*end == 0 ? view.low : view.high)[entry];
    // Padding that turned into cropping would lose elements unnoticed.
    if (Number amount = Checked(old) + lack; amount >= 0 || old < 0)
      amounts[view.paired ? 0 : *end][entry] = amount;
  }
  op.set(view.low, amounts[0]);
  op.set(view.high, amounts[1]);
}

} // namespace mlird
