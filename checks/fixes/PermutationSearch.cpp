#include "checks/fixes/PermutationSearch.h"

#include "checks/base/Fact.h"
#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/Types.h"
#include "llvm/ADT/STLExtras.h"

namespace mlird {
namespace {

/// Bounds the search, since many equal sizes give factorially many answers.
constexpr unsigned maxSteps = 20000;

struct Score {
  size_t changed = 0;
  bool isIdentity = true;
  /// Sizes that fit only because one is unknown.
  size_t loose = 0;
  /// Pairs of axes of one size that change their order.
  size_t reordered = 0;
  size_t moved = 0;

  auto operator<=>(const Score &) const = default;
};

struct Search {
  ArrayRef<Number> written;
  ArrayRef<Number> source;
  ArrayRef<Number> result;
  Numbers chosen;
  std::optional<Numbers> best;
  Score bestScore;
  unsigned steps = 0;

  void extend(Score score);
  void tryAxis(int64_t axis, Number old, Score score);
};

void Search::tryAxis(int64_t axis, Number old, Score score) {
  size_t place = chosen.size();
  if (llvm::is_contained(chosen, axis) || conflict(source[axis], result[place]))
    return;
  score.changed += old != axis ? 1 : 0;
  score.loose += source[axis] != result[place] ? 1 : 0;
  score.reordered += llvm::count_if(chosen, [&](Number earlier) {
    return earlier > axis && source[*earlier] == source[axis];
  });
  score.moved += axis != std::ssize(chosen) ? 1 : 0;
  score.isIdentity = score.moved == 0;
  if (best && score.changed > bestScore.changed)
    return;
  chosen.emplace_back(axis);
  extend(score);
  chosen.pop_back();
}

void Search::extend(Score score) {
  if (++steps > maxSteps)
    return;
  if (chosen.size() == source.size()) {
    if (!best || score < bestScore) {
      best = chosen;
      bestScore = score;
    }
    return;
  }
  int64_t rank = std::ssize(source);
  Number old =
      chosen.size() < written.size() ? written[chosen.size()] : Number();
  // Frameworks count a negative axis from the end.
  if (old && *old < 0)
    *old += rank;
  if (old && *old >= 0 && *old < rank)
    tryAxis(*old, old, score);
  for (int64_t axis = 0; axis < rank && steps <= maxSteps; ++axis)
    if (old != axis)
      tryAxis(axis, old, score);
}

Numbers withoutUnitAxes(ArrayRef<Number> sizes, ArrayRef<Number> axes) {
  Numbers others(axes);
  llvm::erase_if(others, [&](Number axis) { return sizes[*axis] == 1; });
  return others;
}

} // namespace

std::optional<Numbers> nearestPermutation(ArrayRef<Number> written,
                                          ArrayRef<Number> source,
                                          ArrayRef<Number> result) {
  if (source.size() != result.size() || std::ssize(source) > maxKnownElements)
    return std::nullopt;
  Search search{written, source, result};
  search.extend({});
  return search.best;
}

std::optional<Numbers> stablePermutation(ArrayRef<Number> source,
                                         ArrayRef<Number> result) {
  if (source.size() != result.size() || std::ssize(source) > maxKnownElements)
    return std::nullopt;
  Numbers axes;
  SmallVector<bool> taken(source.size());
  for (Number size : result) {
    size_t axis = 0;
    while (axis < source.size() && (taken[axis] || source[axis] != size))
      ++axis;
    if (axis == source.size())
      return std::nullopt;
    taken[axis] = true;
    axes.emplace_back(axis);
  }
  return axes;
}

std::optional<Numbers> permutationBetween(mlir::Type source,
                                          mlir::Type result) {
  std::optional<Numbers> before = sizesOf(source);
  std::optional<Numbers> after = sizesOf(result);
  if (!before || !after || before == after ||
      withSizes(source, *after) != result)
    return std::nullopt;
  return stablePermutation(*before, *after);
}

Numbers invertPermutation(ArrayRef<Number> axes) {
  Numbers inverse(axes.size());
  for (auto [place, axis] : llvm::enumerate(axes))
    inverse[*axis] = static_cast<int64_t>(place);
  return inverse;
}

bool orderElementsAlike(ArrayRef<Number> sizes, ArrayRef<Number> left,
                        ArrayRef<Number> right) {
  return withoutUnitAxes(sizes, left) == withoutUnitAxes(sizes, right);
}

bool movesElements(ArrayRef<Number> sizes, ArrayRef<Number> axes) {
  return !llvm::is_sorted(withoutUnitAxes(sizes, axes));
}

} // namespace mlird
