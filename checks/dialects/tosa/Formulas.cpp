#include "checks/dialects/tosa/Formulas.h"

#include "checks/dialects/tosa/Window.h"
#include "checks/ops/NumberList.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

namespace mlird::tosa {

namespace {

Size operandSize(const OpContext &ctx, unsigned operand, size_t dimension) {
  return NumberList::ofOperandShape(ctx, operand).sizeAt(dimension);
}

/// The batch, one size for each axis of the window, and `channels`.
std::optional<Shape> windowedShape(const OpContext &ctx, Size channels) {
  SmallVector<WindowAxis, 3> axes = windowAxes(ctx);
  if (axes.empty())
    return std::nullopt;
  Shape shape{operandSize(ctx, 0, 0)};
  for (const WindowAxis &axis : axes)
    shape.push_back(axis.output());
  shape.push_back(channels);
  return shape;
}

mlir::Type inputElement(const OpContext &ctx) {
  return elementTypeOf(ctx.op()->getOperand(0).getType());
}

mlir::Type integer(const OpContext &ctx, unsigned width) {
  return mlir::IntegerType::get(ctx.mlirContext(), width);
}

} // namespace

std::optional<Shape> convolvedShape(const OpContext &ctx, unsigned) {
  return windowedShape(ctx, operandSize(ctx, 1, 0));
}

std::optional<Shape> depthwiseShape(const OpContext &ctx, unsigned) {
  return windowedShape(ctx, operandSize(ctx, 1, 2) * operandSize(ctx, 1, 3));
}

std::optional<Shape> pooledShape(const OpContext &ctx, unsigned) {
  return windowedShape(ctx, operandSize(ctx, 0, 3));
}

std::optional<Shape> fullyConnectedShape(const OpContext &ctx, unsigned) {
  return Shape{operandSize(ctx, 0, 0), operandSize(ctx, 1, 0)};
}

std::optional<Shape> matmulShape(const OpContext &ctx, unsigned) {
  Size batch = operandSize(ctx, 0, 0);
  return Shape{moreExact(batch, operandSize(ctx, 1, 0)), operandSize(ctx, 0, 1),
               operandSize(ctx, 1, 2)};
}

mlir::Type accumulatedElementType(const OpContext &ctx, unsigned) {
  mlir::Type input = inputElement(ctx);
  return input.isInteger() ? integer(ctx, input.isInteger(16) ? 48 : 32)
                           : input;
}

mlir::Type productElementType(const OpContext &ctx, unsigned) {
  mlir::Type input = inputElement(ctx);
  return input.isInteger() ? integer(ctx, 32) : input;
}

mlir::Type tableElementType(const OpContext &ctx, unsigned) {
  mlir::Type input = inputElement(ctx);
  return input.isInteger(16) ? integer(ctx, 32) : input;
}

mlir::Type resizedElementType(const OpContext &ctx, unsigned) {
  mlir::Type input = inputElement(ctx);
  return input.isInteger() ? mlir::Type() : input;
}

mlir::Type selectedElementType(const OpContext &ctx, unsigned) {
  return elementTypeOf(ctx.op()->getOperands().back().getType());
}

mlir::Type booleanElementType(const OpContext &ctx, unsigned) {
  return integer(ctx, 1);
}

mlir::Type indexElementType(const OpContext &ctx, unsigned) {
  return integer(ctx, 32);
}

mlir::Type chosenElementType(const OpContext &, unsigned) { return {}; }

} // namespace mlird::tosa
