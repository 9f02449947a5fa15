// Writes types, attributes and ops for people to read. What is too large to
// print is left out, since each alias in a chain can double a type's size.

#ifndef MLIRD_CHECKS_QUERIES_SPELLING_H
#define MLIRD_CHECKS_QUERIES_SPELLING_H

#include "checks/ops/OpContext.h"

namespace mlird {

std::string spellBriefly(mlir::Type type);
std::string spellBriefly(mlir::Attribute attribute, bool withType = true);

/// The op of `ctx` in generic form, with the file's own names and without the
/// insides of its regions.
std::string spellGenericForm(const OpContext &ctx);

/// The type of a value, which may be known only from the text if its statement
/// was not parsed.
struct ValueType {
  /// Null if the type is known only as text.
  mlir::Type type;
  /// Empty if the type is not known at all.
  std::string spelling;
  /// Where it is written, if `type` is null.
  Range range;
  enum Source : uint8_t { Parser, Uses, Guess } source = Parser;
};
ValueType typeOf(const Definition &definition, unsigned number);

/// The type of `%name: type`. `name` is a slice of the statement.
std::optional<Range> typeAfter(const StatementText &text, StringRef name);

/// What the user is shown of a value beyond its type, if anything is known.
std::optional<Fact> factOf(const Definition &definition, unsigned number);

/// Whether the definition is named before the `=` of its statement.
bool isResult(const Definition &definition);

} // namespace mlird

#endif
