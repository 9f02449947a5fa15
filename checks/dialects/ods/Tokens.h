// Helpers on top of MLIR's parser for interpreting formats: looking ahead,
// skipping syntax that only C++ knows, and saying whether a failure is certain.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_TOKENS_H
#define MLIRD_CHECKS_DIALECTS_ODS_TOKENS_H

#include "checks/dialects/ods/Dialect.h"
#include "checks/syntax/Lexer.h"

#include "mlir/IR/OpImplementation.h"

namespace mlird::ods {

/// The next token, or the one `ahead` places after it. A long one is cut short.
Token peek(mlir::AsmParser &parser, unsigned ahead = 0);

/// Whether nothing of the op's own syntax is left.
bool isAtEndOfOp(mlir::AsmParser &parser);

/// Whether a line starts here with an op that is written without a dialect: one
/// of the dialect's own, or a test's `"use"(%a)`. The outline leaves such an op
/// in the statement before it.
bool isAtBareOp(const Dialect &dialect, mlir::AsmParser &parser);

/// Whether a `{` comes next that the outline takes for the start of a region.
bool isAtRegion(mlir::AsmParser &parser);

/// 1 for a bracket that opens, -1 for one that closes, and else 0.
int nestingOf(const Token &token);

/// Takes the keyword or punctuation of a format, if it comes next.
bool consumeLiteral(mlir::AsmParser &parser, StringRef literal);
mlir::ParseResult parseLiteral(mlir::AsmParser &parser, StringRef literal);

/// Skips one token, or a whole type or attribute of a dialect. Fails on the
/// name of a value or a block, and reports nothing of its own.
mlir::ParseResult skipToken(mlir::AsmParser &parser);

/// Reads a case of the enumeration, or several bits of it.
mlir::ParseResult parseEnum(mlir::AsmParser &parser, const EnumDef &enumeration,
                            int64_t &value);

/// `expected 'a', 'b' or 'c'`, with the choices nearest to `written` first.
std::string expectedOneOf(StringRef written, ArrayRef<StringRef> choices);

/// Reports a fault that the definition proves, whatever types the op has.
mlir::ParseResult reject(mlir::AsmParser &parser, llvm::SMLoc place,
                         const llvm::Twine &message);

/// From here on the statement is read by a guess at its C++ parser. If it then
/// fails to parse, that is no fault of the user's.
void startGuessing();

/// Fails the parse without reporting an error, which leaves the op unchecked.
mlir::ParseResult giveUp();

} // namespace mlird::ods

#endif
