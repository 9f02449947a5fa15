// Reads a dialect's types and attributes by their `assemblyFormat`. Their text
// is checked as far as the first part that only C++ can read.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_CLASSSYNTAX_H
#define MLIRD_CHECKS_DIALECTS_ODS_CLASSSYNTAX_H

#include "checks/dialects/ods/Dialect.h"

#include "mlir/IR/OpImplementation.h"

namespace mlird::ods {

/// Parses a type or attribute in full form. The parser must be at the mnemonic,
/// after `!dialect.` or `#dialect.`.
mlir::ParseResult parseFullForm(const Dialect &dialect, Sort sort,
                                mlir::AsmParser &parser);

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
