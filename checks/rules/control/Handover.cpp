#include "checks/rules/control/Handover.h"

#include "checks/ir/MlirError.h"
#include "checks/ir/Module.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ir/Scope.h"
#include "checks/ops/Destinations.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "mlir/Interfaces/LoopLikeInterface.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace mlird {

namespace {

std::string quotedName(const OpContext &ctx) {
  return ("'" + ctx.text().opName() + "'").str();
}

/// Whether the op has the operands, regions and successors that its interfaces
/// take for granted. Its own parser sees to that, but the generic one does not.
bool hasItsStructure(const OpContext &ctx) {
  return !ctx.text().isGeneric() || !captureFirstError([&] {
    (void)ctx.op()->getName().verifyInvariants(ctx.op());
  });
}

const Body *bodyOf(const OpContext &owner, Block *block) {
  for (const Body *body : owner.statement().bodies)
    if (body->scope->block == block)
      return body;
  return nullptr;
}

Range placeOfValue(const OpContext &owner, Value value) {
  if (auto result = dyn_cast<OpResult>(value))
    return owner.resultTypeRange(result.getResultNumber())
        .value_or(owner.opNameRange());
  const Definition *definition = owner.definitionOf(value);
  return definition
             ? owner.typeRangeOf(*definition, 0).value_or(rangeOf(*definition))
             : owner.opNameRange();
}

/// The results or block arguments `values` of `owner`.
Receiver receiverOf(const OpContext &owner, const llvm::Twine &phrase,
                    ValueRange values) {
  Receiver receiver{phrase.str(), owner.opNameRange()};
  for (Value value : values)
    receiver.slots.push_back(
        {value.getType(), value, placeOfValue(owner, value)});
  return receiver;
}

/// The inputs or the results in a function's header.
Receiver receiverOf(FunctionOpInterface function, const OpContext &header,
                    bool results) {
  std::optional<Token> name = header.text().leadingSymbol();
  Receiver receiver{"@" + function.getName().str() +
                        (results ? " returns" : " takes"),
                    name ? name->range() : header.opNameRange()};
  ArrayRef<Type> types =
      results ? function.getResultTypes() : function.getArgumentTypes();
  SignatureText signature =
      header.text().isGeneric()
          ? SignatureText()
          : header.text().signature().value_or(SignatureText());
  ArrayRef<Range> written = results ? signature.results : signature.inputs;
  for (auto [i, type] : llvm::enumerate(types)) {
    bool isArgument =
        !results && i < function.getFunctionBody().getNumArguments();
    receiver.slots.push_back(
        {type, isArgument ? function.getFunctionBody().getArgument(i) : Value(),
         written.size() == types.size() ? written[i] : receiver.place});
  }
  if (results && !header.text().isGeneric())
    receiver.function = &header.piece();
  return receiver;
}

/// The element types of operands of a structured op.
Receiver elementsOf(const OpContext &owner, const llvm::Twine &phrase,
                    MutableArrayRef<OpOperand> operands) {
  Receiver receiver{phrase.str(), owner.opNameRange()};
  for (OpOperand &operand : operands) {
    Type type = operand.get().getType();
    std::optional<Range> written =
        owner.operandTypeRange(operand.getOperandNumber());
    receiver.slots.push_back(
        {isa<VectorType>(type) ? type : elementTypeOf(type),
         {},
         written ? owner.text().elementType(*written)
                 : owner.operandRange(operand.getOperandNumber())});
  }
  return receiver;
}

Receiver receiverOf(const OpContext &owner, const RegionSuccessor &successor) {
  ValueRange inputs = successor.getSuccessorInputs();
  if (successor.isParent())
    return receiverOf(owner, quotedName(owner) + " gives", inputs);
  bool carries = isa<LoopLikeOpInterface>(owner.op()) &&
                 successor.getSuccessor()->getRegionNumber() == 0;
  return receiverOf(
      owner, carries ? "the loop carries" : "the next region takes", inputs);
}

/// Whether the op ends an iteration, and has a region to reduce each operand.
bool combinesOperands(Operation *op) {
  return op->hasTrait<OpTrait::IsTerminator>() &&
         op->getNumRegions() == op->getNumOperands();
}

OperandList listOf(OperandRange operands) {
  return {operands.empty() ? 0 : operands.getBeginOperandIndex(),
          static_cast<unsigned>(operands.size())};
}

class Finder {
public:
  explicit Finder(const OpContext &ctx) : ctx(ctx), op(ctx.op()) {}

