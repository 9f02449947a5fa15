// One `// -----` part of a document: its IR, and an index of its statements.
// The Linker fills it, and rules and queries read it.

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

class Part {
public:
  Part(const Outline &outline, std::shared_ptr<Context> context);
  ~Part();

  const Outline &outline() const { return text; }
  Context &context() const { return *ownContext; }
  Module &module() const { return *ir; }
  const NameTable &names() const { return nameTable; }

  /// The statements that define, and those that mention, each `@symbol`,
  /// `#alias` or `!alias`.
  const llvm::StringMap<PieceSet> &definers() const { return definersByName; }
  const llvm::StringMap<PieceSet> &mentions() const { return mentionsByName; }
  /// The pieces that involve each unknown dialect.
  const llvm::StringMap<OrderedPieces> &unknownDialects() const {
    return piecesByUnknownDialect;
  }
  /// How many ops of each dialect were not checked.
  const llvm::StringMap<size_t> &uncheckedOps() const {
    return uncheckedCounts;
  }
  const llvm::StringMap<size_t> &partlyCheckedOps() const {
    return partlyCheckedCounts;
  }
  /// The statements whose opening line is missing, so that only their `}` is
  /// left and the names that they define are unknown.
  const PieceSet &missingOpener() const { return piecesMissingOpener; }
  const PieceSet &broken() const { return brokenPieces; }

  /// The statements that show one fault, in text order, so that the first can
  /// report it for all. `fault` is a hash that identifies the fault. The result
  /// of `gather` is cached until the next update.
  ArrayRef<Piece *> group(uint64_t fault,
                          function_ref<std::vector<Piece *>()> gather);

private:
  friend class Linker;

  /// An alias is indexed before it is parsed, since later aliases may name it.
  void addAlias(Piece &piece);
  void add(Piece &piece);
  void remove(Piece &piece);

  const Outline &text;
  std::shared_ptr<Context> ownContext;
  std::unique_ptr<Module> ir;
  NameTable nameTable;
  llvm::StringMap<PieceSet> definersByName;
  llvm::StringMap<PieceSet> mentionsByName;
  llvm::StringMap<OrderedPieces> piecesByUnknownDialect;
  llvm::StringMap<size_t> uncheckedCounts;
  llvm::StringMap<size_t> partlyCheckedCounts;
  PieceSet piecesMissingOpener;
  PieceSet brokenPieces;
  llvm::DenseMap<uint64_t, std::vector<Piece *>> groups;
};

} // namespace mlird

#endif
