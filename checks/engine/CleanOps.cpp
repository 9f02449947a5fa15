#include "checks/engine/CleanOps.h"

#include "checks/ops/OpContext.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

namespace mlird {

namespace {

/// A `?` may stand for a size that only this value has.
bool isStatic(mlir::Type type) {
  if (auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type))
    return !llvm::is_contained(tensor.getShape(), mlir::ShapedType::kDynamic);
  return !isShaped(type);
}

bool namesSymbol(const Piece &piece) {
  return piece.extras &&
         llvm::any_of(piece.extras->mentions,
                      [](StringRef name) { return name.starts_with("@"); });
}

} // namespace

std::optional<uint64_t> CleanOps::keyOf(const OpContext &ctx) {
  const Piece &piece = ctx.piece();
  mlir::Operation *op = piece.op();
  // Only dialects for whole models repeat their ops enough to be worth caching.
  if (ctx.model().breach != Breach::Error || piece.ops.size() != 1 ||
      op->getNumRegions() != 0 || op->getNumResults() == 0 ||
      namesSymbol(piece) || !llvm::all_of(op->getResultTypes(), isStatic))
    return std::nullopt;
  llvm::hash_code key = llvm::hash_combine(piece.fingerprint, piece.scope);
  for (const Use &use : piece.uses) {
    auto result = llvm::dyn_cast_if_present<mlir::OpResult>(
        use.operand && use.definition ? use.operand->get() : nullptr);
    if (!result || result != use.definition->valueAt(use.number) ||
        !isStatic(use.type))
      return std::nullopt;
    // The facts of a constant follow from its text.
    const Piece &definer = *use.definition->piece;
    if (!definer.checks.facts.empty() &&
        (!definer.uses.empty() || namesSymbol(definer)))
      return std::nullopt;
    key =
        llvm::hash_combine(key, definer.fingerprint, result.getResultNumber());
  }
  // DenseMap reserves its largest keys.
  return static_cast<size_t>(key) >> 1;
}

const SmallVector<Fact, 0> *CleanOps::find(uint64_t key) const {
  auto found = factsByKey.find(key);
  return found == factsByKey.end() ? nullptr : &found->second;
}

void CleanOps::add(uint64_t key, const OpContext &ctx, ArrayRef<Fact> facts) {
  // Only a constant is sure to have the same facts as other ops with its key.
  if (facts.empty() || ctx.model().kind == OpKind::Constant)
    factsByKey.try_emplace(key, facts);
}

} // namespace mlird
