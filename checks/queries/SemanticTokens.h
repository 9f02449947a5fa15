// Says what each word of the text is, for highlighting.

#ifndef MLIRD_CHECKS_QUERIES_SEMANTICTOKENS_H
#define MLIRD_CHECKS_QUERIES_SEMANTICTOKENS_H

#include "checks/syntax/Edit.h"
#include "checks/syntax/Position.h"

namespace mlird {

class Analysis;

enum class Role : uint8_t {
  Op,
  Symbol,
  Result,
  Argument,
  Block,
  Type,
  /// `#alias` or `#dialect.attribute`.
  Attribute,
  AttributeName,
  Keyword,
  Number,
  String,
  Comment,
};

/// A token lies on one line. It has a position and not an offset, since
/// counting lines during the walk is far cheaper than looking each one up.
struct SemanticToken {
  Position start;
  uint32_t columns;
  Role role;
  bool defines;
};

/// Visits the tokens that overlap `range`, in text order, while `goesOn` holds.
void visitSemanticTokens(Analysis &analysis, Range range, ColumnUnit unit,
                         function_ref<void(const SemanticToken &)> visit,
                         function_ref<bool()> goesOn);

} // namespace mlird

#endif
