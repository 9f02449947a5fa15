#include "checks/ir/Linker.h"

#include "checks/ir/Context.h"
#include "checks/ir/Module.h"
#include "checks/ir/ParallelRead.h"
#include "checks/ir/ParserInput.h"
#include "checks/ir/Reader.h"
#include "checks/syntax/Position.h"

namespace mlird {

Linker::Linker(Part &part, Body &root, LinkListener &listener)
    : part(part), ir(part.module()), nameTable(part.nameTable),
      listener(listener) {
  scopeOf(root).describeOwner(part.context().mlir());
}

Linker::~Linker() {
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
    ir.remove(*piece);
  for (auto &[scope, owned] : scopes) {
    if (scope->body)
      scope->body->scope = nullptr;
    if (scope->parent)
      delete scope->block;
  }
}

void Linker::retire(Piece &piece) {
  for (Definition &definition : piece.definitions) {
    while (definition.firstUse)
      unbindLater(*definition.firstUse->piece);
    nameTable.withdraw(definition);
  }
  unbindLater(piece);
  listener.retiring(piece);
  part.remove(piece);
  noteChangedSymbols(piece);
  if (piece.extras && !piece.extras->alias.empty())
    changedAliases.push_back(piece.extras->alias.str());
  ir.remove(piece);
  changes.touched.insert(piece.scope);
  std::exchange(piece.statement, nullptr)->piece = nullptr;
  pieces.back()->link.index = piece.link.index;
  std::swap(pieces[piece.link.index], pieces.back());
  retired.push_back(std::move(pieces.back()));
  pieces.pop_back();
}

void Linker::retire(Scope &scope) {
  std::exchange(scope.body, nullptr)->scope = nullptr;
  changes.touched.erase(&scope);
  if (!scope.parent)
    return;
  delete scope.block;
  scopes.erase(&scope);
}

/// Leaves the piece without operands, until the next update binds its names.
void Linker::unbindLater(Piece &piece) {
  if (piece.link.awaitsBinding)
    return;
  piece.link.awaitsBinding = true;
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

LinkChanges Linker::update(ArrayRef<Statement *> admitted) {
  bool isFirstUpdate = pieces.empty();
  part.groups.clear();
  changes.fresh = createPieces(admitted);
  readPieces(changes.fresh);
  link(changes.fresh, isFirstUpdate);
  if (!isFirstUpdate)
    part.context().reader(0).trim();
  retired.clear();
  return std::exchange(changes, {});
}

Scope &Linker::scopeOf(Body &body) {
  if (body.scope)
    return *body.scope;
  auto scope = std::make_unique<Scope>();
  scope->body = &body;
  scope->part = &part;
  scope->parent = body.owner ? body.owner->parent->scope : nullptr;
  scope->block = body.owner ? new mlir::Block : ir.topLevel();
  body.scope = scope.get();
  scopes[body.scope] = std::move(scope);
  return *body.scope;
}

/// Makes a piece for each admitted statement, and a new one for each statement
/// that must be parsed again because of them.
std::vector<Piece *> Linker::createPieces(ArrayRef<Statement *> admitted) {
  OrderedQueue<Statement> pending;
  for (Statement *statement : admitted) {
    pending.push(statement->offset(), statement);
    if (Scope *scope = statement->parent->scope; scope && !scope->wasBlock)
      changes.touched.insert(scope);
  }
  auto readAgain = [&](Piece &piece) {
    Statement *statement = piece.statement;
    retire(piece);
    pending.push(statement->offset(), statement);
  };
  // A statement before a region's first label adds a block to the region, so
  // the op is parsed again when such a statement comes or goes.
  for (Scope *scope : llvm::to_vector(changes.touched))
    if (Statement *owner = scope->body->owner;
        owner && owner->piece && scope->wasBlock != isBlock(*scope->body))
      readAgain(*owner->piece);

  std::vector<Piece *> fresh;
  for (;;) {
    while (!changedAliases.empty()) {
      PieceSet users = part.mentions().lookup(changedAliases.back());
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

Piece &Linker::createPiece(Statement &statement) {
  Piece &piece = *pieces.emplace_back(std::make_unique<Piece>());
  piece.link.index = pieces.size() - 1;
  piece.statement = &statement;
  piece.part = &part;
  piece.link.awaitsBinding = true;
  statement.piece = &piece;
  // If the line that opens a region is missing, its `}` is the owner, which
  // comes after the statements in the region. Their scopes must be made now.
  SmallVector<Statement *, 0> owners;
  for (Body *body = statement.parent; !body->scope; body = body->owner->parent)
    owners.push_back(body->owner);
  for (Statement *owner : llvm::reverse(owners))
    for (Body *body : owner->bodies)
      scopeOf(*body).describeOwner(part.context().mlir());
  piece.scope = statement.parent->scope;
  return piece;
}

void Linker::describeScopes(Piece &owner,
                            function_ref<void(Piece &)> readAgain) {
  bool renamed = false;
  for (Body *body : owner.statement->bodies) {
    bool existed = body->scope != nullptr;
    Scope &scope = scopeOf(*body);
    Scope before = scope;
    scope.describeOwner(part.context().mlir());
    changes.touched.insert(&scope);
    renamed |= existed && before.ownerName != scope.ownerName;
    if (!existed || (before.defaultDialect == scope.defaultDialect &&
                     before.defaultIsGuess == scope.defaultIsGuess &&
                     before.holdsSymbols == scope.holdsSymbols))
      continue;
    for (Statement *inner = body->first; inner; inner = inner->next)
      if (Piece *piece = inner->piece;
          piece && piece->link.isIndexed &&
          (piece->hasBareName || !inner->bodies.empty() ||
           countLineBreaks(inner->head->code()) > 0 ||
           piece->reading != Reading::Parsed))
        readAgain(*piece);
  }
  if (renamed)
    changes.renamedOwners.push_back(&owner);
}

void Linker::readPieces(ArrayRef<Piece *> fresh) {
  std::vector<Piece *> aliases;
  std::vector<Piece *> others;
  for (Piece *piece : fresh) {
    bool isAlias = piece->extras && !piece->extras->alias.empty();
    (isAlias ? aliases : others).push_back(piece);
    if (isAlias)
      part.addAlias(*piece);
  }
  readAll(part, aliases, others);
}

void Linker::noteChangedSymbols(const Piece &piece) {
  if (!piece.extras)
    return;
  for (const DistinctUse &distinct : piece.extras->distincts)
    changes.symbols.push_back(distinct.name);
  if (!piece.extras->symbol.empty())
    changes.symbols.push_back(piece.extras->symbol);
}

void Linker::link(ArrayRef<Piece *> fresh, bool isFirstUpdate) {
  if (isFirstUpdate) {
    nameTable.reserve(fresh.size());
    ir.reserve(fresh.size());
  }
  Scope *lastTouched = nullptr;
  for (Piece *piece : fresh) {
    part.add(*piece);
    piece->link.isIndexed = true;
    // Assume that the op is valid until it is checked, so that its users are
    // connected to real values.
    if (piece->reading == Reading::Parsed)
      piece->checks.onEntry = Verdict::Valid;
    noteChangedSymbols(*piece);
    ir.place(*piece);
    if (std::exchange(lastTouched, piece->scope) != piece->scope)
      changes.touched.insert(piece->scope);
    for (Definition &definition : piece->definitions)
      nameTable.declare(definition);
  }
  for (Scope *scope : changes.touched)
    ir.settleTerminator(*scope);
  if (!changes.symbols.empty())
    ir.forgetSymbolTables();
  ir.dominance().invalidate();

  std::vector<Piece *> affected;
  nameTable.startNotingChanges();
  nameTable.takeAffected([&](Piece &piece) { affected.push_back(&piece); });
  for (Piece *piece : affected)
    unbindLater(*piece);
  for (Piece *piece : llvm::concat<Piece *const>(fresh, ArrayRef(unbound))) {
    if (!piece->statement)
      continue;
    piece->link.awaitsBinding = false;
    for (Use &use : piece->uses) {
      nameTable.bind(use);
      ir.connect(use);
    }
    listener.bound(*piece);
  }
  unbound.clear();
}

} // namespace mlird
