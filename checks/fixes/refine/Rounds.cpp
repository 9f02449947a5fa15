#include "checks/fixes/refine/Rounds.h"

#include "checks/flow/ControlFlow.h"
#include "checks/ops/LayoutViews.h"

#include "mlir/Interfaces/LoopLikeInterface.h"

namespace mlird {

namespace {

/// A loop of fewer rounds shares its count with too many other constants.
constexpr int64_t minDistinctRounds = 3;

/// Finds the constant that bounds a loop's counter.
void addRounds(Model &model, const Step &step, const OpContext &ctx,
               const std::optional<LoopView> &loop) {
  const Use *bound = nullptr;
  SmallVector<mlir::Value, 2> counters;
  if (ctx.model().control == Control::CountedLoop) {
    bound = Model::useOf(step, 1);
    counters.push_back(ctx.op()->getRegion(0).getArgument(0));
  } else if (const Use *verdict =
                 loop->proceed && !loop->proceed->giver->uses.empty()
                     ? &loop->proceed->giver->uses.front()
                     : nullptr;
             verdict && verdict->definition &&
             verdict->definition->piece->uses.size() == 2) {
    ArrayRef<Use> compared = verdict->definition->piece->uses;
    bound = &compared[1];
    for (auto [value, inBody] :
         llvm::zip(loop->results, loop->proceed->arguments))
      if (compared[0].definition && compared[0].definition->value == value)
        counters.push_back(inBody);
  }
  Piece *constant = bound ? constantOf(*bound) : nullptr;
  std::optional<double> count =
      constant ? splatValueOf(*constant) : std::nullopt;
  if (!count || *count < 1 || *count > INT32_MAX)
    return;
  SizeId rounds = model.graph.add(std::llround(*count));
  model.instances[step.instance].sizeConstants.push_back({bound, rounds});
  for (mlir::Value counter : counters)
    if (std::optional<NodeId> node = model.nodeOf(step, counter))
      model.nodes[*node].rounds = rounds;
}

/// An index that is computed from a loop's counter may count from the end.
void followCounter(Model &model, const Step &step, const OpContext &ctx) {
  std::optional<SizeId> rounds;
  for (NodeId node : step.operands())
    if (model.nodes[node].rounds)
      rounds = model.nodes[node].rounds;
  if (!rounds || step.results().size() != 1 ||
      ctx.model().elements == ElementRule::Unknown ||
      ctx.model().kind != OpKind::Other)
    return;
  model.nodes[step.results().front()].rounds = rounds;
  int64_t count = *model.graph.before(*rounds);
  for (const Use &use : step.piece->uses)
    for (int64_t offset : {0, -1})
      if (Piece *constant = constantOf(use);
          constant && count >= minDistinctRounds &&
          splatValueOf(*constant) == static_cast<double>(count + offset))
        model.instances[step.instance].sizeConstants.push_back(
            {&use, *rounds, offset});
}

/// Returns whether the index along `axis` counts the rounds of a loop over that
/// dimension.
bool tieToRounds(Model &model, StepId id, const NumberList &indices,
                 size_t axis, SizeId size) {
  std::optional<unsigned> operand = indices.operandOf(axis);
  std::optional<SizeId> rounds =
      operand ? model.nodes[model.steps[id].values[*operand]].rounds
              : std::nullopt;
  if (!rounds || model.graph.before(*rounds) != model.graph.before(size))
    return false;
  model.graph.tie(size, *rounds, id);
  return true;
}

void relateAccess(Model &model, StepId id, const OpContext &ctx) {
  // Outside a loop, and in a linalg op, no written bound limits the indices.
  if (!ctx.op()->getParentOfType<mlir::LoopLikeOpInterface>())
    return;
  bool isMapped = ctx.model().has(OpTraits::IndexesByMap);
  NumberList indices = readList(ctx, ctx.model().start);
  for (auto [axis, size] : llvm::enumerate(
           model.sizesOf(model.steps[id], readList(ctx, ctx.model().source))))
    if (isMapped || (axis < indices.size() && !indices[axis] &&
                     !tieToRounds(model, id, indices, axis, size)))
      model.doubtIfChanged(size, id,
                           "this indexes a dimension that changes, but the "
                           "loops around it keep their bounds");
}

} // namespace

void relateRounds(Model &model, StepId id, const OpContext &ctx) {
  const Step &step = model.steps[id];
  followCounter(model, step, ctx);
  // A loop that carries no values has no view, but still counts.
  if (std::optional<LoopView> loop = viewLoop(ctx);
      loop || ctx.model().control == Control::CountedLoop) {
    addRounds(model, step, ctx, loop);
  } else if (ctx.model().kind == OpKind::ElementAccess) {
    relateAccess(model, id, ctx);
  } else if (llvm::any_of(step.operands(), [&](NodeId node) {
               return model.nodes[node].rounds.has_value();
             })) {
    if (std::optional<SliceView> slice = viewSlice(ctx))
      for (auto [axis, size] :
           llvm::enumerate(model.sizesOf(step, slice->source)))
        if (entryOf(slice->size, axis) == 1)
          tieToRounds(model, id, slice->start, axis, size);
  }
}

} // namespace mlird
