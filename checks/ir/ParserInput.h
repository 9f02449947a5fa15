// The text that MLIR's parser gets for one statement, and the way back from it
// to the user's text. PieceDialect.h shows its form.

#ifndef MLIRD_CHECKS_IR_PARSERINPUT_H
#define MLIRD_CHECKS_IR_PARSERINPUT_H

#include "checks/ir/Prescan.h"

#include "mlir/IR/Location.h"

#include "llvm/Support/SourceMgr.h"

namespace mlird {

/// Whether the body is a block. Before a first label there is none.
bool isBlock(const Body &body);

struct ParserInputOptions {
  /// The aliases to define, in the order of PieceRequest::aliases.
  ArrayRef<StringRef> aliases;
  /// What `readOutdated` asks for.
  ArrayRef<Edit> rewrites;
  /// Each use of these gets a name of its own, and so may have its own type.
  ArrayRef<std::string> splitValues;
  bool elideWeights = true;
  /// The bodies of their attributes and types are left as they are written.
  ArrayRef<std::string> unknownDialects = {};
};

class ParserInput {
public:
  ParserInput(const Prescan &prescan, const ParserInputOptions &options);
  ParserInput(const ParserInput &) = delete;
  ParserInput &operator=(const ParserInput &) = delete;

  const llvm::SourceMgr &source() const { return manager; }
  /// The distinct successors, in the order of the blocks that stand for them.
  ArrayRef<StringRef> successors() const { return successorNames; }

  /// Offsets in the document.
  uint32_t offsetOf(llvm::SMLoc place) const;
  std::optional<uint32_t> offsetOf(mlir::LocationAttr location) const;

private:
  /// `size` bytes were copied from `from` in the document to `to` here.
  struct Anchor {
    uint32_t to;
    uint32_t from;
    uint32_t size;
  };

  void copyStatement(const Statement &statement, ArrayRef<Edit> edits);
  void copySegment(const Segment &segment, ArrayRef<Edit> &edits);

  std::string text;
  SmallVector<Anchor> anchors;
  SmallVector<StringRef, 2> successorNames;
  llvm::SourceMgr manager;
};

} // namespace mlird

#endif
