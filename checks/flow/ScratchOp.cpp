#include "checks/flow/ScratchOp.h"

#include "checks/ir/MlirError.h"

#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {

namespace {

Operation &cloneInto(Block &block, Operation &op, TypeRange operandTypes,
                     TypeRange resultTypes) {
  Operation *copy = op.cloneWithoutRegions();
  block.push_back(copy);
  for (auto [operand, type] : llvm::zip(copy->getOpOperands(), operandTypes))
    if (operand.get().getType() != type)
      operand.set(block.addArgument(type, op.getLoc()));
  for (auto [result, type] : llvm::zip(copy->getResults(), resultTypes))
    result.setType(type);
  return *copy;
}

} // namespace

ScratchOp::ScratchOp(const OpContext &original, TypeRange operandTypes,
                     TypeRange resultTypes)
    : ctx(original,
          cloneInto(block, *original.op(), operandTypes, resultTypes)) {}

ScratchOp ScratchOp::withKnownShapes(const OpContext &original) {
  SmallVector<Type> types;
  for (Value operand : original.op()->getOperands()) {
    std::optional<Shape> shape = original.shapeOf(operand);
    Type refined =
        shape ? withSizes(operand.getType(), constantsOf(*shape)) : Type();
    types.push_back(refined ? refined : operand.getType());
  }
  return {original, types, original.op()->getResultTypes()};
}

std::optional<std::string> ScratchOp::verify() const {
  LogicalResult verdict = success();
  std::optional<MlirError> error = captureFirstError(
      [&] { verdict = ctx.op()->getName().verifyInvariants(ctx.op()); });
  if (succeeded(verdict))
    return std::nullopt;
  return error ? error->message : "MLIR rejects the op";
}

} // namespace mlird
