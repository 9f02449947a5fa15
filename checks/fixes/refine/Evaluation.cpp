#include "checks/fixes/refine/Evaluation.h"

#include "checks/dialects/stablehlo/Assertions.h"
#include "checks/flow/ElementFlow.h"
#include "checks/flow/ResultInference.h"
#include "checks/ir/Scope.h"

namespace mlird {

namespace {

class Evaluator : public FactView {
public:
  explicit Evaluator(Model &model) : model(model) {}

  std::optional<FailedAssertion> run();
  const Fact *see(mlir::Value value, const Fact *stored) override;

private:
  NodeId origin(NodeId node) const;
  void evaluateShape(const OpContext &ctx, unsigned result);
  void evaluateElements(const OpContext &ctx);

  Model &model;
  StepId id = 0;
  llvm::DenseMap<NodeId, Shape> elements;
  /// Those of the step's operands that have been asked for.
  llvm::SmallDenseMap<mlir::Value, std::unique_ptr<Fact>> shown;
};

NodeId Evaluator::origin(NodeId node) const {
  while (model.nodes[node].sameAs)
    node = *model.nodes[node].sameAs;
  return node;
}

const Fact *Evaluator::see(mlir::Value value, const Fact *stored) {
  const Step &step = model.steps[id];
  auto operands = step.piece->op()->getOperands();
  size_t index = llvm::find(operands, value) - operands.begin();
  if (index == operands.size())
    return stored && !stored->hasSymbols() ? stored : nullptr;
  std::unique_ptr<Fact> &fact = shown[value];
  if (fact)
    return fact.get();
  fact = std::make_unique<Fact>();
  if (std::optional<Numbers> sizes = model.sizesAfter(step.values[index]))
    fact->shape = toShape(*sizes);
  if (auto found = elements.find(origin(step.values[index]));
      found != elements.end())
    fact->elements = found->second;
  return fact.get();
}

void Evaluator::evaluateShape(const OpContext &ctx, unsigned result) {
  const Step &step = model.steps[id];
  NodeId node = step.results()[result];
  ArrayRef<SizeId> sizes = model.nodes[node].sizes;
  // The numbers that the op states are still the old ones.
  bool isStale = llvm::any_of(step.values, [&](NodeId value) {
    return llvm::any_of(model.nodes[value].sizes,
                        [&](SizeId size) { return model.graph.changes(size); });
  });
  std::optional<Numbers> shape = constantsOf(inferShape(ctx, result));
  if (shape && !sizesOf(model.nodes[node].type))
    model.ranked[node] = *shape;
  if (!shape || shape->size() != sizes.size())
    return;
  for (auto [size, number] : llvm::zip(sizes, *shape))
    if (!model.graph.before(size) && !(isStale && model.graph.isDecided(size)))
      model.graph.require(size, number, id);
  model.graph.solve();
}

void Evaluator::evaluateElements(const OpContext &ctx) {
  ElementRule rule = ctx.model().elements;
  ArrayRef<NodeId> results = model.steps[id].results();
  // An op is not verified while it gives an edited argument its old type.
  bool isValid = ctx.piece().checks.isValidOnEntry() ||
                 rule == ElementRule::SizeOfDimension ||
                 rule == ElementRule::ShapeOfOperand;
  if (!isValid || rule == ElementRule::Unknown || results.size() != 1 ||
      !mayHaveElements(model.nodes[results.front()].type))
    return;
  std::optional<Shape> shape;
  if (std::optional<Numbers> sizes = model.sizesAfter(results.front()))
    shape = toShape(*sizes);
  if (std::optional<Shape> values = inferElements(ctx, shape))
    elements[results.front()] = std::move(*values);
}

std::optional<FailedAssertion> Evaluator::run() {
  for (id = 1; id < model.steps.size(); ++id) {
    const Step &step = model.steps[id];
    OpContext ctx(*step.piece, this);
    if (!ctx.op() || ctx.model().control != Control::None)
      continue;
    shown.clear();
    for (auto [result, node] : llvm::enumerate(step.results()))
      if (hasUnknownSizes(model.nodes[node].type))
        evaluateShape(ctx, result);
    evaluateElements(ctx);
    if (std::optional<std::string> message = stablehlo::failedAssertion(ctx);
        message && !step.piece->scope->isGuarded)
      return FailedAssertion{id, std::move(*message)};
  }
  return std::nullopt;
}

} // namespace

std::optional<FailedAssertion> evaluate(Model &model) {
  if (llvm::none_of(model.nodes, [](const Node &node) {
        return node.type && hasUnknownSizes(node.type);
      }))
    return std::nullopt;
  return Evaluator(model).run();
}

} // namespace mlird
