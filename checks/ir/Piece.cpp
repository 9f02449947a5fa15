#include "checks/ir/Piece.h"

#include "mlir/IR/Operation.h"

namespace mlird {

mlir::Value Definition::valueAt(unsigned number) const {
  if (!value || number >= count)
    return {};
  if (number == 0)
    return value;
  auto first = llvm::cast<mlir::OpResult>(value);
  return first.getOwner()->getResult(first.getResultNumber() + number);
}

SmallVector<Use *> Definition::uses() const {
  SmallVector<std::pair<uint32_t, Use *>> placed;
  for (Use *use = firstUse; use; use = use->next)
    placed.emplace_back(use->piece->statement->rangeOf(use->name).begin, use);
  llvm::sort(placed);
  return llvm::to_vector(llvm::make_second_range(placed));
}

bool Definition::allUses(function_ref<bool(const Use *)> test) const {
  for (const Use *use = firstUse; use; use = use->next)
    if (!test(use))
      return false;
  return true;
}

PieceExtras &Piece::extra() {
  if (!extras)
    extras = std::make_unique<PieceExtras>();
  return *extras;
}

} // namespace mlird
