// Tells a fault of the text from a parse that failed only because a type, an
// attribute or the op around the statement is of an unknown dialect.

#ifndef MLIRD_CHECKS_IR_PARSEEXCUSE_H
#define MLIRD_CHECKS_IR_PARSEEXCUSE_H

#include "checks/ir/Parse.h"

namespace mlird {

class StatementText;

/// Whether the parse may have failed only because of a type or attribute of an
/// unknown dialect. `message` and `offset` are those of MLIR's error.
bool mayFailForUnknownDialect(const Piece &piece, const StatementText &text,
                              const VisibleAliases &aliases, StringRef message,
                              uint32_t offset);

/// Whether `offset` is among the sizes or the element type of a builtin tensor,
/// memref or vector, which every parser leaves to MLIR.
bool liesInShapedType(const StatementText &text, uint32_t offset);

/// Whether the statement may be no op, but an item of a list that an unknown op
/// writes in braces, such as `%key[%offset] -> %target`.
bool mayBeListItem(const Prescan &prescan, const Scope &scope);

} // namespace mlird

#endif
