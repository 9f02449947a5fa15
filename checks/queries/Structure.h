// The symbols of a document, and what can be folded.

#ifndef MLIRD_CHECKS_QUERIES_STRUCTURE_H
#define MLIRD_CHECKS_QUERIES_STRUCTURE_H

#include "checks/syntax/Edit.h"

#include <vector>

namespace mlird {

class Analysis;
class Outline;

struct DocumentSymbol {
  enum Kind : uint8_t { Module, Function, Global, AttributeAlias, TypeAlias };

  Kind kind = Global;
  /// Never empty. That of the op, for a module without one.
  std::string name;
  std::string detail;
  Range range;
  Range nameRange;
  std::vector<DocumentSymbol> children;
};

/// In text order. Aliases of locations are left out.
std::vector<DocumentSymbol> documentSymbols(Analysis &analysis);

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
