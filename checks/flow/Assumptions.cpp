#include "checks/flow/Assumptions.h"

#include "checks/flow/ControlFlow.h"
#include "checks/flow/Symbols.h"
#include "checks/ir/Names.h"
#include "checks/ir/Part.h"

#include "mlir/IR/Operation.h"

namespace mlird {

using namespace mlir;

namespace {

/// JAX's entry point makes its call after a few ops for each argument.
constexpr unsigned maxStatementsBeforeNames = 512;

/// The sizes and elements of a function's arguments, as `passedBy` lists them.
Shape parametersOf(const Piece &function) {
  Shape entries;
  for (Value argument : function.op()->getRegion(0).getArguments())
    if (const Fact *fact = storedFact(function, argument))
      entries.append(entriesOf(*fact));
  return entries;
}

Shape argumentsOf(const OpContext &call, const Piece &callee) {
  Shape entries;
  for (auto [argument, operand] : llvm::zip(
           callee.op()->getRegion(0).getArguments(), call.op()->getOperands()))
    if (const Fact *fact = storedFact(callee, argument))
      entries.append(entriesLike(*fact, call, operand));
  return entries;
}

Size changeSymbol(Size size, function_ref<void(Symbol &)> change) {
  Symbol symbol = *symbolOf(size);
  change(symbol);
  return size.expression()->pool->symbol(std::move(symbol));
}

/// The names that a function's callees give its sizes.
Substitution findNames(const Scope &scope) {
  Substitution names;
  const Piece *function = functionAround(scope);
  const Statement *statement =
      function ? function->statement->bodies.back()->first : nullptr;
  for (unsigned left = maxStatementsBeforeNames; statement && left > 0;
       statement = statement->next, --left) {
    OpContext call(*statement->piece);
    const Piece *callee = findCallee(call);
    if (!callee)
      continue;
    for (auto [parameter, value] :
         llvm::zip(parametersOf(*callee), argumentsOf(call, *callee))) {
      const Symbol *name = symbolOf(parameter);
      if (name && isNamedByFile(*name) && symbolOf(value) &&
          !isNamedByFile(*symbolOf(value)) && !names.binds(value))
        names.bind(value, changeSymbol(value, [&](Symbol &symbol) {
                     symbol.name = name->name;
                     symbol.ordinal = name->ordinal;
                   }));
    }
    break;
  }
  return names;
}

const Fact *
changedFact(llvm::SmallDenseMap<const Fact *, std::unique_ptr<Fact>> &seen,
            const Fact &stored, function_ref<Size(Size)> change) {
  std::unique_ptr<Fact> &fact = seen[&stored];
  if (!fact) {
    fact = std::make_unique<Fact>(stored);
    fact->transform(change);
    // A size that comes out negative is the fault of the op that gives it.
    if (fact->shape)
      for (Size &size : *fact->shape)
        size = size.isNegative() ? Size() : size;
  }
  return fact.get();
}

/// Whether the loop's body runs at least once.
bool isEntered(const OpContext &ctx, const LoopView &loop, const Scope &outer) {
  auto scalar = [](const OpContext &user, unsigned operand) {
    std::optional<Shape> elements =
        operand < user.op()->getNumOperands()
            ? user.symbolicElementsOf(user.op()->getOperand(operand))
            : std::nullopt;
    return elements && elements->size() == 1 ? elements->front() : Size();
  };
  if (ctx.model().control == Control::CountedLoop)
    return isLess(scalar(ctx, 0), scalar(ctx, 1)) == 1;
  if (!loop.proceed)
    return false;
  ArrayRef<Fact> verdict = loop.proceed->giver->checks.facts;
  if (verdict.empty() || !verdict[0].elements || verdict[0].elements->empty())
    return false;
  Substitution first = outer.assumed;
  bindArguments(first, ctx.piece(), loop.start.arguments, ctx,
                loop.start.values);
  return first.apply(verdict[0].elements->front()) == 1;
}

} // namespace

const Fact *AssumedFacts::see(Value value, const Fact *stored) {
  if (!stored || !stored->hasSymbols())
    return stored;
  if (Operation *op = value.getDefiningOp())
    if (const Piece *definer = pieceOf(*scope.part, op);
        definer && definer->checks.followsAssumedFault)
      return nullptr;
  return changedFact(seen, *stored,
                     [&](Size size) { return scope.assumed.apply(size); });
}

const Fact *ShownFacts::see(Value, const Fact *stored) {
  if (!stored || !stored->hasSymbols())
    return stored;
  if (!names)
    names = findNames(scope);
  return changedFact(seen, *stored, [&](Size size) {
    return names->apply(assumes ? scope.assumed.apply(size) : size);
  });
}

bool isAffectedByAssumptions(const Piece &piece) {
  return llvm::any_of(piece.uses, [&](const Use &use) {
    const Fact *fact =
        use.operand && use.definition
            ? storedFact(*use.definition->piece, use.operand->get())
            : nullptr;
    return fact && fact->hasSymbols() &&
           llvm::any_of(entriesOf(*fact), [&](Size size) {
             return piece.scope->assumed.apply(size) != size;
           });
  });
}

void noteAssumptions(Diagnostic &diagnostic, const Piece &piece) {
  const Piece *function = functionAround(*piece.scope);
  if (!function || !function->extras || piece.scope->isGuarded ||
      function->statement->bodies.back()->scope->assumed.empty())
    return;
  const std::string &symbol = function->extras->symbol;
  std::vector<Piece *> calls = findMentions(*piece.part, symbol);
  llvm::erase(calls, function);
  if (!calls.empty())
    diagnostic.related.push_back(
        {OpContext(*calls.front()).opNameRange(),
         (calls.size() == 1 ? "the only call of " : "every call of ") + symbol +
             " passes these sizes"});
}

Shape passedBy(Piece &call) {
  if (call.scope->isGuarded || call.checks.isRecursiveCall ||
      !call.checks.isValidOnEntry())
    return {};
  AssumedFacts view(*call.scope);
  OpContext ctx(call, &view);
  const Piece *callee = findCallee(ctx);
  if (!callee)
    return {};
  // The callee, this function and its callers may all have values of one name,
  // so each step down the calls makes other symbols.
  Shape passed = argumentsOf(ctx, *callee);
  for (Size &size : passed)
    size = replaceSymbols(size, [&](Size own) {
      return changeSymbol(own, [](Symbol &symbol) {
        size_t value = symbol.name.find('%');
        if (symbol.depth != 0)
          symbol.name.insert(value == std::string::npos ? 0 : value, "caller:");
        symbol.ordinal = (symbol.ordinal * (maxNesting + 2)) + symbol.depth + 1;
        symbol.depth = 0;
      });
    });
  return passed;
}

Substitution agreeOn(const Piece &function, ArrayRef<const Shape *> calls) {
  Shape parameters = parametersOf(function);
  Substitution agreed;
  if (calls.empty() || llvm::any_of(calls, [&](const Shape *passed) {
        return passed->size() != parameters.size();
      }))
    return agreed;
  SmallVector<size_t> order;
  for (bool named : {true, false})
    for (auto [i, parameter] : llvm::enumerate(parameters))
      if (parameter.isSymbolic() &&
          isNamedByFile(*symbolOf(parameter)) == named)
        order.push_back(i);
  auto allPass = [&](size_t i, auto test) {
    return llvm::all_of(
        calls, [&](const Shape *passed) { return test((*passed)[i]); });
  };
  auto ownSymbol = [&](size_t i) {
    return changeSymbol(parameters[i], [&](Symbol &symbol) {
      symbol.isPositive |=
          allPass(i, [](Size size) { return rangeOf(size).low >= 1; });
    });
  };

  // A parameter that each call gives one symbol stands for that symbol.
  std::vector<Substitution> inverses(calls.size());
  for (size_t i : order)
    if (allPass(i, symbolOf) &&
        llvm::none_of(llvm::zip(calls, inverses), [&](const auto &call) {
          return std::get<1>(call).binds((*std::get<0>(call))[i]);
        })) {
      Size own = ownSymbol(i);
      for (auto [passed, inverse] : llvm::zip(calls, inverses))
        inverse.bind((*passed)[i], own);
    }

  SmallVector<size_t> free;
  for (size_t i : order) {
    Size value = inverses[0].apply((*calls[0])[i]);
    for (auto [passed, inverse] : llvm::zip(calls, inverses))
      if (!value.isUnknown() && inverse.apply((*passed)[i]) != value)
        value = Size();
    // Where the calls differ, each may still give two parameters one value.
    if (value.isUnknown() &&
        allPass(i, [](Size size) { return !size.isUnknown(); })) {
      const size_t *twin = llvm::find_if(free, [&](size_t other) {
        return llvm::all_of(calls, [&](const Shape *passed) {
          return (*passed)[i] == (*passed)[other];
        });
      });
      value = ownSymbol(twin == free.end() ? i : *twin);
      if (twin == free.end())
        free.push_back(i);
    }
    if (!value.isUnknown() && value != parameters[i])
      agreed.bind(parameters[i], value);
  }
  return agreed;
}

BodyAssumptions assumeWithin(Piece &owner, const Body &body) {
  const Scope &outer = *owner.scope;
  Block *block = body.scope->block;
  if (body.scope->holdsSymbols)
    return {.isGuarded = false};
  if (!owner.op() || !owner.checks.isValidOnEntry() ||
      block->getParentOp() != owner.op() || !block->isEntryBlock())
    return {};
  AssumedFacts view(outer);
  OpContext ctx(owner, &view);
  if (ctx.model().has(OpTraits::AlwaysRunsBody))
    return {outer.assumed, outer.isGuarded};
  std::optional<LoopView> loop = viewLoop(ctx);
  if (!loop)
    return {};
  bool isCondition =
      loop->proceed && block->getParent()->getRegionNumber() == 0;
  if (!isCondition && !isEntered(ctx, *loop, outer))
    return {findInvariants(OpContext(owner), *loop, {}).withoutUnknowns()};
  Substitution assumed =
      findInvariants(ctx, *loop, outer.assumed).withoutUnknowns();
  assumed.add(outer.assumed);
  return {std::move(assumed), outer.isGuarded};
}

} // namespace mlird
