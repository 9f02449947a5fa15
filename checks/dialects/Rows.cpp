#include "checks/dialects/Rows.h"

#include "checks/ops/NumberList.h"

#include "mlir/IR/Operation.h"

namespace mlird {

std::optional<ListText> findListInParentheses(const StatementText &text) {
  for (const Token &token : text.arguments())
    if (const Token *closer = token.is('(') ? text.closerOf(token) : nullptr) {
      Range whole{token.offset, closer->range().end};
      return ListText{whole, text.items(whole)};
    }
  return std::nullopt;
}

std::optional<Shape> shapeOfFirstOperand(const OpContext &ctx, unsigned) {
  return NumberList::ofOperandShape(ctx, 0).shape();
}

std::optional<Shape> shapeOfMatchingOperand(const OpContext &ctx,
                                            unsigned result) {
  return NumberList::ofOperandShape(ctx, result).shape();
}

std::optional<Shape> shapeListedLast(const OpContext &ctx, unsigned) {
  return NumberList::ofConstant(ctx, ctx.op()->getNumOperands() - 1, "shape")
      .shape();
}

std::optional<Shape> scalarShape(const OpContext &, unsigned) {
  return Shape();
}

mlir::Type elementTypeOfFirstOperand(const OpContext &ctx, unsigned) {
  return elementTypeOf(ctx.op()->getOperand(0).getType());
}

} // namespace mlird
