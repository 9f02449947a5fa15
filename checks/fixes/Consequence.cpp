#include "checks/fixes/Consequence.h"

#include "checks/flow/ResultInference.h"
#include "checks/ops/Destinations.h"

#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace mlird {
namespace {

/// The sizes that a result takes, if they follow from the operands.
std::optional<Numbers> followingSizes(const OpContext &ctx, OpResult result,
                                      ArrayRef<Type> before,
                                      ArrayRef<Type> after) {
  if (ctx.model().has(OpTraits::StatesResultShape) ||
      ctx.op()->hasAttr("callee"))
    return std::nullopt;
  // A formula would also mend what is wrong with the result of a rejected op,
  // and that is another fix's business.
  bool mayInfer = !isInvalid(ctx.piece().checks.onEntry) ||
                  ctx.model().kind == OpKind::Transpose ||
                  ctx.model().axisEffect;
  if (std::optional<Shape> shape =
          mayInfer ? inferShapeFor(ctx, after, result.getResultNumber())
                   : std::nullopt)
    return constantsOf(*shape);
  // Of an op that nothing infers, guess that it keeps an operand's shape.
  for (auto [old, changed] : llvm::zip(before, after))
    if (isShaped(old) && sizesOf(old) == sizesOf(result.getType()) &&
        sizesOf(old) != sizesOf(changed))
      return sizesOf(changed);
  return std::nullopt;
}

Type followingType(const OpContext &ctx, OpResult value, ArrayRef<Type> before,
                   ArrayRef<Type> after) {
  Type result = value.getType();
  Type type = result;
  if (std::optional<Numbers> sizes =
          followingSizes(ctx, value, before, after)) {
    std::optional<Numbers> written = sizesOf(result);
    // A result that was less exact than its operand may stay so.
    bool stillFits = !written || compatible(*written, *sizes);
    if (!stillFits || llvm::is_contained(before, result))
      if (Type resized = withSizes(result, *sizes))
        type = resized;
  }
  if (ctx.op()->hasAttr("callee"))
    return type;
  for (auto [old, changed] : llvm::zip(before, after)) {
    Type element = elementTypeOf(changed);
    if (elementTypeOf(old) != elementTypeOf(result) ||
        elementTypeOf(old) == element)
      continue;
    return withElementType(type, element);
  }
  return type;
}

} // namespace

SmallVector<NewType, 1> consequencesOf(const OpContext &ctx,
                                       ArrayRef<Type> before,
                                       ArrayRef<Type> after) {
  Operation *op = ctx.op();

  SmallVector<NewType, 1> changes;
  for (OpResult result : op->getResults()) {
    OpOperand *destination = destinationOf(result);
    bool tied = destination &&
                before[destination->getOperandNumber()] == result.getType();
    Type type = tied ? after[destination->getOperandNumber()]
                     : followingType(ctx, result, before, after);
    if (type != result.getType())
      changes.push_back({result, type});
  }
  return changes;
}

} // namespace mlird
