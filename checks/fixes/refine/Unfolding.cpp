// Makes a Model of a function and its callees.

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/fixes/refine/Model.h"
#include "checks/flow/ControlFlow.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"

using namespace mlir;

namespace mlird {
namespace {

/// Calls that each make two calls double the model at every level.
constexpr size_t maxSteps = 2'000'000;
constexpr size_t maxCallDepth = 500;

class Unfolder {
public:
  explicit Unfolder(Model &model) : model(model) {}

  bool unfoldEntry(Piece &function, TypeRange argumentTypes);

private:
  InstanceId unfoldFunction(Piece &function, ArrayRef<NodeId> arguments);
  NodeId define(InstanceId instance, const Definition *definition,
                unsigned number, Type type);
  void defineArguments(InstanceId instance, const Piece &owner);
  void unfoldBodies(InstanceId instance, const Piece &owner);
  void unfoldStatement(InstanceId instance, Piece &piece);
  void addOperands(Step &step);
  void addResults(Step &step, ArrayRef<NodeId> given);
  void addUnreadValues(Step &step);
  void unfoldCall(StepId id, Piece &callee);
  SmallVector<NodeId> handedBack(InstanceId instance, const Piece &terminator);
  SmallVector<NodeId> nodesOf(const Step &step, ValueRange arguments) const;
  void tieAll(ArrayRef<NodeId> left, ArrayRef<NodeId> right, StepId step);
  void tieTuple(StepId id, const OpContext &ctx);
  void tieSuccessors(StepId id);
  void tieBranch(StepId id);
  void tieLoop(StepId id, const LoopView &loop);

