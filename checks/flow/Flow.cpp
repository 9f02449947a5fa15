#include "checks/flow/Flow.h"

#include "checks/flow/ControlFlow.h"
#include "checks/flow/ElementFlow.h"
#include "checks/flow/ResultInference.h"
#include "checks/flow/Symbols.h"
#include "checks/flow/Ties.h"
#include "checks/ops/OpContext.h"
#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

/// Takes the sizes that no formula gave from the operands that are tied to
/// them.
void fillFromTies(const OpContext &ctx, unsigned result, Shape &shape) {
  if (!llvm::is_contained(shape, Size()) || !hasSymbolicOperand(ctx))
    return;
  SizeTies ties = findTies(ctx);
  auto fill = [&](OpDimension dimension, Size size) {
    if (dimension.value == ties.result(result) && !size.isNegative())
      shape[dimension.axis] = moreExact(shape[dimension.axis], size);
  };
  for (ArrayRef<OpDimension> group : ties.groups)
    for (OpDimension other : group)
      if (!ties.isResult(other.value))
        fill(group.back(), ties.sizeOf(other));
  for (const WindowTie &window : ties.windows)
    fill(window.output,
         window.outputFor(ties.sizeOf(window.input),
                          window.kernel.sizeAt(window.kernelEntry),
                          window.paddingAt(0) + window.paddingAt(1)));
}

/// What is left of the elements that a region gives back, in a result of
/// `type`.
std::optional<Shape> keptElements(std::optional<Shape> elements, Type type) {
  if (!elements || !takesSymbols(type))
    return std::nullopt;
  for (Size &element : *elements)
    if (!fitsIn(element, elementTypeOf(type)))
      element = Size();
  return llvm::all_of(*elements, std::mem_fn(&Size::isUnknown)) ? std::nullopt
                                                                : elements;
}

/// `passed` is what the op's regions or callee give the result, if it has any.
Fact inferFact(const OpContext &ctx, OpResult result, const Fact *passed) {
  Type type = result.getType();
  bool open = hasUnknownSizes(type);
  bool small = ctx.model().elements != ElementRule::Unknown &&
               ctx.op()->getNumResults() == 1 && mayHaveElements(type);
  Fact fact;
  if (passed)
    fact.elements = keptElements(passed->elements, type);
  if (!open && !small)
    return fact;

  std::optional<Shape> written;
  if (std::optional<Numbers> sizes = sizesOf(type))
    written = toShape(*sizes);
  std::optional<Shape> shape;
  if (open)
    shape = passed ? passed->shape : inferShape(ctx, result.getResultNumber());
  if (shape)
    for (Size &size : *shape)
      size = size.isNegative() ? Size() : size;
  // A rule reports a conflict between the two, so trust the written type.
  if (written && shape && !compatible(*written, *shape))
    return {};
  if (written)
    shape = shape ? fillUnknown(*written, *shape) : *written;

  if (small)
    fact.elements = inferElements(ctx, shape);
  // The elements give the size of a vector, such as a `tensor<?xindex>` that
  // holds a shape.
  if (fact.elements && shape && shape->size() == 1)
    shape->front() = std::ssize(*fact.elements);
  if (open && shape) {
    if (!passed)
      fillFromTies(ctx, result.getResultNumber(), *shape);
    nameUnknownSizes(ctx, result, *shape);
  }
  if (shape != written)
    fact.shape = std::move(shape);
  return fact;
}

} // namespace

bool hasRefinedOperand(const OpContext &ctx) {
  return llvm::any_of(ctx.op()->getOperands(), [&](Value operand) {
    const Fact *fact =
        hasUnknownSizes(operand.getType()) ? ctx.factOf(operand) : nullptr;
    return fact && fact->shape &&
           constantsOf(*fact->shape) != sizesOf(operand.getType());
  });
}

bool hasSymbolicOperand(const OpContext &ctx) {
  return llvm::any_of(ctx.op()->getOperands(), [&](Value operand) {
    const Fact *fact = ctx.factOf(operand);
    return fact && fact->hasSymbols();
  });
}

SmallVector<Fact, 1> inferFacts(const OpContext &ctx) {
  SmallVector<Fact, 1> passed;
  if (ctx.op()->getNumResults() == 0)
    return ctx.model().control == Control::None ? inferControlFacts(ctx)
                                                : passed;
  if (ctx.model().control != Control::None &&
      llvm::any_of(ctx.op()->getResultTypes(), takesSymbols)) {
    passed = inferControlFacts(ctx);
    passed.resize(ctx.op()->getNumResults());
  }
  SmallVector<Fact, 1> facts;
  for (OpResult result : ctx.op()->getResults()) {
    Fact fact =
        inferFact(ctx, result,
                  passed.empty() ? nullptr : &passed[result.getResultNumber()]);
    if (fact.empty())
      continue;
    facts.resize(ctx.op()->getNumResults());
    facts[result.getResultNumber()] = std::move(fact);
  }
  return facts;
}

} // namespace mlird
