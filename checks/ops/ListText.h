// Finds where a statement writes a list of numbers, entry by entry.

#ifndef MLIRD_CHECKS_OPS_LISTTEXT_H
#define MLIRD_CHECKS_OPS_LISTTEXT_H

#include "checks/ops/OpContext.h"

namespace mlird {

/// Where a list is written.
struct ListText {
  Range whole;
  /// One for each number, or one for all in a splat, or none.
  SmallVector<Range> entries;
  /// In an affine map: the names of its dimensions, in order.
  SmallVector<StringRef> names;
  /// In an affine map: where the dimensions are declared, with the parentheses.
  std::optional<Range> declarations;
};

/// The results `(j, i)` of an affine map whose tokens start `(i, j) -> (j, i)`.
std::optional<ListText> mapEntries(const StatementText &text,
                                   ArrayRef<Token> tokens);

/// The entries of an attribute's value: its integers, or an affine map's
/// results.
ListText attributeEntries(const StatementText &text, Range value);

/// If `value` is the name of an alias: the alias's definition, and the range of
/// its value there.
std::optional<std::pair<Piece *, Range>> aliasedValue(const OpContext &ctx,
                                                      Range value);

/// The first token of the value in `name = value`, at any depth. Null if the
/// statement has none.
const Token *valueAfter(const StatementText &text, StringRef name);

/// The number or bracketed list that starts at `first`, which may be null.
std::optional<ListText> listAt(const StatementText &text, const Token *first);

/// The decimal numbers at `places`. Anything else there is unknown.
Numbers writtenNumbers(const StatementText &text, ArrayRef<Range> places);

/// The sizes of the type that is written at `type`. Nothing unless each is a
/// plain number.
std::optional<Numbers> writtenSizes(const StatementText &text, Range type);

/// The attribute that holds the value of a constant op of any dialect.
std::optional<mlir::NamedAttribute> constantValue(const OpContext &constant);

/// Where a constant op of any dialect writes its integers. Nothing for other
/// ops.
std::optional<ListText> constantText(const OpContext &constant);

/// Where an op of the kind FromElements or List lists its operands. Nothing for
/// other ops.
std::optional<ListText> listedElements(const OpContext &ctx);

} // namespace mlird

#endif