  Model &model;
  /// The instances whose calls are being unfolded, and their arguments.
  SmallVector<std::pair<InstanceId, SmallVector<NodeId>>> active;
  /// The calls back into those.
  SmallVector<std::pair<StepId, InstanceId>> recursiveCalls;
  bool isTooLarge = false;
};

bool Unfolder::unfoldEntry(Piece &function, TypeRange argumentTypes) {
  Step header{.piece = &function};
  for (Type type : argumentTypes)
    header.values.push_back(model.addNode(type));
  header.operandCount = header.values.size();
  model.steps.push_back(header);
  unfoldFunction(function, header.values);
  for (auto [call, callee] : recursiveCalls)
    tieAll(model.steps[call].results(), model.instances[callee].results, call);
  return !isTooLarge;
}

InstanceId Unfolder::unfoldFunction(Piece &function,
                                    ArrayRef<NodeId> arguments) {
  InstanceId id = model.instances.size();
  Instance &instance = model.instances.emplace_back();
  instance.function = &function;
  for (const Definition &definition : function.definitions)
    if (auto argument = dyn_cast_if_present<BlockArgument>(definition.value);
        argument && argument.getOwner()->isEntryBlock())
      instance.nodes[{&definition, 0}] = arguments[argument.getArgNumber()];
  active.emplace_back(id, arguments);
  unfoldBodies(id, function);
  active.pop_back();
  for (const Body *body : function.statement->bodies)
    if (const Piece *terminator = findReturn(*body)) {
      SmallVector<NodeId> returned = handedBack(id, *terminator);
      if (instance.results.empty())
        instance.results.assign(returned.begin(), returned.end());
      tieAll(instance.results, returned, model.steps.size() - 1);
    }
  return id;
}

NodeId Unfolder::define(InstanceId instance, const Definition *definition,
                        unsigned number, Type type) {
  if (!definition)
    return model.addNode(type);
  auto [entry, isNew] =
      model.instances[instance].nodes.try_emplace({definition, number});
  if (isNew)
    entry->second = model.addNode(type);
  return entry->second;
}

void Unfolder::defineArguments(InstanceId instance, const Piece &owner) {
  for (const Definition &definition : owner.definitions)
    if (isa_and_present<BlockArgument>(definition.value))
      define(instance, &definition, 0, definition.value.getType());
}

void Unfolder::unfoldBodies(InstanceId instance, const Piece &owner) {
  defineArguments(instance, owner);
  for (const Body *body : owner.statement->bodies)
    for (Statement *inner = body->first; inner && !isTooLarge;
         inner = inner->next)
      unfoldStatement(instance, *inner->piece);
}

void Unfolder::addOperands(Step &step) {
  Operation *op = step.piece->op();
  step.operandCount = op->getNumOperands();
  for (unsigned operand = 0; operand < step.operandCount; ++operand) {
    const Use *use = Model::useOf(step, operand);
    step.values.push_back(
        use ? define(step.instance, use->definition, use->number, use->type)
            : model.addNode(op->getOperand(operand).getType()));
  }
}

/// `given` are the nodes that a callee returns, if the step is a call.
void Unfolder::addResults(Step &step, ArrayRef<NodeId> given) {
  Operation *op = step.piece->op();
  SmallVector<std::pair<const Definition *, unsigned>> names(
      op->getNumResults());
  for (const Definition &definition : step.piece->definitions)
    if (auto first = dyn_cast_if_present<OpResult>(definition.value);
        first && first.getOwner() == op)
      for (unsigned number = 0; number < definition.count; ++number)
        names[first.getResultNumber() + number] = {&definition, number};
  for (auto [result, name] : llvm::zip(op->getResults(), names)) {
    if (given.size() == names.size() && name.first)
      model.instances[step.instance].nodes[name] =
          given[result.getResultNumber()];
    step.values.push_back(
        given.size() == names.size()
            ? given[result.getResultNumber()]
            : define(step.instance, name.first, name.second, result.getType()));
  }
}

/// The results of an op that was not read have the types that their uses give
/// them. If none does, one that writes a single type is taken to keep it.
void Unfolder::addUnreadValues(Step &step) {
  for (const Use &use : step.piece->uses)
    if (std::optional<NodeId> node = model.nodeOf(step.instance, use))
      step.values.push_back(*node);
  step.operandCount = step.values.size();
  for (const Definition &definition : step.piece->definitions) {
    if (definition.region != step.piece->statement->parent->region)
      continue;
    for (unsigned number = 0; number < definition.count; ++number) {
      Type type;
      for (const Use *use = definition.firstUse; use && !type; use = use->next)
        if (use->number == number)
          type = use->type;
      if (!type && step.operandCount > 0 &&
          StatementText(*step.piece->statement).types().size() == 1)
        type = model.nodes[step.values.front()].type;
      step.values.push_back(define(step.instance, &definition, number, type));
    }
  }
}

void Unfolder::unfoldCall(StepId id, Piece &callee) {
  SmallVector<NodeId> arguments(model.steps[id].operands());
  for (const auto &[outer, parameters] : active)
    if (model.instances[outer].function == &callee) {
      tieAll(arguments, parameters, id);
      recursiveCalls.emplace_back(id, outer);
      return addResults(model.steps[id], {});
    }
  isTooLarge |= active.size() >= maxCallDepth;
  InstanceId instance = unfoldFunction(callee, arguments);
  model.steps[id].callee = instance;
  addResults(model.steps[id], model.instances[instance].results);
}

void Unfolder::unfoldStatement(InstanceId instance, Piece &piece) {
  StepId id = model.steps.size();
  isTooLarge |= id >= maxSteps;
  model.steps.push_back({.piece = &piece, .instance = instance});
  model.instances[instance].steps.push_back(id);
  if (!piece.op()) {
    addUnreadValues(model.steps[id]);
    return unfoldBodies(instance, piece);
  }
  OpContext ctx(piece);
  addOperands(model.steps[id]);
  if (Piece *callee = findCallee(ctx))
    return unfoldCall(id, *callee);
  addResults(model.steps[id], {});
  tieTuple(id, ctx);
  if (piece.op()->getNumSuccessors() > 0)
    tieSuccessors(id);
  if (piece.statement->bodies.empty() || isFunction(piece))
    return;
  unfoldBodies(instance, piece);
  if (ctx.model().control == Control::Branch)
    tieBranch(id);
  else if (std::optional<LoopView> loop = viewLoop(ctx))
    tieLoop(id, *loop);
}

SmallVector<NodeId> Unfolder::handedBack(InstanceId instance,
                                         const Piece &terminator) {
  for (StepId id : llvm::reverse(model.instances[instance].steps))
    if (model.steps[id].piece == &terminator)
      return SmallVector<NodeId>(model.steps[id].operands());
  return {};
}

SmallVector<NodeId> Unfolder::nodesOf(const Step &step,
                                      ValueRange arguments) const {
  SmallVector<NodeId> nodes;
  for (Value argument : arguments)
    if (std::optional<NodeId> node = model.nodeOf(step, argument))
      nodes.push_back(*node);
  return nodes;
}

void Unfolder::tieAll(ArrayRef<NodeId> left, ArrayRef<NodeId> right,
                      StepId step) {
  if (left.size() == right.size())
    for (auto [one, other] : llvm::zip(left, right))
      model.tie(one, other, step);
}

void Unfolder::tieTuple(StepId id, const OpContext &ctx) {
  Step &step = model.steps[id];
  StringRef mnemonic = stablehlo::mnemonicOf(ctx.model().name);
  step.passesTuple = mnemonic == "tuple" || mnemonic == "get_tuple_element";
  if (!step.passesTuple || step.results().size() != 1)
    return;
  NodeId result = step.results().front();
  if (mnemonic == "tuple") {
    tieAll(step.operands(), model.nodes[result].members, id);
  } else if (step.operandCount == 1) {
    ArrayRef<NodeId> members = model.nodes[step.values.front()].members;
    Number index = stablehlo::integerOf(ctx.op()->getAttr("index"));
    if (isIndex(index, members.size()))
      model.tie(members[*index], result, id);
  }
}

void Unfolder::tieSuccessors(StepId id) {
  const Step &step = model.steps[id];
  auto branch = dyn_cast<BranchOpInterface>(step.piece->op());
  for (unsigned i = 0; branch && i < step.operandCount; ++i)
    if (std::optional<BlockArgument> argument =
            branch.getSuccessorBlockArgument(i))
      tieAll(step.values[i], nodesOf(step, *argument), id);
}

void Unfolder::tieBranch(StepId id) {
  const Step &step = model.steps[id];
  for (Region &region : step.piece->op()->getRegions()) {
    SmallVector<NodeId> arguments = nodesOf(step, region.getArguments());
    ArrayRef<NodeId> given = step.operands().take_back(arguments.size());
    tieAll(given, arguments, id);
    for (auto [argument, operand] : llvm::zip(arguments, given))
      model.nodes[argument].sameAs = operand;
  }
  for (const Body *body : step.piece->statement->bodies)
    if (const Piece *terminator = findReturn(*body))
      tieAll(handedBack(step.instance, *terminator), step.results(),
             model.steps.size() - 1);
}

void Unfolder::tieLoop(StepId id, const LoopView &loop) {
  const Step &step = model.steps[id];
  SmallVector<NodeId> carried = nodesOf(step, loop.start.arguments);
  ArrayRef<NodeId> starts = step.operands().take_back(carried.size());
  SmallVector<NodeId> repeats = handedBack(step.instance, *loop.repeat.giver);
  SmallVector<NodeId> leaving = carried;
  SmallVector<NodeId> inBody = carried;
  if (loop.proceed) {
    SmallVector<NodeId> tested =
        handedBack(step.instance, *loop.proceed->giver);
    if (tested.size() > 1)
      leaving.assign(tested.begin() + 1, tested.end());
    inBody = nodesOf(step, loop.proceed->arguments);
    tieAll(leaving, inBody, id);
    for (auto [argument, value] : llvm::zip(inBody, leaving))
      model.nodes[argument].sameAs = value;
  }
  tieAll(starts, carried, id);
  tieAll(repeats, carried, model.steps.size() - 1);
  tieAll(leaving, step.results(), id);
  for (auto [argument, start, repeat] : llvm::zip(carried, starts, repeats))
    if (repeat == argument || model.nodes[repeat].sameAs == argument)
      model.nodes[argument].sameAs = start;
}

} // namespace

bool unfold(Model &model, Piece &function, TypeRange argumentTypes) {
  return Unfolder(model).unfoldEntry(function, argumentTypes);
}

} // namespace mlird