  Mismatches run() {
    const Statement *owner = ctx.statement().owner();
    if (owner && owner->piece->checks.isValidOnEntry() && !op->getNextNode() &&
        op->getParentOp() == owner->piece->op())
      checkReturn(OpContext(*owner->piece), op);
    if (!hasItsStructure(ctx))
      return std::move(found);
    if (auto branch = dyn_cast<BranchOpInterface>(op))
      checkBranch(branch);
    if (auto call = dyn_cast<CallOpInterface>(op))
      checkCall(call);
    checkDestinations();
    checkBodyArguments();
    if (answersForTerminators())
      for (const Body *body : ctx.statement().bodies)
        if (Block *block = body->scope->block;
            block->getParentOp() == op && !block->empty())
          checkReturn(ctx, &block->back());
    blameCommonReceiver();
    return std::move(found);
  }

private:
  using TypeTest = function_ref<bool(Type, Type)>;

  /// Most returns are verified by themselves, and have reported their own
  /// fault. A few dialects leave that to the function.
  bool answersForTerminators() const {
    auto function = dyn_cast<FunctionOpInterface>(op);
    return !function || captureFirstError([&] { (void)function.verifyBody(); });
  }

  static bool agree(TypeRange given, const Receiver &receiver,
                    TypeTest compatible = nullptr) {
    return llvm::equal(given, receiver.types(), [&](Type left, Type right) {
      return left == right || (compatible && compatible(left, right));
    });
  }

  void add(const OpContext &owner, Operation *sender, OperandList list,
           Receiver receiver, TypeTest compatible = nullptr) {
    SmallVector<Type> passed(
        sender->getOperands().slice(list.first, list.count).getTypes());
    // Where the op accepts another type, that is what it expects.
    for (auto [type, slot] : llvm::zip(passed, receiver.slots))
      if (compatible && compatible(type, slot.type))
        slot.type = type;
    Piece *piece = ctx.part().module().pieceOf(sender);
    const Body *body =
        piece ? piece->statement->parent : bodyOf(owner, sender->getBlock());
    if (!agree(passed, receiver, compatible) &&
        (piece ? piece->op() == sender : body != nullptr))
      found.handovers.push_back(
          {piece, body, list, std::move(passed), std::move(receiver)});
  }

  void declare(ValueRange values, const Body *body, Receiver model) {
    if (!agree(values.getTypes(), model))
      found.declarations.push_back(
          {llvm::to_vector(values), body, std::move(model)});
  }

  void checkReturn(const OpContext &owner, Operation *terminator) {
    if (!terminator->hasTrait<OpTrait::IsTerminator>() ||
        terminator->getNumSuccessors() > 0)
      return;
    auto parent = dyn_cast<RegionBranchOpInterface>(owner.op());
    auto branch = dyn_cast<RegionBranchTerminatorOpInterface>(terminator);
    // A terminator that is not the op's own may itself be the fault.
    const Body *body = bodyOf(owner, terminator->getBlock());
    Operation *implied = body ? body->scope->impliedTerminator : nullptr;
    if (terminator->getDialect() != owner.op()->getDialect() ||
        (implied && implied->getName() != terminator->getName()))
      return;
    if (parent && branch)
      return checkRegionBranch(owner, parent, branch);
    // Not every function's return is marked as one.
    bool returns =
        isa<FunctionOpInterface>(owner.op()) &&
        (branch || terminator->getName().stripDialect().starts_with_insensitive(
                       "return"));
    bool endsIteration = branch && isa<LoopLikeOpInterface>(owner.op());
    if (returns || endsIteration || combinesOperands(owner.op()) ||
        owner.model().has(OpTraits::HasArgumentPerOperand) ||
        owner.model().has(OpTraits::YieldsElement))
      add(owner, terminator, listOf(terminator->getOperands()),
          receiverOfTerminators(owner, *terminator->getParentRegion()));
  }

