#include "checks/fixes/refine/Regrouping.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mlird {

namespace {

class Regrouping {
public:
  Regrouping(SizeGraph &graph, ArrayRef<Factor> factors, ArrayRef<SizeId> to,
             Direction direction)
      : graph(graph), factors(factors), to(to), direction(direction),
        shares(to.size()) {}

  /// Fails if the factors do not fit.
  bool share();
  void apply(StepId step) const;
  bool hasGuessed() const { return guessed; }

private:
  int64_t sizeAt(size_t axis) const { return *graph.before(to[axis]); }
  bool isFree(size_t axis) const { return !graph.isDecided(to[axis]); }
  bool placeUnit(Factor factor, size_t unitsBefore);
  bool placeGroup();
  bool split(ArrayRef<Factor> group, ArrayRef<size_t> axes);

  SizeGraph &graph;
  /// Those that are still to be placed.
  ArrayRef<Factor> factors;
  ArrayRef<SizeId> to;
  Direction direction;
  /// The factors of each dimension of `to`.
  SmallVector<SmallVector<Factor, 2>> shares;
  size_t next = 0;
  bool guessed = false;
};

bool Regrouping::share() {
  size_t units = 0;
  while (!factors.empty()) {
    Factor factor = factors.front();
    if (factor.before == 1 && factor.after == 1) {
      factors.consume_front();
      ++units;
    } else if (factor.before == 1 &&
               placeUnit(factor, std::exchange(units, 0))) {
      factors.consume_front();
    } else if ((factor.before == 1 && direction == Direction::Backward) ||
               !placeGroup()) {
      return false;
    } else {
      units = 0;
    }
  }
  return true;
}

/// A size of 1 has grown, as a batch does. It takes a dimension of size 1 at
/// its place, or joins the one before. Fails if it should join the next.
bool Regrouping::placeUnit(Factor factor, size_t unitsBefore) {
  SmallVector<size_t> free;
  size_t end = next;
  for (; end < to.size() && sizeAt(end) == 1; ++end) {
    if (graph.after(to[end]) == factor.after) {
      free = {end};
      break;
    }
    if (isFree(end))
      free.push_back(end);
  }
  if (!free.empty()) {
    next = free[std::min(unitsBefore, free.size() - 1)];
    shares[next++] = {factor};
    return true;
  }
  // The last dimension holds the features, which a batch does not join.
  bool nextIsTaken =
      end == to.size() ||
      (!graph.changes(to[end]) && (end + 1 == to.size() || !isFree(end)));
  if (next == 0 || !nextIsTaken || direction == Direction::Backward)
    return false;
  shares[next - 1].push_back(factor);
  return true;
}

/// Places the fewest factors whose product is that of some dimensions.
bool Regrouping::placeGroup() {
  SmallVector<size_t> axes;
  size_t count = 0;
  Number taken = 1;
  Number made = 1;
  while (taken != made || taken == 1) {
    if (taken <= made) {
      if (count == factors.size())
        return false;
      taken = Checked(taken) * factors[count++].before;
    } else {
      if (next == to.size())
        return false;
      if (sizeAt(next) != 1)
        axes.push_back(next);
      made = Checked(made) * sizeAt(next++);
    }
    if (!taken || !made)
      return false;
  }
  ArrayRef<Factor> group = factors.take_front(count);
  factors = factors.drop_front(count);
  if (axes.size() > 1)
    return split(group, axes);
  llvm::append_range(shares[axes.front()], group);
  return true;
}

/// The dimensions that are decided keep their size. The outermost of the others
/// that a changed factor reaches takes the change: an image gets more patches,
/// and not larger ones.
bool Regrouping::split(ArrayRef<Factor> group, ArrayRef<size_t> axes) {
  Checked wanted = 1;
  int64_t unchangedStart = 1;
  bool changes = false;
  for (Factor factor : group) {
    wanted = wanted * factor.after;
    changes |= factor.before != factor.after;
    unchangedStart *= changes ? 1 : factor.before;
  }
  if (!changes)
    return true;
  Checked held = 1;
  int64_t reached = 1;
  SmallVector<size_t> takers;
  for (size_t axis : axes) {
    shares[axis] = {{sizeAt(axis), *graph.after(to[axis])}};
    held = held * shares[axis].front().after;
    reached *= sizeAt(axis);
    if (isFree(axis) && reached > unchangedStart)
      takers.push_back(axis);
  }
  if (Number(held) == Number(wanted))
    return true;
  if (takers.empty())
    return false;
  Factor &taker = shares[takers.front()].front();
  Number size = divideExactly(Number(wanted), Number(held / taker.after));
  taker.after = size.value_or(taker.after);
  guessed |= takers.size() > 1;
  return size.has_value();
}

void Regrouping::apply(StepId step) const {
  for (auto [id, share] : llvm::zip(to, shares)) {
    Checked size = 1;
    for (Factor factor : share)
      size = size * factor.after;
    if (share.empty() || Number(size) == graph.before(id))
      continue;
    graph.require(id, size, step);
    if (share.size() > 1 && graph.after(id) == Number(size))
      graph.setFactors(id, share);
  }
}

} // namespace

bool regroup(SizeGraph &graph, ArrayRef<SizeId> from, ArrayRef<SizeId> to,
             Direction direction, StepId step) {
  // A `?` is left to the evaluation, and the rest is matched without it.
  auto isWritten = [&](SizeId id) { return graph.before(id) > 0; };
  SmallVector<SizeId> sources(llvm::make_filter_range(from, isWritten));
  SmallVector<SizeId> targets(llvm::make_filter_range(to, isWritten));
  auto countOf = [&](ArrayRef<SizeId> ids, auto size) {
    return product(
        llvm::map_to_vector(ids, [&](SizeId id) { return (graph.*size)(id); }));
  };
  if (countOf(sources, &SizeGraph::before) !=
          countOf(targets, &SizeGraph::before) ||
      (direction == Direction::Backward &&
       countOf(sources, &SizeGraph::after) ==
           countOf(targets, &SizeGraph::after)))
    return false;
  SmallVector<Factor> factors;
  for (SizeId id : sources)
    factors.append(graph.factorsOf(id));
  Regrouping regrouping(graph, factors, targets, direction);
  if (!regrouping.share())
    return false;
  regrouping.apply(step);
  return regrouping.hasGuessed();
}

} // namespace mlird
