#include "checks/fixes/Retype.h"

#include "checks/fixes/Consequence.h"
#include "checks/fixes/DerivedConstants.h"
#include "checks/fixes/ListEdits.h"
#include "checks/fixes/PermutationSearch.h"
#include "checks/fixes/WrittenTypes.h"
#include "checks/ir/Context.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ops/Destinations.h"
#include "checks/ops/OpProfile.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/ops/Views.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/MapVector.h"

#include <map>

using namespace mlir;

namespace mlird {
namespace {

FunctionType functionTypeOf(Operation *op) {
  auto attribute = op->getAttrOfType<TypeAttr>("function_type");
  return attribute ? dyn_cast<FunctionType>(attribute.getValue()) : nullptr;
}

unsigned numberWithin(const Definition &definition, Value value) {
  auto result = dyn_cast<OpResult>(value);
  return result ? result.getResultNumber() -
                      cast<OpResult>(definition.value).getResultNumber()
                : 0;
}

/// Whether mlird would accept the op with any types at all.
bool takesAnyType(const OpContext &ctx) {
  Operation *op = ctx.op();
  return !op ||
         (!ctx.part().context().profileOf(op->getName()).known &&
          ctx.model().kind == OpKind::Other) ||
         op->hasAttr("call_target_name") || op->hasAttr("operator_name");
}

/// Whether the op is a reshape, and `to` has the sizes of `from` in another
/// order. The reshape would accept the new type, and hide the missing
/// transpose.
bool hidesTranspose(const OpContext &ctx, Type from, Type to) {
  std::optional<Numbers> axes = permutationBetween(from, to);
  return axes && movesElements(*sizesOf(from), *axes) && viewReshape(ctx);
}

/// Spreads new types through the text. Ops are followed in text order, so that
/// each sees all of its operands changed.
class TypePropagator {
public:
  TypePropagator(const Part &part, unsigned limit) : part(part), limit(limit) {}

  bool assign(Value value, Type type);
  void spread(Value value);
  std::optional<Retyping> finish();

private:
  void write(const OpContext &ctx, std::optional<Range> range, Type from,
             Type to);
  void writeDefinition(const OpContext &ctx, const Definition *definition,
                       Value value, Type type);
  void writeUnread(const Use &use, Type from, Type to);
  void writeUses(const Definition &definition, unsigned number, Type from,
                 Type to);
  void carry(Value value, Type type);
  void reachBack(const OpContext &ctx, OpResult result, Type type);
  void copyDefinition(const Use &use, Type type);
  void follow(Piece &piece);
  void updateConstants();
  void handOver(ValueRange receivers, ArrayRef<Type> before,
                ArrayRef<Type> after);
  void followTerminator(Operation *op, ArrayRef<Type> before,
                        ArrayRef<Type> after);

