#include "checks/fixes/Consequence.h"

#include "checks/dialects/Views.h"

#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

using namespace mlir;

namespace mlird {
namespace {

bool haveOneRank(Type left, Type right) {
  return left == right || (sizesOf(left) && sizesOf(right) &&
                           cast<ShapedType>(left).getRank() ==
                               cast<ShapedType>(right).getRank());
}

/// MLIR's inference trusts the ranks and attributes, so it gets only ops that
/// the verifier has accepted, with operands of the same ranks.
std::optional<Numbers> inferredSizes(const Site &site, ArrayRef<Type> before,
                                     ArrayRef<Type> after) {
  Operation *op = site.op();
  auto inference = dyn_cast<InferShapedTypeOpInterface>(op);
  if (!inference || site.piece().rejected || op->getNumRegions() != 0 ||
      op->getNumResults() != 1 || !llvm::equal(before, after, haveOneRank))
    return std::nullopt;
  Block standIns;
  SmallVector<Value> operands;
  for (auto [operand, type] : llvm::zip(op->getOperands(), after))
    operands.push_back(operand.getType() == type
                           ? operand
                           : standIns.addArgument(type, op->getLoc()));
  SmallVector<ShapedTypeComponents> shapes;
  if (failed(inference.inferReturnTypeComponents(
          op->getContext(), std::nullopt, ValueRange(operands),
          op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
          op->getRegions(), shapes)) ||
      shapes.size() != 1 || !shapes.front().hasRank())
    return std::nullopt;
  Numbers sizes;
  for (int64_t size : shapes.front().getDims())
    sizes.push_back(size < 0 ? Number() : size);
  return sizes;
}

/// Whether the op states its result's shape, whatever the operands are.
bool statesOwnShape(Operation *op) {
  StringRef name = op->getName().getStringRef();
  return isReshape(name) || isReassociation(name) || op->hasAttr("callee") ||
         name == "tensor.cast" || name == "memref.cast" ||
         name.ends_with("broadcast_in_dim");
}

/// The sizes that a result takes, if they follow from the operands.
std::optional<Numbers> followingSizes(const Site &site, Type result,
                                      ArrayRef<Type> before,
                                      ArrayRef<Type> after) {
  if (statesOwnShape(site.op()))
    return std::nullopt;
  std::optional<Numbers> source = sizesOf(after.front());
  if (std::optional<TransposeView> view = viewTranspose(site)) {
    const Numbers &axes = view->permutation.values();
    if (!source || source->size() != axes.size() || !isPermutation(axes))
      return std::nullopt;
    return permute(*source, axes);
  }
  if (std::optional<AxisView> view = viewAxis(site))
    if (source && view->effect != AxisEffect::Joins)
      return applyAxes(*source, view->axes.values(), view->effect);
  if (std::optional<Numbers> sizes = inferredSizes(site, before, after))
    return sizes;
  for (auto [old, changed] : llvm::zip(before, after))
    if (isa<ShapedType>(old) && sizesOf(old) == sizesOf(result) &&
        sizesOf(old) != sizesOf(changed))
      return sizesOf(changed);
  return std::nullopt;
}

Type followingType(const Site &site, Type result, ArrayRef<Type> before,
                   ArrayRef<Type> after) {
  Type type = result;
  if (std::optional<Numbers> sizes =
          followingSizes(site, result, before, after)) {
    std::optional<Numbers> written = sizesOf(result);
    // A result that was less exact than its operand may stay so.
    bool stillFits = !written || compatible(*written, *sizes);
    if (!stillFits || llvm::is_contained(before, result))
      if (Type resized = withSizes(result, *sizes))
        type = resized;
  }
  if (site.op()->hasAttr("callee"))
    return type;
  for (auto [old, changed] : llvm::zip(before, after)) {
    Type element = getElementTypeOrSelf(changed);
    if (getElementTypeOrSelf(old) != getElementTypeOrSelf(result) ||
        getElementTypeOrSelf(old) == element)
      continue;
    auto shaped = dyn_cast<ShapedType>(type);
    return shaped ? shaped.clone(element) : element;
  }
  return type;
}

} // namespace

SmallVector<NewType, 1> consequencesOf(const Site &site, ArrayRef<Type> before,
                                       ArrayRef<Type> after) {
  Operation *op = site.op();
  // A linalg op's results have the types of its last operands.
  bool tied =
      op->getName().getDialectNamespace() == "linalg" &&
      op->getNumResults() <= after.size() &&
      llvm::equal(before.take_back(op->getNumResults()), op->getResultTypes());
  SmallVector<NewType, 1> changes;
  for (OpResult result : op->getResults()) {
    Type type =
        tied ? after.take_back(op->getNumResults())[result.getResultNumber()]
             : followingType(site, result.getType(), before, after);
    if (type != result.getType())
      changes.push_back({result, type});
  }
  return changes;
}

} // namespace mlird
