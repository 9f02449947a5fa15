// The symbols of a document.

#ifndef MLIRD_CHECKS_QUERIES_SYMBOLS_H
#define MLIRD_CHECKS_QUERIES_SYMBOLS_H

#include "checks/syntax/Edit.h"

#include <optional>
#include <vector>

namespace mlird {

class Analysis;
struct Statement;

struct DocumentSymbol {
  enum Kind : uint8_t { Module, Function, Global, AttributeAlias, TypeAlias };

  Kind kind = Global;
  /// Never empty. A module without a name has that of its op.
  std::string name;
  std::string detail;
  Range range;
  Range nameRange;
  std::vector<DocumentSymbol> children;
};

/// What the statement defines, without its children.
std::optional<DocumentSymbol> symbolOf(const Statement &statement);

/// In text order. Aliases of locations are left out.
std::vector<DocumentSymbol> documentSymbols(Analysis &analysis);

} // namespace mlird

#endif
