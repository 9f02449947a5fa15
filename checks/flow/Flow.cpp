#include "checks/flow/Flow.h"

#include "checks/flow/ElementFlow.h"
#include "checks/flow/ResultInference.h"
#include "checks/ops/OpContext.h"
#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

Fact inferFact(const OpContext &ctx, OpResult result) {
  Type type = result.getType();
  bool open = hasUnknownSizes(type);
  bool small = ctx.model().elements != ElementRule::Unknown &&
               ctx.op()->getNumResults() == 1 && mayHaveElements(type);
  if (!open && !small)
    return {};

  std::optional<Shape> written;
  if (std::optional<Numbers> sizes = sizesOf(type))
    written = toShape(*sizes);
  std::optional<Shape> shape =
      open ? inferShape(ctx, result.getResultNumber()) : std::nullopt;
  // Where the two disagree, a rule has said so, and the type stands.
  if (written && shape && !compatible(*written, *shape))
    return {};
  if (written)
    shape = shape ? fillUnknown(*written, *shape) : *written;

  Fact fact;
  if (small)
    fact.elements = inferElements(ctx, shape);
  // As for the `tensor<?xindex>` that holds a shape.
  if (fact.elements && shape && shape->size() == 1)
    shape->front() = std::ssize(*fact.elements);
  if (shape != written)
    fact.shape = std::move(shape);
  return fact;
}

} // namespace

bool hasRefinedOperand(const OpContext &ctx) {
  return llvm::any_of(ctx.op()->getOperands(), [&](Value operand) {
    const Fact *fact =
        hasUnknownSizes(operand.getType()) ? ctx.factOf(operand) : nullptr;
    return fact && fact->shape;
  });
}

SmallVector<Fact, 1> inferFacts(const OpContext &ctx) {
  SmallVector<Fact, 1> facts;
  for (OpResult result : ctx.op()->getResults()) {
    Fact fact = inferFact(ctx, result);
    if (fact.empty())
      continue;
    facts.resize(ctx.op()->getNumResults());
    facts[result.getResultNumber()] = std::move(fact);
  }
  return facts;
}

} // namespace mlird
