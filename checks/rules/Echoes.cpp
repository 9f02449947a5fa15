#include "checks/rules/Echoes.h"

#include "checks/dialects/Views.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

/// An op of an unknown dialect has no error, and so excuses nothing. Nor does a
/// later statement, whose verdict may rest on this one.
bool comesFromFault(const Use &use) {
  const Piece *definer = use.definition ? use.definition->piece : nullptr;
  return use.operand && definer &&
         (definer->rejected || definer->reading == Reading::Broken) &&
         definer->statement->offset() < use.piece->statement->offset();
}

bool inheritsWrongLength(const Site &site, const NumberList &list,
                         Number length) {
  return list.origin() == NumberList::Origin::Constant &&
         conflict(list.length(), length) &&
         llvm::any_of(site.piece().uses, [&](const Use &use) {
           return comesFromFault(use) &&
                  use.operand->getOperandNumber() == list.position();
         });
}

bool isTosa(Operation *op) {
  return op && !tosaMnemonic(op->getName().getStringRef()).empty();
}

/// Whether there are empty operands, and rejected TOSA ops give them all.
bool inheritsZeroSize(const Site &site) {
  bool inherits = false;
  for (const Use &use : site.piece().uses) {
    auto tensor = dyn_cast_if_present<RankedTensorType>(use.type);
    if (!tensor || !llvm::is_contained(tensor.getShape(), 0))
      continue;
    if (!comesFromFault(use) || !isTosa(use.definition->piece->op()))
      return false;
    inherits = true;
  }
  return inherits;
}

} // namespace

bool hasFaultyShape(const Site &site, const ReshapeView &view) {
  return inheritsWrongLength(site, view.target, view.result.length());
}

bool onlyEchoes(const Site &site) {
  if (llvm::none_of(site.piece().uses, comesFromFault))
    return false;
  if (isTosa(site.op()) && inheritsZeroSize(site))
    return true;
  if (std::optional<ReshapeView> view = viewReshape(site))
    return hasFaultyShape(site, *view) &&
           (!view->source.known() ||
            canHoldSameCount(view->source.values(), view->result.values(),
                             view->allowsEmpty));
  std::optional<ResizeView> view = viewResize(site);
  return view && (inheritsWrongLength(site, view->scale, 4) ||
                  inheritsWrongLength(site, view->offset, 2) ||
                  inheritsWrongLength(site, view->border, 2));
}

} // namespace mlird
