#include "checks/fixes/refine/DroppedBatch.h"

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/flow/Ties.h"

namespace mlird {

namespace {

bool isGrownUnit(Factor factor) {
  return factor.before == 1 && factor.after > 1;
}

/// The dimension of the result that the source's first one goes to, if the
/// broadcast puts a size of 1 before that.
std::optional<SizeId> placeBehindBatch(const Model &model, const Step &step,
                                       const OpContext &ctx,
                                       const BroadcastView &view) {
  if (!model.growsUnit ||
      stablehlo::mnemonicOf(ctx.model().name) != "broadcast_in_dim")
    return std::nullopt;
  const SizeGraph &graph = model.graph;
  const Node &source = model.nodes[step.values.front()];
  ArrayRef<SizeId> result = model.sizesOf(step, view.result);
  Numbers places = view.places(result.size()).value_or(Numbers());
  if (source.isWeight || source.isGenerated || places.empty() ||
      source.sizes.empty() || places.front() == 0 || !llvm::is_sorted(places) ||
      graph.before(result.front()) != 1 ||
      graph.before(source.sizes.front()) <= 1 ||
      product(view.source.values()) != product(view.result.values()))
    return std::nullopt;
  return result[*places.front()];
}

/// How many of a value's dimensions hold a batch that was 1.
struct Batches {
  unsigned alone = 0;
  unsigned merged = 0;
};

/// The most that one of `nodes` has.
Batches countBatches(const Model &model, ArrayRef<NodeId> nodes) {
  Batches most;
  for (NodeId node : nodes) {
    Batches own;
    for (SizeId size : model.nodes[node].sizes)
      if (model.graph.changes(size) &&
          llvm::any_of(model.graph.factorsOf(size), isGrownUnit))
        ++(model.graph.before(size) == 1 ? own.alone : own.merged);
    most = {std::max(most.alone, own.alone), std::max(most.merged, own.merged)};
  }
  return most;
}

} // namespace

bool relateRestoredBatch(Model &model, StepId id, const OpContext &ctx,
                         const BroadcastView &view) {
  const Step &step = model.steps[id];
  std::optional<SizeId> place = placeBehindBatch(model, step, ctx, view);
  if (!place)
    return false;
  SizeGraph &graph = model.graph;
  SizeId from = model.sizesOf(step, view.source).front();
  SizeId batch = model.sizesOf(step, view.result).front();
  graph.relate(from, *place, [=, &graph, to = *place](Direction direction) {
    if (direction == Direction::Backward) {
      if (!graph.isDecided(from))
        graph.require(from, graph.after(to), id);
      return;
    }
    SmallVector<Factor, 2> factors = graph.factorsOf(from);
    int64_t size = *graph.after(from);
    if (isGrownUnit(factors.front())) {
      graph.require(batch, factors.front().after, id);
      size /= factors.front().after;
      factors.erase(factors.begin());
    }
    graph.require(to, size, id);
    if (factors.size() > 1)
      graph.setFactors(to, factors);
  });
  return true;
}

void restateRestoredBatch(const Restatement &op) {
  std::optional<BroadcastView> view = viewBroadcast(op.ctx);
  std::optional<SizeId> place =
      view ? placeBehindBatch(op.model, op.step(), op.ctx, *view)
           : std::nullopt;
  const SizeGraph &graph = op.model.graph;
  if (!place ||
      graph.after(*place) ==
          graph.after(op.model.sizesOf(op.step(), view->source).front()))
    return;
  const StatementText &text = op.ctx.text();
  std::optional<Range> type = op.ctx.operandTypeRange(0);
  if (!type)
    return;
  op.edits.push_back({op.ctx.opNameRange(),
                      (text.opName().split('.').first + ".reshape").str()});
  op.edits.push_back({{op.ctx.operandRange(0).end, type->begin},
                      text.isGeneric() ? ") : (" : " : ("});
}

void doubtMixedBatches(Model &model) {
  for (StepId id = 1; model.growsUnit && id < model.steps.size(); ++id) {
    const Step &step = model.steps[id];
    OpContext ctx(*step.piece);
    // A single number, such as a loss, is surely meant to cover the batch.
    if (ctx.model().control != Control::None ||
        llvm::all_of(step.results(), [&](NodeId node) {
          return product(model.sizesAfter(node).value_or(Numbers())) == 1;
        }))
      continue;
    Batches taken = countBatches(model, step.operands());
    Batches given = countBatches(model, step.results());
    bool losesBatch = given.alone + given.merged == 0;
    if (taken.merged > 0 && (losesBatch || given.merged > taken.merged))
      model.doubt(id, "a reshape has merged the batch of 1 into another "
                      "dimension, so this op now mixes the items of the batch");
    else if (taken.alone > 0 && given.alone > taken.alone &&
             step.operandCount > 1 && !findTies(ctx).isElementWise &&
             ctx.model().kind == OpKind::Other)
      model.doubt(id, "two sizes of 1 have both grown, so this op now pairs "
                      "each item of the batch with every other");
    else if (taken.alone > 0 && losesBatch &&
             ctx.model().elements == ElementRule::Reduced)
      model.doubt(id, "this reduces a dimension that had size 1, and so now "
                      "combines the items of the batch");
  }
}

} // namespace mlird
