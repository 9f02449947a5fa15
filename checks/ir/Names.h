// Looks names up as the linker does, for rules and for navigation. The lookups
// also work in broken statements and unknown dialects.

#ifndef MLIRD_CHECKS_IR_NAMES_H
#define MLIRD_CHECKS_IR_NAMES_H

#include "checks/ir/Piece.h"

namespace mlird {

/// What the value or block `name` (with its sigil) means to a statement in
/// `body`. A later definition counts too, as it does for MLIR's parser.
Definition *findDefinition(const Body &body, StringRef name);

/// Visits the values and blocks that a statement of `body` at `offset` may use,
/// nearest first, until `visit` returns false.
void visitVisibleDefinitions(const Body &body, uint32_t offset,
                             function_ref<bool(Definition &)> visit);

/// Whether a new value `name` beside `statement` would collide with another.
bool isValueNameTaken(const Statement &statement, StringRef name);

/// `%stem`, or `%stem_1` and so on: a legal name that is not taken.
std::string freshValueName(const Statement &statement, StringRef stem);

/// The definition of a value; null for a result that has no name, and for the
/// stand-in of an operand that is undefined or comes from a faulty statement.
Definition *definitionOf(const Part &part, mlir::Value value);

/// The piece whose own text contains `op`, which may be nested in the piece's
/// op.
Piece *pieceOf(const Part &part, mlir::Operation *op);

/// The canonical spelling of a symbol: `@name` for any of `@name`, `@"name"`
/// and `"name"`.
std::string symbolKey(StringRef spelling);

/// The statement that defines `symbol` (`@name`), searching outward from
/// `body`.
Piece *findSymbol(const Part &part, const Body &body, StringRef symbol);

/// The first definition of `alias` (`#name` or `!name`).
Piece *findAlias(const Part &part, StringRef alias);

/// Visits each statement that defines a symbol or an alias, in no order.
void visitSymbolsAndAliases(const Part &part,
                            function_ref<void(Piece &)> visit);

/// The statements whose text names a symbol or alias, in text order.
std::vector<Piece *> findMentions(const Part &part, StringRef name);

} // namespace mlird

#endif
