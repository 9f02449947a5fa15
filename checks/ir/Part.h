// One `// -----` part of a document: its pieces, and the work that edits leave
// to be done on them. An update reads, links and checks, in that order.

#ifndef MLIRD_CHECKS_IR_PART_H
#define MLIRD_CHECKS_IR_PART_H

#include "checks/ir/NameTable.h"
#include "checks/ir/Scope.h"
#include "checks/ir/TextOrder.h"

#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/StringMap.h"

namespace mlird {

class Context;
class Module;
class Outline;
enum class Detail : uint8_t;

class Part {
public:
  Part(Body &root, const Outline &outline, std::shared_ptr<Context> context);
  ~Part();

  void retire(Piece &piece);
  void retire(Scope &scope);
  /// `admitted` are the statements without a piece, in text order.
  void update(ArrayRef<Statement *> admitted, std::vector<Piece *> *checked);

  /// Runs the piece's checks again, for what they have to say.
  std::vector<Diagnostic> inspect(Piece &piece, Detail detail);

  const Outline &outline() const { return text; }
  Context &context() const { return *ownContext; }
  Module &module() const { return *ir; }
  const NameTable &names() const { return nameTable; }

  /// By `@symbol`, `#alias` or `!alias`.
  const llvm::StringMap<PieceSet> &definers() const { return definersByName; }
  const llvm::StringMap<PieceSet> &mentions() const { return mentionsByName; }
  /// The pieces with findings, by the worst of them.
  const OrderedPieces &flagged(Severity severity) const {
    return flaggedPieces[static_cast<size_t>(severity)];
  }
  /// The pieces that involve each unknown dialect.
  const llvm::StringMap<OrderedPieces> &unknownDialects() const {
    return piecesByUnknownDialect;
  }
  /// How many ops of each dialect were not checked.
  const llvm::StringMap<size_t> &uncheckedOps() const {
    return uncheckedCounts;
  }
  /// The statements that have lost their first line, and with it their names.
  const PieceSet &headless() const { return headlessPieces; }
  const PieceSet &broken() const { return brokenPieces; }

  /// Where one fault shows in many statements, the first reports it for all.
  /// This keeps such a group, in text order, until the next update.
  ArrayRef<Piece *> group(uint64_t fault,
                          function_ref<std::vector<Piece *>()> gather);

private:
  enum WorkList : uint8_t { Binding = 1, Entry = 2, Exit = 4 };

  // Part.cpp
  Scope &scopeOf(Body &body);
  std::vector<Piece *> createPieces(ArrayRef<Statement *> admitted);
  Piece &createPiece(Statement &statement);
  void describeScopes(Piece &owner, function_ref<void(Piece &)> readAgain);
  void readPieces(ArrayRef<Piece *> fresh);
  void enroll(Piece &piece);
  void unenroll(Piece &piece);
  void link(ArrayRef<Piece *> fresh, bool isFirstUpdate);
  void unbindLater(Piece &piece);

  // PartChecks.cpp
  void queueConsequences(ArrayRef<Piece *> fresh);
  void queueDependents(const Piece &owner);
  void queueWatchers(const Statement *unit);
  void queueEntry(Piece &piece);
  void queueExit(Piece &piece);
  void check(std::vector<Piece *> *checked);
  void checkEntry(Piece &piece);
  void checkExit(Piece &piece, std::vector<Piece *> *checked);
  void setSound(Piece &piece, bool sound);
  void setWatched(Piece &piece, bool watched);
  void recount(Piece &piece);

  Body &root;
  const Outline &text;
  std::shared_ptr<Context> ownContext;
  std::unique_ptr<Module> ir;
  NameTable nameTable;
  std::vector<std::unique_ptr<Piece>> pieces;
  llvm::DenseMap<Scope *, std::unique_ptr<Scope>> scopes;
  llvm::StringMap<PieceSet> definersByName;
  llvm::StringMap<PieceSet> mentionsByName;
  std::array<OrderedPieces, 3> flaggedPieces;
  llvm::StringMap<OrderedPieces> piecesByUnknownDialect;
  llvm::StringMap<size_t> uncheckedCounts;
  PieceSet headlessPieces;
  PieceSet brokenPieces;
  /// By Piece::watchedUnit.
  llvm::DenseMap<const Statement *, PieceSet> watchers;
  llvm::DenseMap<uint64_t, std::vector<Piece *>> groups;

  // What edits have left to do.

  /// Kept until the update, since work lists may point to them.
  std::vector<std::unique_ptr<Piece>> retired;
  /// The scopes that gained or lost a statement.
  llvm::DenseSet<Scope *> touched;
  std::vector<std::string> changedAliases;
  std::vector<std::string> changedSymbols;
  /// Owners whose every inner statement is to be checked again.
  std::vector<Piece *> renamedOwners;
  std::vector<Piece *> unbound;
  OrderedQueue<Piece> entries;
  OrderedQueue<Piece> exits;
};

} // namespace mlird

#endif
