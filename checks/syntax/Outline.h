// A document's text and its tolerant outline, kept up to date under edits.

#ifndef MLIRD_CHECKS_SYNTAX_OUTLINE_H
#define MLIRD_CHECKS_SYNTAX_OUTLINE_H

#include "checks/syntax/FileForm.h"
#include "checks/syntax/Position.h"
#include "checks/syntax/Statement.h"

#include "llvm/ADT/DenseSet.h"

namespace llvm {
class MemoryBuffer;
} // namespace llvm

namespace mlird {

/// Is told what an edit does to the tree.
class OutlineListener {
public:
  virtual ~OutlineListener() = default;
  /// Called before a statement's own text changes, or it is moved or deleted.
  /// Its text and offset are still valid; its links to others may not be.
  virtual void retire(Statement &statement) = 0;
  /// Called before a body is moved or deleted. Its statements have been
  /// retired.
  virtual void retire(Body &body) = 0;
  /// Called for a statement that is new, or was retired but still exists. The
  /// tree is consistent again by then.
  virtual void admit(Statement &statement) = 0;
};

class Outline {
public:
  explicit Outline(std::unique_ptr<llvm::MemoryBuffer> text,
                   unsigned threads = 1);
  ~Outline();
  Outline(const Outline &) = delete;
  Outline &operator=(const Outline &) = delete;

  /// `range` must lie within the text.
  void replace(Range range, StringRef text, OutlineListener &listener);

  const FileForm &form() const { return fileForm; }
  uint32_t size() const;
  std::string text(Range range) const;
  std::string text() const { return text({0, size()}); }

  Position positionOf(uint32_t offset, ColumnUnit unit) const;
  /// Clamps to the end of the line, or of the text.
  uint32_t offsetOf(Position position, ColumnUnit unit) const;
  /// The line that holds `offset`, without its line break.
  Range lineAt(uint32_t offset) const;
  /// Lines are numbered from 0.
  uint32_t lineOf(uint32_t offset) const;
  Range rangeOfLine(uint32_t line) const;

  const Segment &firstSegment() const { return *chunks.front()->segments[0]; }
  /// An offset between two segments belongs to the later.
  const Segment &segmentAt(uint32_t offset) const { return *find(offset); }
  /// The statement whose own tokens surround or touch `offset`, if any.
  const Statement *statementAt(uint32_t offset) const;
  /// The top level of each `// -----` part, in order.
  ArrayRef<Body *> parts() const { return partBodies; }
  /// The segments with `hasDirective`, in no order.
  const llvm::DenseSet<const Segment *> &directives() const {
    return directiveSegments;
  }

private:
  friend class OutlineEditor;

  Segment *find(uint32_t offset) const;

  std::unique_ptr<llvm::MemoryBuffer> original;
  FileForm fileForm;
  std::vector<std::unique_ptr<Chunk>> chunks;
  std::unique_ptr<Body> firstPart;
  std::vector<Body *> partBodies;
  llvm::DenseSet<const Segment *> directiveSegments;
  /// Whether every brace has a partner, so that indentation is ignored.
  bool balanced = true;
};

} // namespace mlird

#endif
