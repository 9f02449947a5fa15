// Changes an outline: rescans the few segments around an edit, and keeps every
// node that the edit leaves as it was.

#ifndef MLIRD_CHECKS_SYNTAX_OUTLINEEDITOR_H
#define MLIRD_CHECKS_SYNTAX_OUTLINEEDITOR_H

#include "checks/syntax/Outline.h"

#include "llvm/ADT/SetVector.h"

namespace mlird {

class OutlineEditor {
public:
  explicit OutlineEditor(Outline &outline) : outline(outline) {}

  void load(unsigned threads);
  /// Returns whether the edit may have changed the form of the file.
  bool replace(Range range, StringRef text, OutlineListener &listener);

private:
  struct Scanned {
    SegmentShape shape;
    StringRef text;
  };

  void rescan(Range range, StringRef text);
  bool rescanWindow(Range range, StringRef text, unsigned segmentsAfter);
  void dropUnchanged();
  bool mayChangeForm() const;
  std::vector<Segment *> reuseSegments();
  bool onlyChangesLeaves(ArrayRef<Segment *> reused) const;
  void write(Segment &segment, const Scanned &scanned);
  void splice(ArrayRef<Segment *> segments);
  void relinkLeaves(ArrayRef<Segment *> segments);
  void rebuildTree(OutlineListener &listener);
  void replaceChunks(size_t first, size_t end, ArrayRef<Segment *> segments);

  Outline &outline;
  /// The edited text that `fresh` points into.
  std::string window;
  /// `fresh` takes the place of `stale`, between `before` and `after`.
  SmallVector<Segment *, 8> stale;
  SmallVector<Scanned, 8> fresh;
  Segment *before = nullptr;
  Segment *after = nullptr;
  std::vector<std::unique_ptr<Segment>> removed;
  llvm::SetVector<Statement *> admitted;
};

} // namespace mlird

#endif
