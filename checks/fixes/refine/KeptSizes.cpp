#include "checks/fixes/refine/KeptSizes.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlird {

namespace {

/// From each old size of an argument to its new one. A size of 1 is left out,
/// since it is everywhere.
llvm::SmallDenseMap<int64_t, int64_t> findChangedSizes(const Model &model) {
  const SizeGraph &graph = model.graph;
  llvm::SmallDenseMap<int64_t, int64_t> changed;
  for (NodeId argument : model.steps.front().values)
    for (SizeId size : model.nodes[argument].sizes)
      if (graph.changes(size) && graph.before(size) > 1)
        changed.try_emplace(*graph.before(size), *graph.after(size));
  return changed;
}

bool anyOperandSize(const Model &model, const Step &step,
                    function_ref<bool(SizeId)> test) {
  return llvm::any_of(step.operands(), [&](NodeId operand) {
    return llvm::any_of(model.nodes[operand].sizes, test);
  });
}

/// Whether the op could as well give `size`, which is of `result`, another
/// value.
bool choosesSize(const Model &model, const Step &step, NodeId result,
                 SizeId size) {
  return model.nodes[result].isStretchable ||
         (OpContext(*step.piece).model().kind == OpKind::Slice &&
          !anyOperandSize(model, step, [&](SizeId whole) {
            return model.graph.before(whole) == model.graph.before(size);
          }));
}

void doubtChosenSizes(Model &model) {
  const SizeGraph &graph = model.graph;
  llvm::SmallDenseMap<int64_t, int64_t> changed = findChangedSizes(model);
  // By class: the first op that chooses it, and whether an op computes it.
  llvm::MapVector<SizeId, std::pair<StepId, int64_t>> chosen;
  llvm::DenseSet<SizeId> computed;
  for (auto [id, step] : llvm::enumerate(model.steps))
    for (NodeId result : step.results())
      for (SizeId size : model.nodes[result].sizes) {
        int64_t written = graph.before(size).value_or(0);
        SizeId leader = graph.leaderOf(size);
        if (step.callee || graph.isDecided(size) ||
            !changed.contains(written) ||
            anyOperandSize(model, step, [&](SizeId other) {
              return graph.leaderOf(other) == leader;
            }))
          continue;
        if (choosesSize(model, step, result, size))
          chosen.try_emplace(leader, id, written);
        else
          computed.insert(leader);
      }
  for (auto [leader, choice] : chosen)
    if (!computed.contains(leader))
      model.doubt(
          choice.first,
          llvm::formatv("this op keeps its size of {0}, since nothing ties "
                        "that to the argument's {0}, which becomes {1}",
                        choice.second, changed.at(choice.second)));
}

void doubtUnitResults(Model &model) {
  const Instance &entry = model.instances.front();
  for (auto [index, result] : llvm::enumerate(entry.results))
    if (ArrayRef<SizeId> sizes = model.nodes[result].sizes;
        !sizes.empty() && model.graph.after(sizes.front()) == 1 &&
        !model.changes(result))
      return model.doubt(
          entry.steps.back(),
          llvm::formatv("result {0} keeps its leading size of 1, since nothing "
                        "ties that to the batch",
                        index));
}

} // namespace

void doubtKeptSizes(Model &model) {
  doubtChosenSizes(model);
  if (model.growsUnit)
    doubtUnitResults(model);
}

} // namespace mlird
