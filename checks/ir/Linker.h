// Keeps a part in step with the outline: makes a piece of each new statement,
// has it parsed, and binds its names. The linker runs no checks.

#ifndef MLIRD_CHECKS_IR_LINKER_H
#define MLIRD_CHECKS_IR_LINKER_H

#include "checks/ir/Part.h"

namespace mlird {

/// What an update changed, beyond the pieces that it bound.
struct LinkChanges {
  /// The new pieces, in text order.
  std::vector<Piece *> fresh;
  /// The scopes that gained or lost a statement.
  llvm::DenseSet<Scope *> touched;
  /// The symbols and distinct attributes that gained or lost a definition.
  std::vector<std::string> symbols;
  /// The statements with regions whose op now has another name.
  std::vector<Piece *> renamedOwners;
};

class LinkListener {
public:
  virtual ~LinkListener() = default;
  /// Called before a piece is deleted, while it still has its statement.
  virtual void retiring(Piece &piece) = 0;
  /// Called when a piece is new, or its names were bound again.
  virtual void bound(Piece &piece) = 0;
};

class Linker {
public:
  Linker(Part &part, Body &root, LinkListener &listener);
  ~Linker();

  void retire(Piece &piece);
  void retire(Scope &scope);
  /// `admitted` are the statements without a piece, in text order.
  LinkChanges update(ArrayRef<Statement *> admitted);
  bool hasPieces() const { return !pieces.empty(); }

private:
  Scope &scopeOf(Body &body);
  std::vector<Piece *> createPieces(ArrayRef<Statement *> admitted);
  Piece &createPiece(Statement &statement);
  void describeScopes(Piece &owner, function_ref<void(Piece &)> readAgain);
  void readPieces(ArrayRef<Piece *> fresh);
  void noteChangedSymbols(const Piece &piece);
  void link(ArrayRef<Piece *> fresh, bool isFirstUpdate);
  void unbindLater(Piece &piece);

  Part &part;
  Module &ir;
  NameTable &nameTable;
  LinkListener &listener;
  std::vector<std::unique_ptr<Piece>> pieces;
  llvm::DenseMap<Scope *, std::unique_ptr<Scope>> scopes;

  // The work that edits have left for the next update.

  LinkChanges changes;
  std::vector<std::string> changedAliases;
  std::vector<Piece *> unbound;
  /// Kept alive until the next update, since `unbound` may point to them.
  std::vector<std::unique_ptr<Piece>> retired;
};

} // namespace mlird

#endif
