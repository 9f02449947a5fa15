// The lines of a document that can be folded.

#ifndef MLIRD_CHECKS_QUERIES_FOLDS_H
#define MLIRD_CHECKS_QUERIES_FOLDS_H

#include "checks/syntax/Edit.h"

#include <optional>
#include <vector>

namespace mlird {

class Outline;

struct Fold {
  enum Kind : uint8_t { Code, Comment, Part, Constants };

  /// Counted from zero. The first line stays visible, and the last is hidden.
  uint32_t firstLine;
  uint32_t lastLine;
  Kind kind;
  /// Set if only this much of one line is hidden.
  std::optional<Range> withinLine;
};

/// Sorted. Of the folds of whole lines, one at most starts on each line. Over
/// `limit`, the longest are kept.
std::vector<Fold> folds(const Outline &outline, size_t limit, bool withinLines);

} // namespace mlird

#endif
