#include "checks/flow/ResultInference.h"

#include "checks/flow/FrameworkShapes.h"
#include "checks/flow/LayoutShapes.h"
#include "checks/flow/ScratchOp.h"

#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

using namespace mlir;

namespace mlird {

namespace {

template <typename View>
std::optional<Shape> shapeOfView(const std::optional<View> &view) {
  return view ? resultShapeOf(*view) : std::nullopt;
}

/// The written shape, with each `?` taken from the next size operand.
std::optional<Shape> allocatedShape(const OpContext &ctx) {
  std::optional<Shape> shape = NumberList::ofResultShape(ctx).shape();
  if (!shape)
    return std::nullopt;
  NumberList operands = readList(ctx, ctx.model().sizes);
  size_t next = 0;
  for (Size &size : *shape)
    if (size.isUnknown())
      size = operands.sizeAt(next++);
  return shape;
}

std::optional<Shape> shapeByKind(const OpContext &ctx) {
  switch (ctx.model().kind) {
  case OpKind::Reshape:
    return shapeOfView(viewReshape(ctx));
  case OpKind::Expand:
  case OpKind::Collapse:
    return shapeOfView(viewReassociation(ctx));
  case OpKind::Transpose:
    return shapeOfView(viewTranspose(ctx));
  case OpKind::Resize:
    return shapeOfView(viewResize(ctx));
  case OpKind::Interpolate:
    return shapeOfView(viewInterpolate(ctx));
  case OpKind::Squeeze:
  case OpKind::Unsqueeze:
  case OpKind::Flatten:
  case OpKind::FlattenToMatrix:
  case OpKind::Unflatten:
    return shapeOfView(viewRegroup(ctx));
  case OpKind::Slice:
    return shapeOfView(viewSlice(ctx));
  case OpKind::Pad:
    return shapeOfView(viewPad(ctx));
  case OpKind::Tile:
    return shapeOfView(viewTile(ctx));
  case OpKind::Concat:
    return shapeOfView(viewConcat(ctx));
  case OpKind::Broadcast:
    return shapeOfView(viewBroadcast(ctx));
  case OpKind::ImplicitBroadcast:
    return shapeOfView(viewImplicitBroadcast(ctx));
  case OpKind::Allocation:
    return allocatedShape(ctx);
  default:
    return shapeOfView(viewAxis(ctx));
  }
}

/// The shape that all operands share, with each size from any that knows it.
std::optional<Shape> sharedShape(const OpContext &ctx) {
  std::optional<Shape> shared;
  for (Value operand : ctx.op()->getOperands())
    if (std::optional<Shape> shape = ctx.shapeOf(operand))
      shared = shared ? fillUnknown(*shared, *shape) : *shape;
  return shared;
}

std::optional<Shape> shapeByMlir(const OpContext &ctx, unsigned result) {
  // MLIR's inference may crash on an op that its verifier rejects.
  ScratchOp scratch = ScratchOp::withKnownShapes(ctx);
  Operation *op = scratch.context().op();
  SmallVector<ShapedTypeComponents> shapes;
  if (scratch.verify() ||
      failed(cast<InferShapedTypeOpInterface>(op).inferReturnTypeComponents(
          op->getContext(), std::nullopt, op->getOperands(),
          op->getDiscardableAttrDictionary(), op->getPropertiesStorage(),
          op->getRegions(), shapes)) ||
      result >= shapes.size() || !shapes[result].hasRank())
    return std::nullopt;
  // MLIR's `?` is a negative number, and the caller makes those unknown.
  return Shape(shapes[result].getDims());
}

std::optional<Shape> computeShape(const OpContext &ctx, unsigned result) {
  if (auto filler = dyn_cast<DestinationStyleOpInterface>(ctx.op()))
    return result < filler.getNumDpsInits()
               ? ctx.shapeOf(filler.getDpsInits()[result])
               : std::nullopt;
  if (std::optional<Shape> shape = shapeByKind(ctx))
    return shape;
  if (ShapeFormula formula = ctx.model().shape)
    return formula(ctx, result);
  if (hasOneShape(ctx.op()))
    return sharedShape(ctx);
  return isInferredByMlir(ctx) ? shapeByMlir(ctx, result) : std::nullopt;
}

/// Infers tensor result types from the op's row, which can use the facts.
SmallVector<Type, 1> inferTensors(const OpContext &ctx) {
  ElementTypeFormula elementType = ctx.model().elementType;
  SmallVector<Type, 1> types;
  for (unsigned i = 0; i < ctx.op()->getNumResults(); ++i) {
    Type element = elementType ? elementType(ctx, i) : Type();
    if (!element || !TensorType::isValidElementType(element))
      return {};
    types.push_back(UnrankedTensorType::get(element));
  }
  ScratchOp scratch(ctx, ctx.op()->getOperandTypes(), types);
  for (auto [i, type] : llvm::enumerate(types)) {
    std::optional<Shape> shape = inferShape(scratch.context(), i);
    if (!shape)
      return {};
    type = withSizes(type, constantsOf(*shape));
  }
  return types;
}

} // namespace

bool hasOneShape(Operation *op) {
  return op->hasTrait<OpTrait::Elementwise>() ||
         op->hasTrait<OpTrait::SameOperandsAndResultShape>();
}

bool isInferredByMlir(const OpContext &ctx) {
  Operation *op = ctx.op();
  return ctx.model().has(OpTraits::InferredByMlir) &&
         op->getNumRegions() == 0 && isa<InferShapedTypeOpInterface>(op) &&
         llvm::all_of(op->getOperandTypes(), llvm::IsaPred<TensorType>);
}

std::optional<Shape> inferShape(const OpContext &ctx, unsigned result) {
  std::optional<Shape> shape = computeShape(ctx, result);
  if (!shape)
    return shape;
  for (Size &size : *shape)
    if (size.isNegative())
      size = Size();
  return shape;
}

std::optional<Shape> inferShapeFor(const OpContext &ctx, TypeRange operandTypes,
                                   unsigned result) {
  ScratchOp scratch(
      ctx, operandTypes,
      llvm::map_to_vector(ctx.op()->getResultTypes(), withoutSizes));
  return inferShape(scratch.context(), result);
}

SmallVector<Type, 1> inferResultTypes(const OpContext &ctx) {
  Operation *op = ctx.op();
  if (op->getNumOperands() == 0)
    return {};
  SmallVector<Type, 1> types = inferTensors(ctx);
  if (!types.empty())
    return types;
  if (auto filler = dyn_cast<DestinationStyleOpInterface>(op)) {
    for (Value destination : filler.getDpsInits())
      if (isa<TensorType>(destination.getType()))
        types.push_back(destination.getType());
    return types;
  }
  // An InferredByMlir op was tried above, where its verifier runs first.
  // Calling its inference unverified could crash.
  auto inferring = dyn_cast<InferTypeOpInterface>(op);
  if (!inferring || ctx.model().has(OpTraits::InferredByMlir) ||
      failed(inferring.inferReturnTypes(
          op->getContext(), std::nullopt, op->getOperands(),
          op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
          op->getRegions(), types)))
    return {};
  return types;
}

} // namespace mlird
