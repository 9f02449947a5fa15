#include "checks/fixes/refine/SizeGraph.h"

#include "llvm/ADT/STLExtras.h"

#include <numeric>

namespace mlird {

namespace {

SizeId findRoot(std::vector<SizeId> &parents, SizeId id) {
  while (parents[id] != id)
    id = parents[id] = parents[parents[id]];
  return id;
}

} // namespace

SizeId SizeGraph::add(Number size) {
  auto id = static_cast<SizeId>(written.size());
  written.push_back(size);
  parents.push_back(id);
  classes.emplace_back();
  return id;
}

SizeGraph::Class &SizeGraph::classOf(SizeId id) const {
  return classes[findRoot(parents, id)];
}

void SizeGraph::tie(SizeId left, SizeId right, StepId step) {
  SizeId root = findRoot(parents, left);
  SizeId other = findRoot(parents, right);
  if (root == other)
    return;
  ties.push_back({left, right, step});
  isContradicted |= conflict(classes[root].size, classes[other].size);
  if (!classes[root].size)
    classes[root].size = classes[other].size;
  parents[other] = root;
}

void SizeGraph::tieIfFree(SizeId left, SizeId right, StepId step) {
  looseTies.push_back({left, right, step});
}

void SizeGraph::relate(ArrayRef<SizeId> inputs, ArrayRef<SizeId> outputs,
                       std::function<void(Direction)> carry) {
  relations.push_back({SmallVector<SizeId, 2>(inputs),
                       SmallVector<SizeId, 2>(outputs), std::move(carry)});
}

void SizeGraph::require(SizeId id, Number size, StepId step) {
  if (!size)
    return;
  demands.push_back({id, *size, step});
  Class &whole = classOf(id);
  if (whole.size) {
    isContradicted |= whole.size != size;
    return;
  }
  whole.size = size;
  if (size != before(id))
    wake(id);
}

void SizeGraph::wake(SizeId id) {
  const Class &whole = classOf(id);
  forward.insert(whole.readers.begin(), whole.readers.end());
  backward.insert(whole.writers.begin(), whole.writers.end());
}

void SizeGraph::start() {
  auto stays = [&](SizeId id) { return isDecided(id) && !changes(id); };
  for (auto [left, right, step] : std::exchange(looseTies, {}))
    if (!stays(left) && !stays(right) &&
        (!isDecided(left) || !isDecided(right)))
      tie(left, right, step);
  for (auto [index, relation] : llvm::enumerate(relations)) {
    for (SizeId input : relation.inputs) {
      classOf(input).readers.push_back(index);
      if (changes(input))
        forward.insert(index);
    }
    for (SizeId output : relation.outputs) {
      classOf(output).writers.push_back(index);
      if (changes(output))
        backward.insert(index);
    }
  }
}

void SizeGraph::solve() {
  if (!std::exchange(hasStarted, true))
    start();
  while (!forward.empty() || !backward.empty()) {
    if (!forward.empty())
      relations[forward.extract(forward.begin()).value()].carry(
          Direction::Forward);
    else
      relations[backward.extract(backward.begin()).value()].carry(
          Direction::Backward);
  }
}

Number SizeGraph::after(SizeId id) const {
  Number size = classOf(id).size;
  return size ? size : before(id);
}

SizeId SizeGraph::leaderOf(SizeId id) const { return findRoot(parents, id); }

bool SizeGraph::isDecided(SizeId id) const {
  return classOf(id).size.has_value();
}

SmallVector<Factor, 2> SizeGraph::factorsOf(SizeId id) const {
  ArrayRef<Factor> factors = classOf(id).factors;
  if (factors.empty())
    return {{*before(id), *after(id)}};
  return SmallVector<Factor, 2>(factors);
}

void SizeGraph::setFactors(SizeId id, ArrayRef<Factor> factors) {
  if (classOf(id).factors.empty())
    classOf(id).factors.assign(factors.begin(), factors.end());
}

/// A class knows its size but not which op is to blame, so this makes the ties
/// again, in the order of their ops, and carries only the demanded sizes.
std::optional<Contradiction> SizeGraph::findContradiction() const {
  if (!isContradicted)
    return std::nullopt;
  std::vector<Tie> ordered = ties;
  std::vector<Demand> demanded = demands;
  auto byStep = [](const auto &left, const auto &right) {
    return left.step < right.step;
  };
  llvm::stable_sort(ordered, byStep);
  llvm::stable_sort(demanded, byStep);
  std::vector<SizeId> roots(written.size());
  std::iota(roots.begin(), roots.end(), 0);
  std::vector<Number> sizes(written.size());
  ArrayRef<Tie> left = ordered;
  ArrayRef<Demand> pending = demanded;
  while (!left.empty() || !pending.empty()) {
    if (left.empty() ||
        (!pending.empty() && pending.front().step < left.front().step)) {
      auto [id, size, step] = pending.consume_front();
      Number &held = sizes[findRoot(roots, id)];
      if (conflict(held, Number(size)))
        return Contradiction{step, id, id, size, *held};
      held = size;
      continue;
    }
    auto [one, other, step] = left.consume_front();
    SizeId root = findRoot(roots, one);
    SizeId joined = findRoot(roots, other);
    if (conflict(sizes[root], sizes[joined]))
      return Contradiction{step, one, other, *sizes[root], *sizes[joined]};
    if (!sizes[root])
      sizes[root] = sizes[joined];
    roots[joined] = root;
  }
  return std::nullopt;
}

} // namespace mlird
