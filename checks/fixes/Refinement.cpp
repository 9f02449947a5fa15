#include "checks/fixes/Refinement.h"

#include "checks/fixes/Retype.h"
#include "checks/flow/ResultInference.h"
#include "checks/ir/Names.h"
#include "checks/ops/LayoutViews.h"
#include "checks/ops/Views.h"

#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace mlird {
namespace {

/// Every op of a chain has a hint of its own. Without a limit, trying their
/// fixes would take time in the square of the chain's length.
constexpr size_t maxRefinedValues = 32;

/// A size that becomes static may no longer be an operand in `[%n, 4]`.
void inlineSizeOperands(const NumberList &list, ArrayRef<Number> sizes,
                        std::vector<Edit> &edits) {
  for (auto [i, size] : llvm::enumerate(sizes))
    if (size && list.origin() == NumberList::Origin::Attribute &&
        list.operandOf(i))
      edits.push_back({list.range(i), spellNumber(size)});
}

void mendSizeOperands(const OpContext &ctx, const Numbers &sizes,
                      std::vector<Edit> &edits) {
  if (ctx.model().kind == OpKind::Allocation)
    dropSizeOperands(ctx, sizes, edits);
  else if (auto slice = viewSlice(ctx); slice && !slice->updated.exists())
    inlineSizeOperands(slice->size, slice->size.values(), edits);
  else if (auto reassociation = viewReassociation(ctx))
    inlineSizeOperands(reassociation->outputShape, sizes, edits);
}

/// The operands and results of `piece` that must have the type of `value`,
/// which is one of them.
SmallVector<Value> tiedValues(Piece &piece, Value value) {
  Operation *op = piece.op();
  OpContext ctx(piece);
  if (op->getNumResults() == 0 || ctx.model().has(OpTraits::AllowsLooserTypes))
    return {};
  if (auto filler = dyn_cast<DestinationStyleOpInterface>(op)) {
    SmallVector<Value> tied;
    for (auto [init, result] :
         llvm::zip(filler.getDpsInits(), op->getResults()))
      if (init == value || result == value)
        tied.append({init, result});
    return tied;
  }
  if (op->getNumOperands() == 0 ||
      (!hasOneShape(op) && ctx.operandTypeRange(op->getNumOperands() - 1) !=
                               ctx.resultTypeRange(0)))
    return {};
  SmallVector<Value> tied(op->getOperands());
  llvm::append_range(tied, op->getResults());
  llvm::erase_if(
      tied, [&](Value other) { return other.getType() != value.getType(); });
  return tied;
}

/// The values that change together.
class Group {
public:
  Group(const OpContext &ctx, Reach reach) : ctx(ctx), reach(reach) {}

  bool gather(Value seed, const Numbers &sizes) {
    members.insert({seed, sizes});
    for (size_t i = 0; i < members.size(); ++i) {
      Value value = members.begin()[i].first;
      if (members.size() > maxRefinedValues || hasUncheckedUser(value) ||
          !visit(value.getDefiningOp(), value))
        return false;
      for (Operation *user : value.getUsers())
        if (!visit(user, value))
          return false;
    }
    return true;
  }

  std::vector<Edit> edits() const {
    SmallVector<NewType> changes;
    std::vector<Edit> all;
    for (const auto &[value, sizes] : members) {
      changes.push_back({value, withSizes(value.getType(), sizes)});
      if (!changes.back().type)
        return {};
      mendSizeOperands(OpContext(*pieceOf(ctx.part(), value.getDefiningOp())),
                       sizes, all);
    }
    // Listing a value with its present type keeps `retype` from changing it.
    for (Value value : neighbours)
      if (!members.contains(value))
        changes.push_back({value, value.getType()});
    std::optional<Retyping> retyping = retype(ctx.part(), changes);
    if (!retyping)
      return {};
    llvm::append_range(all, retyping->edits);
    return normalizeEdits(all) ? all : std::vector<Edit>();
  }

private:
  /// Whether an op that is not verified uses `value`. Trying the fix could not
  /// show whether that op accepts the new type.
  bool hasUncheckedUser(Value value) const {
    const Definition *definition = definitionOf(ctx.part(), value);
    return definition && !definition->allUses([](const Use *use) {
      return use->piece->checks.isValidOnEntry();
    });
  }

  bool add(Value value) {
    if (members.contains(value))
      return true;
    const Fact *fact = ctx.factOf(value);
    return fact && fact->shape &&
           constantsOf(*fact->shape) != sizesOf(value.getType()) &&
           members.insert({value, constantsOf(*fact->shape)}).second;
  }

  /// Adds the values that must change with `value` because of `op`, which
  /// defines or uses it. Fails if the shape of one of them is unknown.
  bool visit(Operation *op, Value value) {
    Piece *piece = pieceOf(ctx.part(), op);
    if (!piece || piece->op() != op)
      return op != value.getDefiningOp();
    if (!llvm::all_of(tiedValues(*piece, value),
                      [&](Value tied) { return add(tied); }))
      return false;
    // The result type of a cast was chosen on purpose, so it stays.
    bool follows = reach == Reach::Downstream && op != value.getDefiningOp() &&
                   OpContext(*piece).model().kind != OpKind::Cast;
    for (Value result : op->getResults())
      if (!follows || !add(result))
        neighbours.push_back(result);
    return true;
  }

  const OpContext &ctx;
  Reach reach;
  llvm::MapVector<Value, Numbers> members;
  SmallVector<Value> neighbours;
};

} // namespace

void dropSizeOperands(const OpContext &ctx, const Numbers &sizes,
                      std::vector<Edit> &edits) {
  Numbers written = NumberList::ofResultShape(ctx).values();
  SmallVector<StringRef> remaining;
  unsigned first = ctx.model().sizes.operand;
  unsigned operand = first;
  for (auto [stated, size] : llvm::zip(written, sizes)) {
    if (!stated && !size)
      remaining.push_back(ctx.operandName(operand));
    operand += stated ? 0 : 1;
  }
  if (remaining.size() < operand - first)
    edits.push_back(
        {{ctx.operandRange(first).begin, ctx.operandRange(operand - 1).end},
         llvm::join(remaining, ", ")});
}

std::vector<Edit> refineType(const OpContext &ctx, OpResult result,
                             const Numbers &sizes, Reach reach) {
  Group group(ctx, reach);
  return group.gather(result, sizes) ? group.edits() : std::vector<Edit>();
}

} // namespace mlird