  void checkRegionBranch(const OpContext &owner, RegionBranchOpInterface parent,
                         RegionBranchTerminatorOpInterface terminator) {
    Piece *piece = ctx.part().module().pieceOf(terminator);
    // An op that combines values in regions of its own passes none on.
    if (terminator->getNumRegions() > 0 ||
        (piece && (!piece->op() || !hasItsStructure(OpContext(*piece)))))
      return;
    SmallVector<RegionSuccessor> successors;
    parent.getSuccessorRegions(RegionBranchPoint(terminator), successors);
    auto compatible = [&](Type left, Type right) {
      return parent.areTypesCompatible(left, right);
    };
    auto fits = [&](const RegionSuccessor &successor) {
      return agree(terminator.getSuccessorOperands(successor).getTypes(),
                   receiverOf(owner, successor), compatible);
    };
    const RegionSuccessor *odd = llvm::find_if_not(successors, fits);
    if (odd == successors.end())
      return;
    OperandRange passed = terminator.getSuccessorOperands(*odd);
    if (!piece || &owner != &ctx || llvm::none_of(successors, fits))
      return add(owner, terminator, listOf(passed), receiverOf(owner, *odd),
                 compatible);
    // The terminator suits another successor, so this one is at fault.
    declare(odd->getSuccessorInputs(),
            odd->isParent() ? nullptr
                            : bodyOf(ctx, &odd->getSuccessor()->front()),
            passedBy(OpContext(*piece), listOf(passed)));
  }

  static Receiver passedBy(const OpContext &sender, OperandList list) {
    Receiver model{quotedName(sender) + " passes", rangeOf(sender, list)};
    for (unsigned operand = list.first; operand < list.first + list.count;
         ++operand)
      model.slots.push_back({sender.op()->getOperand(operand).getType(),
                             {},
                             sender.operandRange(operand)});
    return model;
  }

  /// If all arms of a branch yield the same, its results are the one fault.
  void blameCommonReceiver() {
    ArrayRef<Handover> all = found.handovers;
    if (all.size() < 2 || all.size() != op->getNumRegions() ||
        isa<LoopLikeOpInterface>(op) ||
        llvm::any_of(all, [&](const Handover &other) {
          return !other.sender || other.passed != all.front().passed;
        }))
      return;
    Receiver model = passedBy(OpContext(*all.front().sender), all.front().list);
    model.phrase = "each region yields";
    found.handovers.clear();
    declare(op->getResults(), nullptr, std::move(model));
  }

  void checkBranch(BranchOpInterface branch) {
    const Statement *owner = ctx.statement().owner();
    for (const Use &use : ctx.piece().uses) {
      if (!owner || !use.isBlock() || !use.definition ||
          use.number >= op->getNumSuccessors() || !owner->piece->op())
        continue;
      SuccessorOperands operands = branch.getSuccessorOperands(use.number);
      Block::BlockArgListType arguments =
          op->getSuccessor(use.number)->getArguments();
      if (operands.getProducedOperandCount() > arguments.size())
        continue;
      Receiver receiver =
          receiverOf(OpContext(*owner->piece), use.name + " takes",
                     arguments.drop_front(operands.getProducedOperandCount()));
      receiver.place = rangeOf(*use.definition);
      OperandList list = listOf(operands.getForwardedOperands());
      list.successor = use.number;
      add(ctx, op, list, std::move(receiver), [&](Type left, Type right) {
        return branch.areTypesCompatible(left, right);
      });
    }
  }

  void checkCall(CallOpInterface call) {
    if (!ctx.piece().checks.isValidOnEntry())
      return;
    auto callee = dyn_cast_if_present<FunctionOpInterface>(
        call.resolveCallableInTable(&ctx.part().module().symbolTables()));
    Piece *piece = callee ? ctx.part().module().pieceOf(callee) : nullptr;
    if (!piece || !piece->checks.isValidOnEntry())
      return;
    OpContext header(*piece);
    OperandList list = listOf(call.getArgOperands());
    // A variadic function takes further arguments of any type.
    if (op->hasAttr("var_callee_type"))
      list.count = std::min(list.count, callee.getNumArguments());
    add(ctx, op, list, receiverOf(callee, header, /*results=*/false));
    // A call of another dialect may give a token, or wrap what is returned.
    if (callee->getDialect() == op->getDialect())
      declare(op->getResults(), nullptr,
              receiverOf(callee, header, /*results=*/true));
  }

