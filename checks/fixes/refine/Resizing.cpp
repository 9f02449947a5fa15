#include "checks/fixes/refine/Resizing.h"

#include "checks/fixes/refine/DroppedBatch.h"
#include "checks/fixes/refine/Evaluation.h"
#include "checks/fixes/refine/KeptSizes.h"
#include "checks/fixes/refine/Layouts.h"
#include "checks/fixes/refine/Relations.h"
#include "checks/fixes/refine/Rewriting.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlird {

using llvm::formatv;

namespace {

/// The changed arguments come first, so that theirs are the sizes that spread.
void requireArguments(Model &model, ArrayRef<ResizedArgument> arguments) {
  ArrayRef<NodeId> nodes = model.steps.front().values;
  for (NodeId node : nodes)
    model.nodes[node].isWeight = true;
  for (const ResizedArgument &argument : arguments) {
    Node &node = model.nodes[nodes[argument.number]];
    node.isWeight = false;
    if (!sizesOf(node.type))
      model.ranked[nodes[argument.number]] = argument.after;
    for (auto [id, size] : llvm::zip(node.sizes, argument.after)) {
      model.graph.require(id, size, 0);
      model.growsUnit |= model.graph.before(id) == 1 && size > 1;
    }
  }
  for (NodeId node : nodes) {
    if (model.nodes[node].isWeight)
      model.keep(node, 0);
    for (SizeId id : model.nodes[node].sizes)
      if (!model.graph.isDecided(id))
        model.graph.require(id, model.graph.before(id), 0);
  }
}

Doubt explain(const Model &model, const Contradiction &fault) {
  const Step &step = model.steps[fault.step];
  OpContext ctx(*step.piece);
  Range range = ctx.opNameRange();
  auto describe = [&](SizeId id) -> std::string {
    for (auto [value, node] : llvm::enumerate(step.values)) {
      ArrayRef<SizeId> sizes = model.nodes[node].sizes;
      const SizeId *found = llvm::find(sizes, id);
      if (found == sizes.end() || !ctx.op() || fault.step == 0)
        continue;
      bool isOperand = value < step.operandCount;
      if (isOperand)
        range = ctx.operandRange(value);
      return formatv("dimension {0} of {1}", found - sizes.begin(),
                     isOperand ? ctx.operandName(value) : "the result");
    }
    return "a size that the op passes on";
  };
  std::string left = describe(fault.left);
  std::string message =
      fault.left == fault.right
          ? formatv("this op needs {0} to be {1}, but it is {2}", left,
                    fault.leftSize, fault.rightSize)
                .str()
          : formatv("{0} is {1}, but must equal {2}, which is {3}", left,
                    fault.leftSize, describe(fault.right), fault.rightSize)
                .str();
  return {step.piece->statement, range, std::move(message)};
}

/// Each instance of a function has the same doubts.
void keepDistinct(std::vector<Doubt> &doubts) {
  llvm::stable_sort(doubts, [](const Doubt &left, const Doubt &right) {
    return left.range < right.range;
  });
  doubts.erase(llvm::unique(doubts,
                            [](const Doubt &left, const Doubt &right) {
                              return left.range == right.range;
                            }),
               doubts.end());
}

} // namespace

Resizing resizeArguments(Piece &function, ArrayRef<ResizedArgument> arguments) {
  auto fail = [&](const char *message) {
    return Resizing{.failure =
                        Doubt{function.statement,
                              OpContext(function).opNameRange(), message}};
  };
  auto types = llvm::to_vector(function.op()->getRegion(0).getArgumentTypes());
  for (const ResizedArgument &argument : arguments)
    types[argument.number] = argument.before;
  Model model;
  if (!unfold(model, function, types))
    return fail("the calls of this function nest too deeply, or are too many, "
                "to be followed one by one");
  requireArguments(model, arguments);
  for (StepId id = 1; id < model.steps.size(); ++id)
    relate(model, id);
  model.graph.solve();
  std::optional<FailedAssertion> assertion = evaluate(model);
  std::optional<Contradiction> contradiction = model.graph.findContradiction();
  if (contradiction && (!assertion || contradiction->step < assertion->step))
    return {.failure = explain(model, *contradiction)};
  if (assertion) {
    OpContext ctx(*model.steps[assertion->step].piece);
    return {.failure = Doubt{&ctx.statement(), ctx.operandRange(0),
                             "this assertion fails: " + assertion->message}};
  }

  followLayouts(model);
  doubtMixedBatches(model);
  doubtKeptSizes(model);
  Rewriting rewriting = rewrite(model);
  if (!normalizeEdits(rewriting.edits))
    return fail("two values that are written with one type would need "
                "different sizes");
  keepDistinct(rewriting.constants);
  keepDistinct(model.doubts);
  return {std::move(rewriting.edits), std::nullopt,
          std::move(rewriting.constants), std::move(model.doubts)};
}

} // namespace mlird
