// Finds where a statement writes a list of numbers, entry by entry.

#ifndef MLIRD_CHECKS_DIALECTS_LISTTEXT_H
#define MLIRD_CHECKS_DIALECTS_LISTTEXT_H

#include "checks/ir/Site.h"

namespace mlird {

/// Where a list is written.
struct ListText {
  Range whole;
  /// One for each number, or one for all in a splat, or none.
  SmallVector<Range> entries;
  /// In an affine map: the names that stand for 0, 1 and so on.
  SmallVector<StringRef> names;
  /// In an affine map: where they are declared, with the parentheses.
  std::optional<Range> declarations;
};

/// The `(j, i)` of tokens that start as `(i, j) -> (j, i)`.
std::optional<ListText> mapEntries(const StatementText &text,
                                   ArrayRef<Token> tokens);

/// The entries of an attribute's value: its integers, or an affine map's
/// results.
ListText attributeEntries(const StatementText &text, Range value);

/// The alias definition that `value` names, and where that writes its value.
std::optional<std::pair<Piece *, Range>> aliasedValue(const Site &site,
                                                      Range value);

/// The decimal numbers at `places`. Anything else there is unknown.
Numbers writtenNumbers(const StatementText &text, ArrayRef<Range> places);

/// Where a constant op of any dialect writes its integers. Nothing for other
/// ops.
std::optional<ListText> constantText(const Site &constant);

/// Where a `tensor.from_elements` lists its operands. Nothing for other ops.
std::optional<ListText> listedElements(const Site &site);

} // namespace mlird

#endif
