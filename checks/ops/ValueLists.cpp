#include "checks/ops/ValueLists.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

namespace mlird {

namespace {

bool mayChangeLists(Piece &user) {
  const OpModel &model = OpContext(user).model();
  return !model.has(OpTraits::OnlyReadsLists) ||
         model.has(OpTraits::MayChangeLists);
}

} // namespace

std::optional<OpContext> findListOf(const OpContext &ctx, unsigned operand) {
  if (operand >= ctx.op()->getNumOperands())
    return std::nullopt;
  mlir::Value list = ctx.op()->getOperand(operand);
  const Definition *definition =
      list.getDefiningOp() ? ctx.definitionOf(list) : nullptr;
  if (!definition || definition->piece->op() != list.getDefiningOp())
    return std::nullopt;
  OpContext definer(*definition->piece);
  if (definer.model().kind != OpKind::List)
    return std::nullopt;
  return definer;
}

bool isChangedList(const OpContext &ctx) {
  if (ctx.model().kind != OpKind::List)
    return false;
  for (const Definition &definition : ctx.piece().definitions)
    for (const Use *use = definition.firstUse; use; use = use->next)
      if (mayChangeLists(*use->piece))
        return true;
  return false;
}

bool mayChangeKnownList(const Use &use) {
  const Definition *definition = use.definition;
  // This runs for every use, and few have a type that can be such a list.
  // The parser of `async.execute` may leave an argument without any type.
  if (!definition || !definition->value ||
      llvm::isa_and_present<mlir::RankedTensorType>(
          definition->value.getType()))
    return false;
  return definition->piece->checks.isValidOnEntry() &&
         OpContext(*definition->piece).model().kind == OpKind::List &&
         mayChangeLists(*use.piece);
}

} // namespace mlird
