#include "checks/flow/ControlFlow.h"

#include "checks/flow/Symbols.h"
#include "checks/ir/Context.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"
#include "checks/ops/OpProfile.h"

#include "mlir/Interfaces/FunctionInterfaces.h"

namespace mlird {

using namespace mlir;

namespace {

using Facts = SmallVector<Fact, 1>;

/// The one block of each region. Nothing if a region has another number.
std::optional<SmallVector<const Body *, 2>> singleBodies(const Piece &piece) {
  SmallVector<const Body *, 2> bodies;
  for (const Body *body : piece.statement->bodies)
    if (body->scope->block->getParentOp() == piece.op())
      bodies.push_back(body);
  if (bodies.size() != piece.op()->getNumRegions() ||
      !llvm::all_of(piece.op()->getRegions(),
                    std::mem_fn(&Region::hasOneBlock)))
    return std::nullopt;
  return bodies;
}

/// What a terminator's last check stored about an operand, with the sizes of
/// its type. Reading only that makes its owner depend on nothing else.
Fact returned(const Piece &terminator, unsigned operand) {
  Fact fact;
  if (operand < terminator.checks.facts.size())
    fact = terminator.checks.facts[operand];
  if (std::optional<Numbers> written =
          fact.shape ? std::nullopt
                     : sizesOf(terminator.op()->getOperand(operand).getType()))
    fact.shape = toShape(*written);
  return fact;
}

void keepAgreed(std::optional<Shape> &kept, const std::optional<Shape> &other) {
  if (!kept || !other || kept->size() != other->size())
    return kept.reset();
  for (auto [size, rival] : llvm::zip(*kept, *other))
    if (size != rival)
      size = Size();
}

/// What all of an op's bodies agree on about the `count` values that they give
/// back. `leave` says what a size within a body is outside.
Facts joinReturns(const Piece &owner, size_t count,
                  function_ref<Size(Size)> leave) {
  Facts facts;
  for (const Body *body : owner.statement->bodies) {
    const Piece *terminator = findReturn(*body);
    if (!terminator) {
      // A last statement that was not read may return anything.
      if (body->last && !body->last->piece->op())
        return {};
      continue;
    }
    if (terminator->op()->getNumOperands() != count)
      return {};
    for (unsigned i = 0; i < count; ++i) {
      Fact fact = returned(*terminator, i);
      fact.transform(leave);
      if (facts.size() == i) {
        facts.push_back(std::move(fact));
        continue;
      }
      keepAgreed(facts[i].shape, fact.shape);
      keepAgreed(facts[i].elements, fact.elements);
    }
  }
  return facts;
}

/// What a size within a region of `owner` is outside. The region's symbols are
/// unknown there, unless they are `bound`.
Size leaveRegion(const Piece &owner, const Substitution &bound, Size size) {
  return replaceSymbols(size, [&](Size symbol) {
    return symbolOf(symbol)->depth > owner.statement->parent->depth
               ? bound.translate(symbol)
               : symbol;
  });
}

Facts branchFacts(const OpContext &ctx) {
  Operation *op = ctx.op();
  Substitution bound;
  for (Region &region : op->getRegions()) {
    if (region.empty() || !region.hasOneBlock() ||
        region.getNumArguments() > op->getNumOperands())
      return {};
    // Each arm may use the same names, and so the same symbols.
    Substitution own;
    auto values = op->getOperands().take_back(region.getNumArguments());
    bindArguments(own, ctx.piece(), region.getArguments(), ctx, values);
    if (region.getRegionNumber() == 0)
      bound = std::move(own);
    else if (own != bound)
      bound = {};
  }
  return joinReturns(ctx.piece(), op->getNumResults(), [&](Size size) {
    return leaveRegion(ctx.piece(), bound, size);
  });
}

Facts callFacts(const OpContext &ctx) {
  const Piece *callee =
      ctx.piece().checks.isRecursiveCall ? nullptr : findCallee(ctx);
  if (!callee || callee->checks.facts.size() != ctx.op()->getNumResults())
    return {};
  Substitution bound;
  bindArguments(bound, *callee, callee->op()->getRegion(0).getArguments(), ctx,
                ctx.op()->getOperands());
  Facts facts(ArrayRef(callee->checks.facts));
  for (Fact &fact : facts)
    fact.transform([&](Size size) { return bound.translate(size); });
  return facts;
}

/// Shows a terminator's operands as `returned` does.
class ReturnedFacts : public FactView {
public:
  explicit ReturnedFacts(const Piece &terminator) {
    for (OpOperand &operand : terminator.op()->getOpOperands())
      facts[operand.get()] = returned(terminator, operand.getOperandNumber());
  }
  const Fact *see(Value value, const Fact *stored) override {
    auto found = facts.find(value);
    return found == facts.end() ? stored : &found->second;
  }

private:
  DenseMap<Value, Fact> facts;
};

/// Each symbol of the handover's arguments, with the value that it is given.
SmallVector<std::pair<Size, Size>> handedOver(const Piece &loop,
                                              const Handover &handover,
                                              const OpContext &giver) {
  SmallVector<std::pair<Size, Size>> pairs;
  for (auto [argument, value] : llvm::zip(handover.arguments, handover.values))
    if (const Fact *fact = storedFact(loop, argument))
      for (auto [symbol, given] :
           llvm::zip(entriesOf(*fact), entriesLike(*fact, giver, value)))
        if (symbol.isSymbolic())
          pairs.emplace_back(symbol, given);
  return pairs;
}

SmallVector<std::pair<Size, Size>> handedBack(const Piece &loop,
                                              const Handover &handover) {
  ReturnedFacts view(*handover.giver);
  return handedOver(loop, handover, OpContext(*handover.giver, &view));
}

Facts loopFacts(const OpContext &ctx) {
  std::optional<LoopView> loop = viewLoop(ctx);
  if (!loop)
    return {};
  const Piece &piece = ctx.piece();
  Substitution invariants = findInvariants(ctx, *loop, {});
  Facts facts;
  for (auto [i, value] : llvm::enumerate(loop->results)) {
    const Fact *own = storedFact(piece, value);
    bool isForwarded =
        loop->proceed && loop->proceed->giver->op()->getNumOperands() > 1;
    facts.push_back(isForwarded ? returned(*loop->proceed->giver, i + 1)
                    : own       ? *own
                                : Fact());
    facts.back().transform(
        [&](Size size) { return leaveRegion(piece, invariants, size); });
  }
  return facts;
}

} // namespace

bool isFunction(const Piece &piece) {
  return !piece.statement->bodies.empty() &&
         isa_and_present<FunctionOpInterface>(piece.op());
}

Piece *functionAround(const Scope &scope) {
  const Scope &outermost = outermostInModule(scope);
  return outermost.holdsSymbols ? nullptr : outermost.body->owner->piece;
}

Piece *findCallee(const OpContext &call) {
  Operation *op = call.op();
  auto symbol = call.model().control == Control::Call
                    ? op->getAttrOfType<FlatSymbolRefAttr>(call.model().callee)
                    : nullptr;
  Piece *callee = symbol ? findSymbol(call.part(), *call.statement().parent,
                                      "@" + symbol.getValue().str())
                         : nullptr;
  if (!callee || !isFunction(*callee) || callee->op()->getNumRegions() != 1 ||
      callee->op()->getRegion(0).empty() || !callee->scope->holdsSymbols)
    return nullptr;
  auto type = callee->op()->getAttrOfType<TypeAttr>("function_type");
  auto signature = type ? dyn_cast<FunctionType>(type.getValue()) : nullptr;
  return signature &&
                 llvm::equal(callee->op()->getRegion(0).getArgumentTypes(),
                             op->getOperandTypes()) &&
                 llvm::equal(signature.getResults(), op->getResultTypes())
             ? callee
             : nullptr;
}

Piece *findReturn(const Body &body) {
  Piece *last = body.last ? body.last->piece : nullptr;
  Operation *op = last ? last->op() : nullptr;
  return op && last->ops.size() == 1 && op->getNumSuccessors() == 0 &&
                 op->getNumResults() == 0 &&
                 last->part->context().profileOf(op->getName()).terminator
             ? last
             : nullptr;
}

std::optional<LoopView> viewLoop(const OpContext &ctx) {
  Control control = ctx.model().control;
  if (control != Control::Loop && control != Control::CountedLoop &&
      control != Control::While)
    return std::nullopt;
  Operation *op = ctx.op();
  auto bodies = singleBodies(ctx.piece());
  if (!bodies || bodies->size() != (control == Control::While ? 2U : 1U))
    return std::nullopt;
  Piece *end = findReturn(*bodies->back());
  Piece *test = findReturn(*bodies->front());
  if (!end || !test)
    return std::nullopt;
  ValueRange first = op->getRegion(0).getArguments();
  size_t count = end->op()->getNumOperands();
  if (count > first.size() || count > op->getNumOperands())
    return std::nullopt;
  first = first.take_back(count);
  LoopView loop{{first, &ctx.piece(), op->getOperands().take_back(count)},
                {first, end, end->op()->getOperands()},
                std::nullopt,
                first};
  if (control == Control::While) {
    if (test->op()->getNumOperands() > 1)
      loop.results = test->op()->getOperands().drop_front();
    loop.proceed = {op->getRegion(1).getArguments(), test, loop.results};
    if (loop.proceed->arguments.size() != loop.results.size())
      return std::nullopt;
  }
  if (loop.results.size() != op->getNumResults())
    return std::nullopt;
  return loop;
}

void bindArguments(Substitution &bound, const Piece &owner,
                   ValueRange arguments, const OpContext &giver,
                   ValueRange values) {
  for (auto [symbol, value] :
       handedOver(owner, {arguments, nullptr, values}, giver))
    bound.bind(symbol, value);
}

Substitution findInvariants(const OpContext &ctx, const LoopView &loop,
                            const Substitution &outer) {
  const Piece &piece = ctx.piece();
  auto starts = handedOver(piece, loop.start, ctx);
  auto repeats = handedBack(piece, loop.repeat);
  SmallVector<std::pair<Size, Size>> proceeds;
  if (loop.proceed)
    proceeds = handedBack(piece, *loop.proceed);
  auto evaluate = [&](const Substitution &bound, Size size) {
    return replaceSymbols(size, [&](Size symbol) {
      return symbolOf(symbol)->depth > piece.statement->parent->depth
                 ? bound.translate(symbol)
                 : outer.apply(symbol);
    });
  };

  // Suppose that each symbol keeps its first value, and give up those for which
  // a round disproves that, until none does.
  for (;;) {
    Substitution first;
    for (auto [symbol, value] : starts)
      first.bind(symbol, value);
    // The condition and the body may use the same names, and so the same
    // symbols. One that means two things is unknown.
    Substitution both = first;
    Substitution body = loop.proceed ? Substitution() : first;
    for (auto [symbol, given] : proceeds) {
      Size value = evaluate(first, given);
      body.bind(symbol, value);
      both.bind(symbol, !first.binds(symbol) || first.apply(symbol) == value
                            ? value
                            : Size());
    }
    bool holds = true;
    for (auto [start, repeat] : llvm::zip(starts, repeats))
      if (!start.second.isUnknown() &&
          evaluate(body, repeat.second) != start.second) {
        start.second = Size();
        holds = false;
      }
    if (holds)
      return both;
  }
}

bool handsBack(const OpContext &ctx) {
  const Statement &statement = ctx.statement();
  if (statement.next || !statement.owner() ||
      findReturn(*statement.parent) != &ctx.piece())
    return false;
  Piece &owner = *statement.owner()->piece;
  return isFunction(owner) || OpContext(owner).model().control != Control::None;
}

SmallVector<Fact, 1> inferControlFacts(const OpContext &ctx) {
  switch (ctx.model().control) {
  case Control::Call:
    return callFacts(ctx);
  case Control::Branch:
    return branchFacts(ctx);
  case Control::Loop:
  case Control::CountedLoop:
  case Control::While:
    return loopFacts(ctx);
  case Control::None:
    break;
  }
  Facts facts;
  if (handsBack(ctx)) {
    for (OpOperand &operand : ctx.op()->getOpOperands())
      if (const Fact *fact = ctx.factOf(operand.get())) {
        facts.resize(ctx.op()->getNumOperands());
        facts[operand.getOperandNumber()] = *fact;
      }
  } else if (isFunction(ctx.piece())) {
    ArrayRef<Type> types = cast<FunctionOpInterface>(ctx.op()).getResultTypes();
    if (llvm::any_of(types, takesSymbols))
      facts = joinReturns(ctx.piece(), types.size(),
                          [](Size size) { return size; });
  }
  return facts;
}

} // namespace mlird
