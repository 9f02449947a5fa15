// What a compiler writes to standard error beside its IR:
//
//     // -----// IR Dump After CSE (cse) //----- //      a banner
//     func.func @f(%x: i32 a.mlir:1:14) {                pretty locations
//       return a.mlir:2:3
//     } a.mlir:1:1
//
//     a.mlir:2:3: error: ...                             a message

#ifndef MLIRD_CHECKS_SYNTAX_DUMPTEXT_H
#define MLIRD_CHECKS_SYNTAX_DUMPTEXT_H

#include "checks/syntax/Lexer.h"

#include <vector>

namespace mlird {

class StatementText;

/// Where the line of the first banner starts, or the size of `text`.
size_t findDumpBanner(StringRef text);

/// `After CSE (cse)`, for the banner above. Empty for any other comment.
StringRef dumpTitle(StringRef comment);

/// Whether a line between two statements of a dump is a message, and no IR.
/// `first` is its first token, and `ahead` stands after that.
bool isMessageLine(StringRef line, const Token &first, const Lexer &ahead,
                   bool isIndented, bool followsBlankLine);

/// `dumps` starts with a banner.
bool printsPrettyLocations(StringRef dumps);

/// The first line of `text`, with the ` at ...` lines of its call stack.
StringRef lineWithCallers(StringRef text);

/// Where the blank before the pretty location that ends `text` is, or the size
/// of `text` if it ends in none.
size_t findTrailingLocation(StringRef text);

/// The edits that remove the pretty locations within a statement, which MLIR
/// cannot read back.
std::vector<Edit> removePrettyLocations(const StatementText &text);

} // namespace mlird

#endif
