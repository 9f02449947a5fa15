#include "checks/ops/AffineValues.h"

#include "checks/base/SizeFunctions.h"

#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace mlird {

Size evaluateAffineSize(AffineExpr expression, unsigned dimensions,
                        function_ref<Size(unsigned)> operand) {
  if (auto constant = dyn_cast<AffineConstantExpr>(expression))
    return constant.getValue();
  if (auto dimension = dyn_cast<AffineDimExpr>(expression))
    return operand(dimension.getPosition());
  if (auto symbol = dyn_cast<AffineSymbolExpr>(expression))
    return operand(dimensions + symbol.getPosition());
  auto binary = cast<AffineBinaryOpExpr>(expression);
  Size left = evaluateAffineSize(binary.getLHS(), dimensions, operand);
  Size right = evaluateAffineSize(binary.getRHS(), dimensions, operand);
  Size divisor = rangeOf(right).low > 0 ? right : Size();
  switch (binary.getKind()) {
  case AffineExprKind::Add:
    return left + right;
  case AffineExprKind::Mul:
    return left * right;
  case AffineExprKind::FloorDiv:
    return left / divisor;
  case AffineExprKind::CeilDiv:
    return (left - 1) / divisor + 1;
  default:
    return left - left / divisor * divisor;
  }
}

Number evaluateAffine(AffineExpr expression, unsigned dimensions,
                      ArrayRef<Number> operands) {
  auto operand = [&](unsigned index) -> Size {
    return index < operands.size() ? operands[index] : std::nullopt;
  };
  return evaluateAffineSize(expression, dimensions, operand).constant();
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
