#include "checks/engine/Scheduler.h"

#include "checks/dialects/OpTables.h"
#include "checks/engine/StatementChecks.h"
#include "checks/flow/ControlFlow.h"
#include "checks/flow/Symbols.h"
#include "checks/ir/Context.h"
#include "checks/ir/Module.h"
#include "checks/ops/OpProfile.h"
#include "checks/ops/RuleContext.h"
#include "checks/ops/ValueLists.h"

namespace mlird {
namespace {

/// The outermost statement around `scope` that is not a module, usually a
/// function. If `scope` is the body of a module, that module.
const Statement *unitOf(const Scope &scope) {
  return outermostInModule(scope).body->owner;
}

std::optional<Severity> worstOf(RuleContext &ctx) {
  std::optional<Severity> worst;
  for (const Diagnostic &diagnostic : ctx.diagnostics())
    worst = CheckResult::worse(worst, diagnostic.severity);
  return worst;
}

template <typename Visit>
void visitUsers(const Piece &piece, Visit visit) {
  for (const Definition &definition : piece.definitions)
    for (Use *use = definition.firstUse; use; use = use->next)
      visit(*use);
}

void countInScopes(Piece &piece, bool notValid) {
  if (std::exchange(piece.schedule.countedAsNotValid, notValid) != notValid)
    for (Scope *scope = piece.scope; scope; scope = scope->parent)
      scope->notValid += notValid ? 1 : -1;
}

} // namespace

void Scheduler::retiring(Piece &piece) {
  countInScopes(piece, false);
  setFlagged(piece, std::nullopt);
  setWatched(piece, false);
  assumptions.noteRetiring(piece);
  calls.remove(piece);
}

void Scheduler::bound(Piece &piece) {
  if (!piece.statement->bodies.empty())
    nameArguments(piece);
  calls.add(piece);
  queueEntry(piece);
}

void Scheduler::queueConsequences(LinkChanges changes) {
  // A terminator or branch must be last in its block, so it is checked again
  // when what follows it changes.
  auto queueIfItEnds = [&](mlir::Operation *op) {
    if (Piece *piece = op ? part.module().pieceOf(op) : nullptr;
        piece && (op->getNumSuccessors() > 0 ||
                  part.context().profileOf(op->getName()).terminator))
      queueEntry(*piece);
  };
  for (Piece *piece : changes.fresh) {
    if (!piece->ops.empty())
      queueIfItEnds(piece->ops.front()->getPrevNode());
    if (!piece->statement->bodies.empty())
      queueDependents(*piece);
  }
  for (Piece *owner : changes.renamedOwners)
    for (const Body *body : owner->statement->bodies)
      walk(*body, [&](Statement &inner) { queueEntry(*inner.piece); });

  llvm::SmallDenseSet<const Statement *> units;
  for (Scope *scope : changes.touched) {
    if (!scope->block->empty())
      queueIfItEnds(&scope->block->back());
    if (units.insert(unitOf(*scope)).second)
      queueWatchers(unitOf(*scope));
    for (Statement *owner = scope->body->owner; owner; owner = owner->owner())
      queueEntry(*owner->piece);
  }
  llvm::sort(changes.symbols);
  changes.symbols.erase(llvm::unique(changes.symbols), changes.symbols.end());
  for (const std::string &symbol : changes.symbols)
    if (auto users = part.mentions().find(symbol);
        users != part.mentions().end())
      for (Piece *user : users->second)
        queueEntry(*user);
}

/// Queues the statements within `owner` whose checks may look at it.
void Scheduler::queueDependents(const Piece &owner) {
  for (const Body *body : owner.statement->bodies) {
    if (!findOpModel(body->scope->ownerName)
             .has(OpTraits::OnlyTerminatorsReadHeader))
      walk(*body, [&](Statement &inner) { queueEntry(*inner.piece); });
    else if (body->last)
      queueEntry(*body->last->piece);
  }
  queueWatchers(unitOf(*owner.statement->bodies.front()->scope));
}

void Scheduler::queueWatchers(const Statement *unit) {
  if (auto found = watchers.find(unit); found != watchers.end())
    for (Piece *piece : found->second)
      queueEntry(*piece);
}

void Scheduler::queueEntry(Piece &piece) {
  if (!piece.schedule.queuedForEntry)
    entries.push(piece.statement->offset(), &piece);
  piece.schedule.queuedForEntry = true;
}

void Scheduler::queueExit(Piece &piece) {
  for (Statement *statement = piece.statement;
       statement && !statement->piece->schedule.queuedForExit;
       statement = statement->owner()) {
    statement->piece->schedule.queuedForExit = true;
    exits.push(~statement->offset(), statement->piece);
  }
}

Piece *Scheduler::nextEntry() {
  while (Piece *piece = entries.pop()) {
    unsigned height =
        calls.empty() ? 0 : calls.heightOf(functionAround(*piece->scope));
    if (height == 0)
      return piece;
    waiting[height].push(piece->statement->offset(), piece);
  }
  for (; !waiting.empty(); waiting.erase(waiting.begin()))
    if (Piece *piece = waiting.begin()->second.pop())
      return piece;
  return nullptr;
}

void Scheduler::run(std::vector<Piece *> *checked) {
  calls.update([&](Piece &call) { queueEntry(call); });
  while (Piece *piece = nextEntry()) {
    piece->schedule.queuedForEntry = false;
    checkEntry(*piece);
    assumptions.noteChecked(*piece);
    if (checked)
      checked->push_back(piece);
  }
  cleanOps = {};
  assumptions.run([&](Piece &piece) {
    recount(piece);
    if (checked)
      checked->push_back(&piece);
  });
  while (Piece *piece = exits.pop()) {
    piece->schedule.queuedForExit = false;
    checkExit(*piece, checked);
  }
}

void Scheduler::checkEntry(Piece &piece) {
  Verdict before = piece.checks.onEntry;
  RuleContext ctx(piece);
  EntryResult result = checkOnEntry(ctx, &cleanOps);
  setEntryVerdict(piece, result.verdict);
  setWatched(piece, result.dependsOnFunction);
  piece.checks.worstOnEntry = worstOf(ctx);

  bool changed = before != result.verdict;
  bool learnt = !llvm::equal(result.facts, piece.checks.facts);
  if (learnt)
    queueReadersOfFacts(piece);
  // The facts of a function are not those of its arguments. The users of a list
  // look through it, at its items.
  if (changed || (learnt && !isFunction(piece)) ||
      ctx.model().kind == OpKind::List)
    visitUsers(piece, [&](Use &use) {
      // A use that precedes its definition always gets a stand-in, so the
      // change cannot affect it.
      if (ComesFirst()(&piece, use.piece))
        queueEntry(*use.piece);
    });
  piece.checks.facts.assign(std::make_move_iterator(result.facts.begin()),
                            std::make_move_iterator(result.facts.end()));
  for (const Use &use : piece.uses)
    if (mayChangeKnownList(use))
      queueEntry(*use.definition->piece);
  if (changed && !piece.statement->bodies.empty())
    queueDependents(piece);
  if (changed && piece.extras && !piece.extras->symbol.empty())
    for (Piece *user : part.mentions().lookup(piece.extras->symbol))
      queueExit(*user);
  if (hasExitChecks(piece))
    queueExit(piece);
  else if (Statement *owner = piece.statement->owner())
    queueExit(*owner->piece);
  recount(piece);
}

/// Queues the calls of a function, or the op around a terminator.
void Scheduler::queueReadersOfFacts(Piece &piece) {
  if (isFunction(piece)) {
    for (Piece *user : part.mentions().lookup(piece.extras->symbol))
      if (calls.contains(*user))
        queueEntry(*user);
  } else if (handsBack(OpContext(piece))) {
    queueEntry(*piece.statement->owner()->piece);
  }
}

void Scheduler::checkExit(Piece &piece, std::vector<Piece *> *checked) {
  RuleContext ctx(piece);
  Verdict verdict = checkOnExit(ctx);
  piece.checks.worstOnExit = worstOf(ctx);
  bool changed = isInvalid(std::exchange(piece.checks.onExit, verdict)) !=
                 isInvalid(verdict);
  recount(piece);
  if (!checked)
    return;
  checked->push_back(&piece);
  // Whether a user reports a type mismatch with this piece's results depends on
  // this verdict.
  if (changed)
    visitUsers(piece, [&](Use &use) { checked->push_back(use.piece); });
}

void Scheduler::setWatched(Piece &piece, bool watched) {
  if (piece.schedule.watchedUnit) {
    auto found = watchers.find(*piece.schedule.watchedUnit);
    if (found->second.erase(&piece) && found->second.empty())
      watchers.erase(found);
    piece.schedule.watchedUnit.reset();
  }
  if (!watched)
    return;
  piece.schedule.watchedUnit = unitOf(*piece.scope);
  watchers[*piece.schedule.watchedUnit].insert(&piece);
}

void Scheduler::setFlagged(Piece &piece, std::optional<Severity> severity) {
  std::optional<Severity> before =
      std::exchange(piece.schedule.flaggedAs, severity);
  if (before == severity)
    return;
  if (before)
    flaggedPieces[static_cast<size_t>(*before)].erase(&piece);
  if (severity) {
    OrderedPieces &flagged = flaggedPieces[static_cast<size_t>(*severity)];
    flagged.insert(flagged.end(), &piece);
  }
}

void Scheduler::recount(Piece &piece) {
  countInScopes(piece, !piece.checks.isValidThroughout());
  setFlagged(piece, piece.checks.worst());
}

} // namespace mlird
