#include "checks/ops/AffineValues.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace mlird {

Number evaluateAffine(AffineExpr expression, unsigned dimensions,
                      ArrayRef<Number> operands) {
  auto operand = [&](size_t index) {
    return index < operands.size() ? operands[index] : std::nullopt;
  };
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return constant.getValue();
  if (auto dimension = dyn_cast<AffineDimExpr>(expression))
    return operand(dimension.getPosition());
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expression))
    return operand(dimensions + symbol.getPosition());
  auto binary = cast<AffineBinaryOpExpr>(expression);
  Checked left = evaluateAffine(binary.getLHS(), dimensions, operands);
  Checked right = evaluateAffine(binary.getRHS(), dimensions, operands);
  if (isDivision(expression) && right.value <= 0)
    return std::nullopt;
  switch (expression.getKind()) {
  case AffineExprKind::Add:
    return left + right;
  case AffineExprKind::Mul:
    return left * right;
  case AffineExprKind::FloorDiv:
    return left / right;
  case AffineExprKind::CeilDiv:
    return (left - 1) / right + 1;
  default:
    return left - left / right * right;
  }
}

Numbers evaluateAffine(AffineMap map, ArrayRef<Number> operands) {
  return llvm::map_to_vector<4>(map.getResults(), [&](AffineExpr result) {
    return evaluateAffine(result, map.getNumDims(), operands);
  });
}

bool isDivision(AffineExpr expression) {
  return llvm::is_contained(
      {AffineExprKind::FloorDiv, AffineExprKind::CeilDiv, AffineExprKind::Mod},
      expression.getKind());
}

} // namespace mlird
