// The text that MLIR's parser gets for one statement, and the way back from it
// to the user's text. PieceDialect.h shows its form.

#ifndef MLIRD_CHECKS_IR_PARSERINPUT_H
#define MLIRD_CHECKS_IR_PARSERINPUT_H

#include "checks/ir/Prescan.h"

#include "mlir/IR/Location.h"

#include "llvm/Support/SourceMgr.h"

namespace mlird {

/// Whether the body becomes an MLIR block. The empty body before a region's
/// first label does not.
bool isBlock(const Body &body);

struct ParserInputOptions {
  /// The aliases to define, in the order of PieceRequest::aliases.
  ArrayRef<StringRef> aliases;
  /// Edits that turn outdated or unknown syntax into what MLIR can parse.
  ArrayRef<Edit> rewrites;
  /// Each use of these values is renamed, so that the uses may differ in type.
  ArrayRef<std::string> splitValues;
  bool elideWeights = true;
  /// Nothing is rewritten inside the attributes and types of these dialects.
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

  /// These map a place in the parser's text back to an offset in the document.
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
