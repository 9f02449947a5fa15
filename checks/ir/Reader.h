// Has MLIR parse one statement. Models repeat themselves, so the op of a simple
// statement is kept, and copied for the next that differs only in its names, or
// in its numbers too: the sizes of its signature, or the list of a constant.

#ifndef MLIRD_CHECKS_IR_READER_H
#define MLIRD_CHECKS_IR_READER_H

#include "checks/ir/Piece.h"

#include "mlir/IR/Block.h"
#include "mlir/IR/OwningOpRef.h"

#include "llvm/ADT/StringMap.h"

namespace mlird {

class Context;
struct Prescan;
struct VisibleAliases;

/// Whether parsing the statement changes how the MLIR context parses others. A
/// context remembers the body of a named struct type, for example.
bool definesNamedStruct(const Statement &statement);

class Reader {
public:
  explicit Reader(Context &context);
  ~Reader();

  /// Parses a new piece, whose statement, part, scope and alias name are set.
  /// Only that piece is changed, so several readers may run at once.
  void read(Piece &piece);

  /// How many bytes went through MLIR's parser, as an estimate of how much the
  /// context has grown.
  uint64_t parsedBytes() const { return parsed; }
  /// Empties the cache of ops if it has grown large.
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

  /// The op for the statements that differ only in their names and numbers.
  struct Template {
    enum State : uint8_t { Empty, Proposed, Confirmed, Refuted };
    State state = Empty;
    Kept original;
  };

  void readSimple(Piece &piece, const Prescan &prescan,
                  const VisibleAliases &aliases, size_t patternSize);
  /// `numbers` are SignatureSizes or ListedIntegers.
  template <typename MaskedNumbers>
  void learn(Template &known, Piece &piece, const Prescan &prescan,
             const MaskedNumbers &numbers);
  std::optional<Kept> keep(const Piece &piece, const Prescan &prescan);
  void copy(const Kept &original, Piece &piece, const Prescan &prescan);
  mlir::Operation *cloneUnbound(mlir::Operation &op);

  Context &context;
  /// An op cannot be created with null operands, so a clone briefly uses this
  /// block's argument for all of them.
  mlir::Block filler;
  llvm::StringMap<Kept> kept;
  llvm::StringMap<Template> templates;
  uint64_t parsed = 0;
};

} // namespace mlird

#endif