  const Part &part;
  unsigned limit;
  DenseMap<Value, Type> assigned;
  DenseMap<const Use *, Type> changedUses;
  std::map<uint32_t, Piece *> pending;
  llvm::SetVector<Piece *> followed;
  /// The results of unparsed ops whose uses are yet to change, each with its
  /// old and its new type.
  SmallVector<std::tuple<const Definition *, Type, Type>> passedOn;
  std::map<Range, Type> written;
  Retyping outcome;
  bool failed = false;
};

void TypePropagator::write(const OpContext &ctx, std::optional<Range> range,
                           Type from, Type to) {
  if (!range || from == to)
    return;
  auto [entry, isNew] = written.try_emplace(*range, to);
  failed |= entry->second != to;
  if (!isNew)
    return;
  llvm::append_range(outcome.edits, changeType(ctx.text(), *range, from, to));
  ++outcome.places;
  outcome.risky |= takesAnyType(ctx);
}

void TypePropagator::writeDefinition(const OpContext &ctx,
                                     const Definition *definition, Value value,
                                     Type type) {
  Type old = value.getType();
  for (Range range : definitionTypeRanges(ctx, definition, value))
    write(ctx, range, old, type);
  if (isa<OpResult>(value) && ctx.op()->getNumOperands() == 0 &&
      sizesOf(old) != sizesOf(type))
    for (NamedAttribute attribute : ctx.op()->getAttrDictionary())
      if (auto data = dyn_cast<ElementsAttr>(attribute.getValue()))
        outcome.risky |= !isa<SplatElementsAttr>(data);
}

/// Changes the type of a use in an op that was not parsed. That is possible
/// only if the op writes the old type exactly once.
void TypePropagator::writeUnread(const Use &use, Type from, Type to) {
  OpContext ctx(*use.piece);
  std::string spelling = spell(from);
  SmallVector<Range> matches = ctx.text().types();
  llvm::erase_if(matches, [&](Range range) {
    return ctx.text().slice(range) != spelling;
  });
  failed |= matches.size() > 1;
  if (matches.size() != 1 || written.contains(matches.front()))
    return;
  write(ctx, matches.front(), from, to);
  // An op that writes just one type, as `sdy.sharding_constraint` does,
  // probably gives its result that type too.
  ArrayRef<Definition> results = use.piece->definitions;
  if (ctx.text().types().size() == 1 && results.size() == 1 &&
      !results.front().guessed &&
      results.front().allUses([&](const Use *later) {
        return !later->operand || later->type == from;
      }))
    passedOn.push_back({&results.front(), from, to});
}

void TypePropagator::writeUses(const Definition &definition, unsigned number,
                               Type from, Type to) {
  for (const Use *use : definition.uses()) {
    if (outcome.places >= limit)
      return;
    if (use->number != number || use->type == to)
      continue;
    if (!use->operand) {
      if (to != from)
        writeUnread(*use, from, to);
      continue;
    }
    OpContext user(*use->piece);
    write(user, user.typeRangeOf(*use), use->type, to);
    outcome.risky |= hidesTranspose(user, use->type, to);
    changedUses[use] = to;
    pending.try_emplace(user.statement().offset(), use->piece);
  }
}

bool TypePropagator::assign(Value value, Type type) {
  return assigned.try_emplace(value, type).second;
}

void TypePropagator::spread(Value value) {
  Type type = assigned.lookup(value);
  const Definition *definition = definitionOf(part, value);
  Piece *piece = definition ? definition->piece : nullptr;
  if (!piece && value.getDefiningOp())
    piece = pieceOf(part, value.getDefiningOp());
  if (!piece || !piece->op()) {
    failed = true;
    return;
  }
  if (type != value.getType()) {
    OpContext ctx(*piece);
    writeDefinition(ctx, definition, value, type);
    if (auto result = dyn_cast<OpResult>(value))
      reachBack(ctx, result, type);
  }
  if (definition)
    writeUses(*definition, numberWithin(*definition, value), value.getType(),
              type);
  while (!passedOn.empty()) {
    auto [result, from, to] = passedOn.pop_back_val();
    writeUses(*result, 0, from, to);
  }
}

/// A result has the type of its destination, so that changes with it.
void TypePropagator::reachBack(const OpContext &ctx, OpResult result,
                               Type type) {
  const OpOperand *destination = destinationOf(result);
  const Use *use = llvm::find_if(ctx.piece().uses, [&](const Use &other) {
    return other.operand == destination;
  });
  if (!destination || use == ctx.piece().uses.end() || !use->definition ||
      use->type != result.getType())
    return;
  Value value = use->definition->valueAt(use->number);
  if (!value || assigned.contains(value))
    return;
  if (OpContext(*use->definition->piece).model().kind == OpKind::Allocation &&
      use->definition->piece->statement->bodies.empty() &&
      !hasOneUse(*use->definition))
    copyDefinition(*use, type);
  else
    carry(value, type);
}

/// One `tensor.empty` often serves many ops, and the others keep its type.
void TypePropagator::copyDefinition(const Use &use, Type type) {
  OpContext definer(*use.definition->piece);
  OpContext user(*use.piece);
  std::optional<Range> old = definer.resultTypeRange(0);
  failed |= !old;
  if (!old)
    return;
  std::string name = freshValueName(user.statement(), use.name);
  std::vector<Edit> edits = changeType(definer.text(), *old, use.type, type);
  edits.push_back({rangeOf(*use.definition), name});
  outcome.edits.push_back(
      insertAt(user.statement().offset(),
               applyEdits(definer.statement().head->code(), edits,
                          definer.statement().offset()) +
                   user.text().lineBreakAndIndent()));
  outcome.edits.push_back({rangeOf(use), name});
  ++outcome.places;
  write(user, user.typeRangeOf(use), use.type, type);
}

void TypePropagator::carry(Value value, Type type) {
  if (assign(value, type))
    spread(value);
}

/// Gives `receivers` the new types of the op's last operands, provided that
/// they have the old ones.
void TypePropagator::handOver(ValueRange receivers, ArrayRef<Type> before,
                              ArrayRef<Type> after) {
  if (!llvm::equal(receivers.getTypes(), before.take_back(receivers.size())))
    return;
  for (auto [value, type] :
       llvm::zip(receivers, after.take_back(receivers.size())))
    if (value.getType() != type)
      carry(value, type);
}

void TypePropagator::followTerminator(Operation *op, ArrayRef<Type> before,
                                      ArrayRef<Type> after) {
  Operation *parent = op->getParentOp();
  Piece *owner = parent ? pieceOf(part, parent) : nullptr;
  if (!owner || owner->op() != parent)
    return;
  FunctionType function = functionTypeOf(parent);
  if (!function) {
    handOver(parent->getResults(), before, after);
    return;
  }

  OpContext ctx(*owner);
  std::optional<SignatureText> signature = functionSignature(ctx.text());
  if (!signature || signature->results.size() != after.size() ||
      function.getNumResults() != after.size())
    return;
  std::vector<Piece *> mentions;
  if (owner->extras)
    mentions = findMentions(part, owner->extras->symbol);
  for (auto [index, type] : llvm::enumerate(after)) {
    if (type == before[index] || type == function.getResult(index))
      continue;
    write(ctx, signature->results[index], function.getResult(index), type);
    for (const Piece *mention : mentions)
      if (Operation *call = mention->op())
        if (call->hasAttr("callee") && call->getNumResults() == after.size())
          carry(call->getResult(index), type);
  }
}

void TypePropagator::follow(Piece &piece) {
  Operation *op = piece.op();
  if (!op || op->getNumOperands() == 0)
    return;
  followed.insert(&piece);
  SmallVector<Type> before(op->getOperandTypes());
  SmallVector<Type> after = before;
  for (const Use &use : piece.uses) {
    if (!use.operand || use.operand->getOwner() != op)
      continue;
    unsigned index = use.operand->getOperandNumber();
    before[index] = use.type;
    after[index] = changedUses.lookup_or(&use, use.type);
  }
  if (op->getNumSuccessors() == 1) {
    handOver(op->getSuccessor(0)->getArguments(), before, after);
    return;
  }
  if (op->getNumResults() == 0) {
    if (op->mightHaveTrait<OpTrait::IsTerminator>() && !op->getNextNode() &&
        op->getNumSuccessors() == 0)
      followTerminator(op, before, after);
    return;
  }
  if (isa<LoopLikeOpInterface>(op) && op->getNumRegions() == 1 &&
      op->getRegion(0).getNumArguments() >= op->getNumResults()) {
    handOver(op->getRegion(0).getArguments().take_back(op->getNumResults()),
             before, after);
    handOver(op->getResults(), before, after);
    return;
  }
  for (const NewType &change : consequencesOf(OpContext(piece), before, after))
    carry(change.value, change.type);
}

/// A mean over a dimension that has changed must divide by the new count.
void TypePropagator::updateConstants() {
  auto sizesAfter = [&](const Use &use) {
    return sizesOf(changedUses.lookup_or(&use, use.type));
  };
  ConstantEdits constants;
  DerivedConstants derived(constants, sizesAfter);
  llvm::SetVector<Piece *> used;
  for (Piece *piece : followed) {
    derived.visit(*piece);
    DerivedConstants::gatherConstants(*piece, used);
  }
  for (const Doubt &doubt : derived.finish(used.getArrayRef()))
    outcome.doubtedConstants.push_back(
        doubt.statement->piece->definitions.front().name.str());
  outcome.risky |= !outcome.doubtedConstants.empty();
  constants.finish(outcome.edits);
}

std::optional<Retyping> TypePropagator::finish() {
  while (!pending.empty() && !failed && outcome.places < limit)
    follow(*pending.extract(pending.begin()).mapped());
  if (!failed && outcome.places < limit)
    updateConstants();
  if (failed || !normalizeEdits(outcome.edits))
    return std::nullopt;
  return std::move(outcome);
}

} // namespace

std::string Retyping::caveat() const {
  if (doubtedConstants.empty())
    return {};
  return "; then check " +
         (doubtedConstants.size() == 1
              ? doubtedConstants.front()
              : doubtedConstants.front() + " and " +
                    spellCount(std::ssize(doubtedConstants) - 1,
                               "other constant")) +
         ", which may be derived from the old size";
}

std::optional<Retyping> retype(const Part &part, ArrayRef<NewType> changes,
                               unsigned limit) {
  TypePropagator carrier(part, limit);
  for (const NewType &change : changes)
    if (carrier.assign(change.value, change.type))
      carrier.spread(change.value);
  return carrier.finish();
}

std::vector<Edit> retypeValue(const Definition &definition, unsigned number,
                              Type type) {
  Value value = definition.valueAt(number);
  if (!value || !type)
    return {};
  return retype(*definition.piece->part, NewType{value, type})
      .value_or(Retyping())
      .edits;
}

std::vector<Edit> retypeUse(const Use &use, Type type) {
  OpContext ctx(*use.piece);
  std::optional<Range> range = ctx.typeRangeOf(use);
  return range ? changeType(ctx.text(), *range, use.type, type)
               : std::vector<Edit>();
}

Type typeWantedByUses(const OpContext &ctx, unsigned result) {
  Value value = ctx.op()->getResult(result);
  const Definition *definition = definitionOf(ctx.part(), value);
  if (!definition)
    return {};
  llvm::SmallMapVector<Type, unsigned, 4> votes;
  for (const Use *use : definition->uses())
    if (use->operand && use->number == numberWithin(*definition, value))
      ++votes[use->type];
  const auto *winner = llvm::max_element(votes, llvm::less_second());
  return winner == votes.end() || winner->first == value.getType()
             ? Type()
             : winner->first;
}

} // namespace mlird
