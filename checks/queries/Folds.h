// The lines of a document that can be folded.

#ifndef MLIRD_CHECKS_QUERIES_FOLDS_H
#define MLIRD_CHECKS_QUERIES_FOLDS_H

#include <cstddef>
#include <cstdint>
#include <vector>

namespace mlird {

class Outline;

struct Fold {
  enum Kind : uint8_t { Code, Comment, Part };

  /// From zero. The first stays visible, and the last is hidden.
  uint32_t firstLine;
  uint32_t lastLine;
  Kind kind;
};

/// Sorted, one at most for each first line. Over `limit`, the longest are kept.
std::vector<Fold> folds(const Outline &outline, size_t limit = SIZE_MAX);

} // namespace mlird

#endif
