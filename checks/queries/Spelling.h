// Writes types, attributes and ops for people to read. Aliases can double a
// type at each step, so what is too large to print is left out.

#ifndef MLIRD_CHECKS_QUERIES_SPELLING_H
#define MLIRD_CHECKS_QUERIES_SPELLING_H

#include "checks/ops/OpContext.h"

namespace mlird {

std::string spellBriefly(mlir::Type type);
std::string spellBriefly(mlir::Attribute attribute, bool withType = true);

/// The op of `ctx` in generic form, with the file's own names and without the
/// insides of its regions.
std::string spellGenericForm(const OpContext &ctx);

/// The type of a value, which its statement may not have given to MLIR.
struct ValueType {
  /// Null if only the text tells.
  mlir::Type type;
  /// Empty if nothing tells.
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

/// Whether it is named before the `=` of its statement.
bool isResult(const Definition &definition);

} // namespace mlird

#endif
