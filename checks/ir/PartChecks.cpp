// Works out which pieces an edit reaches, and checks them. Entry checks run
// down the text, and exit checks, which need an op's regions checked, back up
// it.

#include "checks/ir/Part.h"

#include "checks/ir/Context.h"
#include "checks/ir/Inspection.h"
#include "checks/ir/Module.h"
#include "checks/ir/Site.h"

namespace mlird {
namespace {

/// The outermost statement around `scope` that is no module, as a rule a
/// function. In the body of a module it is the module.
const Statement *unitOf(const Scope &scope) {
  const Scope *outermost = &scope;
  while (!outermost->holdsSymbols && !outermost->parent->holdsSymbols)
    outermost = outermost->parent;
  return outermost->body->owner;
}

std::optional<Severity> worse(std::optional<Severity> left,
                              std::optional<Severity> right) {
  return left && right ? std::min(left, right) : left ? left : right;
}

std::optional<Severity> worstOf(Site &site) {
  std::optional<Severity> worst;
  for (const Diagnostic &diagnostic : site.diagnostics())
    worst = worse(worst, diagnostic.severity);
  return worst;
}

template <typename Visit>
void visitUsers(const Piece &piece, Visit visit) {
  for (const Definition &definition : piece.definitions)
    for (Use *use = definition.firstUse; use; use = use->next)
      visit(*use);
}

} // namespace

void Part::queueConsequences(ArrayRef<Piece *> fresh) {
  // Whether these are rightly placed depends on what follows them.
  auto queueIfItEnds = [&](mlir::Operation *op) {
    if (Piece *piece = op ? ir->pieceOf(op) : nullptr;
        piece && (op->getNumSuccessors() > 0 ||
                  ownContext->profileOf(op->getName()).terminator))
      queueEntry(*piece);
  };
  for (Piece *piece : fresh) {
    if (!piece->ops.empty())
      queueIfItEnds(piece->ops.front()->getPrevNode());
    if (!piece->statement->bodies.empty())
      queueDependents(*piece);
  }
  for (Piece *owner : renamedOwners)
    for (const Body *body : owner->statement->bodies)
      walk(*body, [&](Statement &inner) { queueEntry(*inner.piece); });

  llvm::SmallDenseSet<const Statement *> units;
  for (Scope *scope : touched) {
    if (!scope->block->empty())
      queueIfItEnds(&scope->block->back());
    if (units.insert(unitOf(*scope)).second)
      queueWatchers(unitOf(*scope));
    for (Statement *owner = scope->body->owner; owner; owner = owner->owner())
      queueEntry(*owner->piece);
  }
  llvm::sort(changedSymbols);
  changedSymbols.erase(llvm::unique(changedSymbols), changedSymbols.end());
  for (const std::string &symbol : changedSymbols)
    if (auto users = mentionsByName.find(symbol); users != mentionsByName.end())
      for (Piece *user : users->second)
        queueEntry(*user);
}

/// Queues the statements within `owner` whose checks may look at it.
void Part::queueDependents(const Piece &owner) {
  for (const Body *body : owner.statement->bodies) {
    if (body->scope->ownerName != "func.func")
      walk(*body, [&](Statement &inner) { queueEntry(*inner.piece); });
    else if (body->last)
      queueEntry(*body->last->piece);
  }
  queueWatchers(unitOf(*owner.statement->bodies.front()->scope));
}

void Part::queueWatchers(const Statement *unit) {
  if (auto found = watchers.find(unit); found != watchers.end())
    for (Piece *piece : found->second)
      queueEntry(*piece);
}

void Part::queueEntry(Piece &piece) {
  if ((piece.queued & Entry) == 0)
    entries.push(piece.statement->offset(), &piece);
  piece.queued |= Entry;
}

void Part::queueExit(Piece &piece) {
  for (Statement *statement = piece.statement;
       statement && (statement->piece->queued & Exit) == 0;
       statement = statement->owner()) {
    statement->piece->queued |= Exit;
    exits.push(~statement->offset(), statement->piece);
  }
}

void Part::check(std::vector<Piece *> *checked) {
  while (Piece *piece = entries.pop()) {
    piece->queued &= ~Entry;
    checkEntry(*piece);
    if (checked)
      checked->push_back(piece);
  }
  while (Piece *piece = exits.pop()) {
    piece->queued &= ~Exit;
    checkExit(*piece, checked);
  }
}

void Part::checkEntry(Piece &piece) {
  auto state = [&] {
    return std::tuple(piece.sound, piece.rejected, piece.resultsInDoubt);
  };
  auto before = state();
  // Some verifiers look at the users of a result.
  setSound(piece, piece.reading == Reading::Parsed);
  Site site(piece);
  Verdict verdict = inspectEntry(site);
  setSound(piece, verdict.sound);
  setWatched(piece, verdict.contextual);
  piece.rejected = verdict.rejected;
  piece.resultsInDoubt = verdict.resultsInDoubt;
  piece.worstOnEntry = worstOf(site);

  bool changed = before != state();
  if (changed || !llvm::equal(verdict.facts, piece.facts))
    visitUsers(piece, [&](Use &use) {
      // A use that comes first in the text has a stand-in, whatever happens.
      if (ComesFirst()(&piece, use.piece))
        queueEntry(*use.piece);
    });
  piece.facts.assign(std::make_move_iterator(verdict.facts.begin()),
                     std::make_move_iterator(verdict.facts.end()));
  if (changed && !piece.statement->bodies.empty())
    queueDependents(piece);
  if (changed && piece.extras && !piece.extras->symbol.empty())
    for (Piece *user : mentionsByName[piece.extras->symbol])
      queueExit(*user);
  if (hasExitChecks(piece))
    queueExit(piece);
  else if (Statement *owner = piece.statement->owner())
    queueExit(*owner->piece);
  recount(piece);
}

void Part::checkExit(Piece &piece, std::vector<Piece *> *checked) {
  Site site(piece);
  inspectExit(site);
  piece.worstOnExit = worstOf(site);
  bool changed =
      std::exchange(piece.failedOnExit, site.hasError()) != site.hasError();
  recount(piece);
  if (!checked)
    return;
  checked->push_back(&piece);
  // What its users report of their types depends on this.
  if (changed)
    visitUsers(piece, [&](Use &use) { checked->push_back(use.piece); });
}

void Part::setSound(Piece &piece, bool sound) {
  if (std::exchange(piece.sound, sound) != sound)
    visitUsers(piece, [&](Use &use) { ir->connect(use); });
}

void Part::setWatched(Piece &piece, bool watched) {
  if (piece.watchedUnit) {
    auto found = watchers.find(*piece.watchedUnit);
    if (found->second.erase(&piece) && found->second.empty())
      watchers.erase(found);
    piece.watchedUnit.reset();
  }
  if (!watched)
    return;
  piece.watchedUnit = unitOf(*piece.scope);
  watchers[*piece.watchedUnit].insert(&piece);
}

void Part::recount(Piece &piece) {
  bool unsound = !piece.sound || piece.failedOnExit;
  if (std::exchange(piece.countedAsUnsound, unsound) != unsound)
    for (Scope *scope = piece.scope; scope; scope = scope->parent)
      scope->unsound += unsound ? 1 : -1;

  std::optional<Severity> worst = worse(piece.worstOnEntry, piece.worstOnExit);
  if (worst == piece.worst)
    return;
  if (piece.worst)
    flaggedPieces[static_cast<size_t>(*piece.worst)].erase(&piece);
  piece.worst = worst;
  if (worst) {
    OrderedPieces &flagged = flaggedPieces[static_cast<size_t>(*worst)];
    flagged.insert(flagged.end(), &piece);
  }
}

std::vector<Diagnostic> Part::inspect(Piece &piece, Detail detail) {
  Site site(piece, detail);
  if (piece.worstOnEntry) {
    bool sound = piece.sound;
    setSound(piece, piece.reading == Reading::Parsed);
    inspectEntry(site);
    setSound(piece, sound);
  }
  if (piece.worstOnExit)
    inspectExit(site);
  return std::move(site.diagnostics());
}

} // namespace mlird