  void checkDestinations() {
    MutableArrayRef<OpOperand> destinations = destinationsOf(op);
    if (destinations.empty())
      return;
    Receiver model{"the destinations call for",
                   ctx.operandRange(destinations.front().getOperandNumber())};
    for (OpOperand &operand : destinations)
      if (unsigned number = operand.getOperandNumber();
          isa<TensorType>(operand.get().getType()))
        model.slots.push_back(
            {operand.get().getType(),
             {},
             ctx.operandTypeRange(number).value_or(ctx.operandRange(number))});
    if (destinations.size() == 1)
      model.phrase = (ctx.operandName(destinations.front().getOperandNumber()) +
                      " calls for")
                         .str();
    declare(op->getResults(), nullptr, std::move(model));
  }

  void checkBodyArguments() {
    if (op->getNumRegions() != 1 || op->getRegion(0).empty())
      return;
    Block &entry = op->getRegion(0).front();
    const Body *body = bodyOf(ctx, &entry);
    if (!body)
      return;
    if (ctx.model().has(OpTraits::HasArgumentPerOperand))
      declare(entry.getArguments(), body,
              elementsOf(ctx, "the operands call for", op->getOpOperands()));
    if (!ctx.model().has(OpTraits::BodyTakesIndices) ||
        op->getNumResults() != 1)
      return;
    Receiver model{"the result's dimensions call for",
                   placeOfValue(ctx, op->getResult(0))};
    model.slots.assign(
        sizesOf(op->getResult(0).getType()).value_or(Numbers()).size(),
        {IndexType::get(op->getContext()), {}, model.place});
    declare(entry.getArguments(), body, std::move(model));
  }

  const OpContext &ctx;
  Operation *op;
  Mismatches found;
};

} // namespace

SmallVector<Type> Receiver::types() const {
  return llvm::map_to_vector(slots, [](const Slot &slot) { return slot.type; });
}

Mismatches findMismatches(const OpContext &ctx) { return Finder(ctx).run(); }

Receiver receiverOfTerminators(const OpContext &owner, Region &region) {
  Operation *op = owner.op();
  if (auto function = dyn_cast<FunctionOpInterface>(op))
    return receiverOf(function, owner, /*results=*/true);
  if (owner.model().has(OpTraits::HasArgumentPerOperand))
    return elementsOf(owner, "the outputs take", destinationsOf(op));
  if (combinesOperands(op)) {
    Receiver combined{"the reduction takes", owner.opNameRange()};
    unsigned operand = region.getRegionNumber();
    combined.slots.push_back(
        {op->getOperand(operand).getType(), {}, owner.operandRange(operand)});
    return combined;
  }
  Receiver receiver =
      receiverOf(owner, quotedName(owner) + " gives", op->getResults());
  if (owner.model().has(OpTraits::YieldsElement)) {
    receiver.phrase = "an element of the result takes";
    for (Receiver::Slot &slot : receiver.slots)
      slot = {
          elementTypeOf(slot.type), {}, owner.text().elementType(slot.place)};
  }
  // A loop with a condition may carry other values than it gives.
  if (auto loop = dyn_cast<LoopLikeOpInterface>(op);
      loop && region.getRegionNumber() > 0)
    return receiverOf(owner, "the loop carries", loop.getRegionIterArgs());
  return receiver;
}

std::string terminatorName(const Body &body) {
  if (Operation *implied = body.scope->impliedTerminator)
    return implied->getName().getStringRef().str();
  Operation *owner = body.scope->block->getParentOp();
  if (!owner)
    return {};
  StringRef dialect = owner->getName().getDialectNamespace();
  // The first region of a loop with two decides whether to go on.
  bool decides = isa<LoopLikeOpInterface>(owner) &&
                 owner->getNumRegions() == 2 &&
                 body.scope->block->getParent()->getRegionNumber() == 0;
  std::string customary[] = {
      decides ? (dialect + ".condition").str() : "",
      (owner->getName().getStringRef() + ".return").str(),
      (dialect + (isa<FunctionOpInterface>(owner) ? ".return" : ".yield"))
          .str(),
      (dialect + ".terminator").str()};
  for (StringRef name : customary)
    if (owner->getContext()->isOperationRegistered(name))
      return (dialect == body.scope->defaultDialect ? name.split('.').second
                                                    : name)
          .str();
  return {};
}

} // namespace mlird
