// Reads a dialect's types and attributes by their `assemblyFormat`. Their text
// is checked as far as the first part that only C++ can read.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_CLASSSYNTAX_H
#define MLIRD_CHECKS_DIALECTS_ODS_CLASSSYNTAX_H

#include "checks/dialects/ods/Dialect.h"
#include "checks/syntax/Lexer.h"

#include "mlir/IR/OpImplementation.h"

namespace mlird::ods {

/// Parses a type or attribute in full form. The parser must be at the mnemonic,
/// after `!dialect.` or `#dialect.`, where `text` starts too.
mlir::ParseResult parseFullForm(const Dialect &dialect, Sort sort,
                                mlir::AsmParser &parser, StringRef text);

/// A type or an attribute that its dialect surely does not have.
struct UnknownMnemonic {
  Token token;
  std::string message;
  /// The full names that may be meant.
  std::vector<std::string> suggestions;
};

/// Looks for one in text that only C++ can read, since `!acme.box` is a type in
/// any syntax.
std::optional<UnknownMnemonic> findUnknownMnemonic(mlir::MLIRContext &context,
                                                   StringRef text,
                                                   uint32_t offset = 0);

// Where a format names a class, its values may be written without the dialect
// and the mnemonic. These read either form. `cppClass` is looked up in `scope`.

mlir::ParseResult parseTypeOfClass(const Dialect &scope, StringRef cppClass,
                                   mlir::AsmParser &parser, mlir::Type &type);
mlir::ParseResult parseAttributeOfClass(const Dialect &scope,
                                        StringRef cppClass,
                                        mlir::AsmParser &parser,
                                        mlir::Type valueType,
                                        mlir::Attribute &attribute);

} // namespace mlird::ods

#endif
