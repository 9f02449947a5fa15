// Shorthands and formulas that the op tables of several dialects share.

#ifndef MLIRD_CHECKS_DIALECTS_ROWS_H
#define MLIRD_CHECKS_DIALECTS_ROWS_H

#include "checks/ops/OpModel.h"

namespace mlird {

/// An element-wise op on integers.
constexpr OpModel computes(StringRef name, IntegerOp function,
                           Signedness signedness = Signedness::Either) {
  return {.name = name,
          .elements = ElementRule::Computed,
          .arithmetic = {function, signedness}};
}

constexpr OpModel compares(StringRef name, StringRef predicate) {
  return {
      .name = name, .elements = ElementRule::Compared, .predicate = predicate};
}

constexpr OpModel constant(StringRef name) {
  return {
      .name = name, .kind = OpKind::Constant, .elements = ElementRule::Literal};
}

/// Reads or writes the operand `accessed`, at the indices that follow it.
constexpr OpModel access(StringRef name, unsigned accessed,
                         OpTraits traits = OpTraits::None,
                         ElementRule elements = ElementRule::Unknown) {
  return {.name = name,
          .kind = OpKind::ElementAccess,
          .traits = traits,
          .source = operandShape(accessed),
          .start = scalarOperands(accessed + 1, "index"),
          .elements = elements};
}

/// `op`, which also broadcasts its first `operands` to each other.
constexpr OpModel broadcasting(OpModel op, uint8_t operands = 2) {
  op.kind = OpKind::ImplicitBroadcast;
  op.broadcastOperands = operands;
  return op;
}

/// The first list that is written as `(6, %n)`.
std::optional<ListText> findListInParentheses(const StatementText &text);

std::optional<Shape> shapeOfFirstOperand(const OpContext &ctx, unsigned result);
/// Each result has the shape of the operand at its own position.
std::optional<Shape> shapeOfMatchingOperand(const OpContext &ctx,
                                            unsigned result);
/// The shape that the elements of the last operand give.
std::optional<Shape> shapeListedLast(const OpContext &ctx, unsigned result);
std::optional<Shape> scalarShape(const OpContext &ctx, unsigned result);

mlir::Type elementTypeOfFirstOperand(const OpContext &ctx, unsigned result);

} // namespace mlird

#endif
