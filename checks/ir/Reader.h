// Has MLIR parse one statement. Models repeat themselves, so the op of a simple
// statement is kept, and copied for the next that differs only in its names, or
// in the sizes of its signature too.

#ifndef MLIRD_CHECKS_IR_READER_H
#define MLIRD_CHECKS_IR_READER_H

#include "checks/ir/Piece.h"

#include "mlir/IR/Block.h"
#include "mlir/IR/OwningOpRef.h"

#include "llvm/ADT/StringMap.h"

namespace mlird {

class Context;
class SignatureSizes;
struct Prescan;
struct VisibleAliases;

/// Whether reading the statement changes how the context reads others, as a
/// named struct type does.
bool leavesTraceInContext(const Statement &statement);

class Reader {
public:
  explicit Reader(Context &context);
  ~Reader();

  /// Fills in a new piece that has its statement, part, scope and alias. It
  /// changes nothing else, so several readers may run at once.
  void read(Piece &piece);

  /// The text that went through MLIR's parser, which is about what its context
  /// has grown by.
  uint64_t parsedBytes() const { return parsed; }
  /// Frees the kept ops, if they are many.
  void trim();

private:
  struct KeptUse {
    /// The index among the prescan's values.
    unsigned value = 0;
    std::optional<unsigned> operand;
    mlir::Type type;
  };
  struct Kept {
    mlir::OwningOpRef<mlir::Operation *> op;
    SmallVector<KeptUse, 2> uses;
    bool weightsElided = false;
    bool unchecked = false;
    bool partlyChecked = false;
    bool outdated = false;
  };

  /// The op for the statements that differ only in their names and sizes.
  struct Template {
    enum State : uint8_t { Empty, Proposed, Confirmed, Refuted };
    State state = Empty;
    Kept original;
  };

  void readSimple(Piece &piece, const Prescan &prescan,
                  const VisibleAliases &aliases, size_t patternSize);
  void learn(Template &known, Piece &piece, const Prescan &prescan,
             const SignatureSizes &sizes);
  std::optional<Kept> keep(const Piece &piece, const Prescan &prescan);
  void copy(const Kept &original, Piece &piece, const Prescan &prescan);
  mlir::Operation *cloneUnbound(mlir::Operation &op);

  Context &context;
  /// Its argument is every operand of a new op, which cannot be made without.
  mlir::Block filler;
  llvm::StringMap<Kept> kept;
  llvm::StringMap<Template> templates;
  uint64_t parsed = 0;
};

} // namespace mlird

#endif
