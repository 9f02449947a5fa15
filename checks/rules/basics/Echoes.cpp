#include "checks/rules/basics/Echoes.h"

#include "checks/ops/Views.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

/// Whether the operand comes from an earlier statement with an error. An op of
/// an unknown dialect has no error, and a later statement does not count, since
/// its verdict may depend on this one.
bool comesFromFault(const Use &use) {
  const Piece *definer = use.definition ? use.definition->piece : nullptr;
  return use.operand && definer &&
         (isInvalid(definer->checks.onEntry) ||
          definer->reading == Reading::Broken) &&
         definer->statement->offset() < use.piece->statement->offset();
}

bool inheritsWrongLength(const OpContext &ctx, const NumberList &list,
                         Number length) {
  return list.origin() == NumberList::Origin::Constant &&
         conflict(list.length(), length) &&
         llvm::any_of(ctx.piece().uses, [&](const Use &use) {
           return comesFromFault(use) &&
                  use.operand->getOperandNumber() == list.position();
         });
}

bool forbidsZeroSize(const OpContext &ctx) {
  return ctx.model().has(OpTraits::ForbidsZeroSize);
}

/// Whether the op has operands with a size of 0, and all of them come from ops
/// that were rejected and that forbid such a size.
bool inheritsZeroSize(const OpContext &ctx) {
  bool inherits = false;
  for (const Use &use : ctx.piece().uses) {
    auto tensor = dyn_cast_if_present<RankedTensorType>(use.type);
    if (!tensor || !llvm::is_contained(tensor.getShape(), 0))
      continue;
    if (!comesFromFault(use) ||
        !forbidsZeroSize(OpContext(*use.definition->piece)))
      return false;
    inherits = true;
  }
  return inherits;
}

} // namespace

bool hasFaultyShape(const OpContext &ctx, const ReshapeView &view) {
  return inheritsWrongLength(ctx, view.target, view.result.length());
}

bool onlyEchoes(const OpContext &ctx) {
  if (llvm::none_of(ctx.piece().uses, comesFromFault))
    return false;
  if (forbidsZeroSize(ctx) && inheritsZeroSize(ctx))
    return true;
  if (std::optional<ReshapeView> view = viewReshape(ctx))
    return hasFaultyShape(ctx, *view) &&
           (!view->source.known() ||
            canHoldSameCount(view->source.values(), view->result.values(),
                             view->allowsEmpty));
  std::optional<ResizeView> view = viewResize(ctx);
  return view && (inheritsWrongLength(ctx, view->scale, 4) ||
                  inheritsWrongLength(ctx, view->offset, 2) ||
                  inheritsWrongLength(ctx, view->border, 2));
}

} // namespace mlird
