// Places in a document, and changes to it. All offsets count bytes.

#ifndef MLIRD_CHECKS_SYNTAX_EDIT_H
#define MLIRD_CHECKS_SYNTAX_EDIT_H

#include "checks/Llvm.h"

#include "llvm/ADT/Twine.h"

#include <compare>
#include <cstdint>
#include <string>

namespace mlird {

/// Documents of this size or more are refused, so an offset fits in 32 bits.
constexpr uint64_t maxDocumentBytes = uint64_t{1} << 30;

/// The half-open range [begin, end).
struct Range {
  uint32_t begin = 0;
  uint32_t end = 0;

  uint32_t size() const { return end - begin; }
  bool contains(uint32_t offset) const {
    return begin <= offset && offset < end;
  }
  bool contains(Range inner) const {
    return begin <= inner.begin && inner.end <= end;
  }
  /// Whether the two overlap or are adjacent.
  bool touches(Range other) const {
    return begin <= other.end && other.begin <= end;
  }
  auto operator<=>(const Range &) const = default;
};

struct Edit {
  Range range;
  std::string text;

  bool operator==(const Edit &) const = default;
};

inline Edit insertAt(uint32_t offset, const llvm::Twine &text) {
  return {{offset, offset}, text.str()};
}

/// Applies edits that do not overlap, in any order. `text` starts at offset
/// `base`. Insertions at one place keep their order.
std::string applyEdits(StringRef text, ArrayRef<Edit> edits, uint32_t base = 0);

/// Where an offset of the edited text was before `edits`, which are sorted.
/// An offset in inserted text maps to the start of what that replaced.
uint32_t offsetBeforeEdits(uint32_t offset, ArrayRef<Edit> edits);

/// Sorts by position and drops repeats. Fails if two edits overlap.
bool normalizeEdits(std::vector<Edit> &edits);

} // namespace mlird

#endif
