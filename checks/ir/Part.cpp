// Reading and linking. PartChecks.cpp has the checking.

#include "checks/ir/Part.h"

#include "checks/ir/Context.h"
#include "checks/ir/Module.h"
#include "checks/ir/ParallelRead.h"
#include "checks/ir/Reader.h"
#include "checks/ir/Shell.h"
#include "checks/syntax/Position.h"

namespace mlird {
namespace {

template <typename Set>
void eraseFrom(llvm::StringMap<Set> &sets, StringRef name, Piece &piece) {
  auto entry = sets.find(name);
  if (entry != sets.end() && entry->second.erase(&piece) &&
      entry->second.empty())
    sets.erase(entry);
}

} // namespace

Part::Part(Body &root, const Outline &outline, std::shared_ptr<Context> context)
    : root(root), text(outline), ownContext(std::move(context)),
      ir(std::make_unique<Module>(ownContext->mlir())) {
  scopeOf(root).describeOwner(ownContext->mlir());
}

Part::~Part() {
  for (const std::unique_ptr<Piece> &piece : pieces) {
    piece->statement->piece = nullptr;
    for (Use &use : piece->uses)
      if (use.operand)
        use.operand->drop();
    if (mlir::Operation *branch = branchOf(*piece))
      for (mlir::BlockOperand &successor : branch->getBlockOperands())
        successor.drop();
  }
  for (const std::unique_ptr<Piece> &piece : pieces)
    ir->remove(*piece);
  for (auto &[scope, owned] : scopes) {
    if (scope->body)
      scope->body->scope = nullptr;
    if (scope->parent)
      delete scope->block;
  }
}

void Part::retire(Piece &piece) {
  for (Definition &definition : piece.definitions) {
    while (definition.firstUse)
      unbindLater(*definition.firstUse->piece);
    nameTable.withdraw(definition);
  }
  unbindLater(piece);
  unenroll(piece);
  ir->remove(piece);
  touched.insert(piece.scope);
  std::exchange(piece.statement, nullptr)->piece = nullptr;
  pieces.back()->index = piece.index;
  std::swap(pieces[piece.index], pieces.back());
  retired.push_back(std::move(pieces.back()));
  pieces.pop_back();
}

void Part::retire(Scope &scope) {
  std::exchange(scope.body, nullptr)->scope = nullptr;
  touched.erase(&scope);
  if (!scope.parent)
    return;
  delete scope.block;
  scopes.erase(&scope);
}

/// Leaves the piece without operands, until the next update binds its names.
void Part::unbindLater(Piece &piece) {
  if ((piece.queued & Binding) != 0)
    return;
  piece.queued |= Binding;
  unbound.push_back(&piece);
  for (Use &use : piece.uses) {
    nameTable.unbind(use);
    if (use.operand)
      use.operand->drop();
  }
  if (mlir::Operation *branch = branchOf(piece))
    for (mlir::BlockOperand &successor : branch->getBlockOperands())
      successor.drop();
}

void Part::update(ArrayRef<Statement *> admitted,
                  std::vector<Piece *> *checked) {
  bool isFirstUpdate = pieces.empty();
  groups.clear();
  std::vector<Piece *> fresh = createPieces(admitted);
  readPieces(fresh);
  link(fresh, isFirstUpdate);
  if (!isFirstUpdate) {
    queueConsequences(fresh);
    ownContext->reader(0).trim();
  }
  touched.clear();
  changedSymbols.clear();
  renamedOwners.clear();
  retired.clear();
  check(checked);
}

Scope &Part::scopeOf(Body &body) {
  if (body.scope)
    return *body.scope;
  auto scope = std::make_unique<Scope>();
  scope->body = &body;
  scope->part = this;
  scope->parent = body.owner ? body.owner->parent->scope : nullptr;
  scope->block = body.owner ? new mlir::Block : ir->topLevel();
  body.scope = scope.get();
  scopes[body.scope] = std::move(scope);
  return *body.scope;
}

/// For the admitted statements, and for those whose reading depends on them.
std::vector<Piece *> Part::createPieces(ArrayRef<Statement *> admitted) {
  OrderedQueue<Statement> pending;
  for (Statement *statement : admitted) {
    pending.push(statement->offset(), statement);
    if (Scope *scope = statement->parent->scope; scope && !scope->wasBlock)
      touched.insert(scope);
  }
  auto readAgain = [&](Piece &piece) {
    Statement *statement = piece.statement;
    retire(piece);
    pending.push(statement->offset(), statement);
  };
  // A statement before a region's first label makes one more block.
  for (Scope *scope : llvm::to_vector(touched))
    if (Statement *owner = scope->body->owner;
        owner && owner->piece && scope->wasBlock != isBlock(*scope->body))
      readAgain(*owner->piece);

  std::vector<Piece *> fresh;
  for (;;) {
    while (!changedAliases.empty()) {
      PieceSet users = mentionsByName.lookup(changedAliases.back());
      changedAliases.pop_back();
      for (Piece *user : users)
        readAgain(*user);
    }
    Statement *statement = pending.pop();
    if (!statement)
      break;
    Piece &piece = createPiece(*statement);
    fresh.push_back(&piece);
    if (kindOf(*statement) == StatementKind::Alias) {
      piece.extra().alias = Lexer(statement->head->code()).next().text;
      changedAliases.push_back(piece.extras->alias.str());
    }
    describeScopes(piece, readAgain);
  }
  if (!llvm::is_sorted(fresh, ComesFirst()))
    llvm::sort(fresh, ComesFirst());
  return fresh;
}

Piece &Part::createPiece(Statement &statement) {
  Piece &piece = *pieces.emplace_back(std::make_unique<Piece>());
  piece.index = pieces.size() - 1;
  piece.statement = &statement;
  piece.part = this;
  piece.queued = Binding;
  statement.piece = &piece;
  // A `}` without its first line comes after the statements that it holds.
  SmallVector<Statement *, 0> owners;
  for (Body *body = statement.parent; !body->scope; body = body->owner->parent)
    owners.push_back(body->owner);
  for (Statement *owner : llvm::reverse(owners))
    for (Body *body : owner->bodies)
      scopeOf(*body).describeOwner(ownContext->mlir());
  piece.scope = statement.parent->scope;
  return piece;
}

void Part::describeScopes(Piece &owner, function_ref<void(Piece &)> readAgain) {
  bool renamed = false;
  for (Body *body : owner.statement->bodies) {
    bool existed = body->scope != nullptr;
    Scope &scope = scopeOf(*body);
    Scope before = scope;
    scope.describeOwner(ownContext->mlir());
    touched.insert(&scope);
    renamed |= existed && before.ownerName != scope.ownerName;
    if (!existed || (before.defaultDialect == scope.defaultDialect &&
                     before.defaultIsGuess == scope.defaultIsGuess &&
                     before.holdsSymbols == scope.holdsSymbols))
      continue;
    for (Statement *inner = body->first; inner; inner = inner->next)
      if (Piece *piece = inner->piece;
          piece && piece->enrolled &&
          (piece->hasBareName || !inner->bodies.empty() ||
           countLineBreaks(inner->head->code()) > 0 ||
           piece->reading != Reading::Parsed))
        readAgain(*piece);
  }
  if (renamed)
    renamedOwners.push_back(&owner);
}

void Part::readPieces(ArrayRef<Piece *> fresh) {
  std::vector<Piece *> aliases;
  std::vector<Piece *> others;
  for (Piece *piece : fresh) {
    bool isAlias = piece->extras && !piece->extras->alias.empty();
    (isAlias ? aliases : others).push_back(piece);
    if (isAlias)
      definersByName[piece->extras->alias].insert(piece);
  }
  readAll(*this, aliases, others);
}

void Part::enroll(Piece &piece) {
  piece.enrolled = true;
  piece.sound = piece.reading == Reading::Parsed;
  for (Scope *scope = piece.scope; scope && !piece.sound; scope = scope->parent)
    ++scope->unread;
  if (piece.statement->orphans)
    headlessPieces.insert(&piece);
  if (piece.reading == Reading::Broken)
    brokenPieces.insert(&piece);
  if (!piece.extras)
    return;
  const PieceExtras &extras = *piece.extras;
  for (const std::string &name : extras.mentions)
    mentionsByName[name].insert(&piece);
  for (const DistinctUse &distinct : extras.distincts)
    changedSymbols.push_back(distinct.name);
  if (!extras.symbol.empty()) {
    definersByName[extras.symbol].insert(&piece);
    changedSymbols.push_back(extras.symbol);
  }
  for (const std::string &dialect : extras.unknownDialects) {
    OrderedPieces &users = piecesByUnknownDialect[dialect];
    users.insert(users.end(), &piece);
  }
  if (!extras.uncheckedDialect.empty())
    ++uncheckedCounts[extras.uncheckedDialect];
}

void Part::unenroll(Piece &piece) {
  for (Scope *scope = piece.scope; scope; scope = scope->parent) {
    scope->unread -= piece.reading != Reading::Parsed ? 1 : 0;
    scope->unsound -= piece.countedAsUnsound ? 1 : 0;
  }
  if (piece.worst)
    flaggedPieces[static_cast<size_t>(*piece.worst)].erase(&piece);
  setWatched(piece, false);
  headlessPieces.erase(&piece);
  brokenPieces.erase(&piece);
  if (!piece.extras)
    return;
  const PieceExtras &extras = *piece.extras;
  for (const std::string &name : extras.mentions)
    eraseFrom(mentionsByName, name, piece);
  for (const DistinctUse &distinct : extras.distincts)
    changedSymbols.push_back(distinct.name);
  if (!extras.symbol.empty()) {
    eraseFrom(definersByName, extras.symbol, piece);
    changedSymbols.push_back(extras.symbol);
  }
  if (!extras.alias.empty()) {
    eraseFrom(definersByName, extras.alias, piece);
    changedAliases.push_back(extras.alias.str());
  }
  for (const std::string &dialect : extras.unknownDialects)
    eraseFrom(piecesByUnknownDialect, dialect, piece);
  if (!extras.uncheckedDialect.empty() &&
      --uncheckedCounts[extras.uncheckedDialect] == 0)
    uncheckedCounts.erase(extras.uncheckedDialect);
}

void Part::link(ArrayRef<Piece *> fresh, bool isFirstUpdate) {
  if (isFirstUpdate) {
    nameTable.reserve(fresh.size());
    ir->reserve(fresh.size());
  }
  Scope *lastTouched = nullptr;
  for (Piece *piece : fresh) {
    enroll(*piece);
    ir->place(*piece);
    if (std::exchange(lastTouched, piece->scope) != piece->scope)
      touched.insert(piece->scope);
    for (Definition &definition : piece->definitions)
      nameTable.declare(definition);
  }
  for (Scope *scope : touched)
    ir->settleTerminator(*scope);
  if (!changedSymbols.empty())
    ir->forgetSymbolTables();
  ir->dominance().invalidate();

  std::vector<Piece *> affected;
  nameTable.startNotingChanges();
  nameTable.takeAffected([&](Piece &piece) { affected.push_back(&piece); });
  for (Piece *piece : affected)
    unbindLater(*piece);
  for (Piece *piece : llvm::concat<Piece *const>(fresh, ArrayRef(unbound))) {
    if (!piece->statement)
      continue;
    piece->queued &= ~Binding;
    for (Use &use : piece->uses) {
      nameTable.bind(use);
      ir->connect(use);
    }
    queueEntry(*piece);
  }
  unbound.clear();
}

ArrayRef<Piece *> Part::group(uint64_t fault,
                              function_ref<std::vector<Piece *>()> gather) {
  auto [entry, isNew] = groups.try_emplace(fault >> 1);
  std::vector<Piece *> &members = entry->second;
  if (isNew) {
    members = gather();
    llvm::sort(members, ComesFirst());
    members.erase(llvm::unique(members), members.end());
  }
  return members;
}

} // namespace mlird
