// The IR of one part: puts the ops of pieces into real blocks, and gives them
// their operands.

#ifndef MLIRD_CHECKS_IR_MODULE_H
#define MLIRD_CHECKS_IR_MODULE_H

#include "checks/ir/Piece.h"

#include "mlir/IR/BuiltinOps.h"
#include "mlir/IR/Dominance.h"
#include "mlir/IR/SymbolTable.h"

namespace mlird {

class Module {
public:
  explicit Module(mlir::MLIRContext &context);
  ~Module();

  mlir::Block *topLevel() { return module->getBody(); }

  void reserve(size_t ops) { pieces.reserve(ops); }
  /// Inserts the piece's ops into their block. The scopes of the piece and of
  /// its bodies must exist.
  void place(Piece &piece);
  /// Destroys the piece's ops, which must have no uses left. The blocks of its
  /// bodies live on.
  void remove(Piece &piece);
  /// Ends the block with the owner's implicit terminator, unless the block has
  /// a written one.
  void settleTerminator(Scope &scope);
  /// Sets the operand or successor of `use` to the value or block that its name
  /// is bound to, or to a stand-in if that cannot be used.
  void connect(Use &use);

  /// A value of the type, of which nothing else is known.
  mlir::Value standIn(mlir::Type type);

  Piece *pieceOf(mlir::Operation *op) const { return pieces.lookup(op); }

  // Caches of MLIR's, which the caller clears when they are out of date.

  mlir::SymbolTableCollection &symbolTables() { return *symbols; }
  void forgetSymbolTables() { symbols.emplace(); }
  mlir::DominanceInfo &dominance() { return dominators; }

private:
  void adoptBlocks(Piece &piece);
  void makeOpaque(Piece &piece);

  mlir::MLIRContext &context;
  /// Holds one detached block. It contains the stand-ins, and is the target of
  /// branches to undefined blocks.
  mlir::OwningOpRef<mlir::Operation *> nowhere;
  mlir::OwningOpRef<mlir::ModuleOp> module;
  llvm::DenseMap<mlir::Type, mlir::Value> standIns;
  llvm::DenseMap<mlir::Operation *, Piece *> pieces;
  std::optional<mlir::SymbolTableCollection> symbols{std::in_place};
  mlir::DominanceInfo dominators;
};

/// The op of the piece that has successors, if any.
mlir::Operation *branchOf(const Piece &piece);

/// Whether the block may end in an op that is no terminator.
bool needsNoTerminator(mlir::Block &block);

} // namespace mlird

#endif
