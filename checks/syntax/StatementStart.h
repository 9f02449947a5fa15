// Tells from a few tokens whether a statement, a label or a region starts.

#ifndef MLIRD_CHECKS_SYNTAX_STATEMENTSTART_H
#define MLIRD_CHECKS_SYNTAX_STATEMENTSTART_H

#include "checks/syntax/Lexer.h"

namespace mlird {

enum class Likeness : uint8_t {
  None,
  /// A statement, unless it is in brackets: `scf.yield }`.
  Bare,
  /// A statement, unless it continues a line: `"a.b"(`, `#map =`.
  Likely,
  /// `%a = tosa.abs`, `memref.dealloc %a`, `return`
  Certain,
};

// How much `first` looks like the start of a statement. Here and below, `ahead`
// is positioned just after the token in question.

Likeness statementLikeness(const Token &first, Lexer ahead);

/// Whether `^name` goes on to the `:` of a label.
bool isWholeLabel(Lexer ahead);

/// Whether what follows a `{` is clearly a region with something in it.
bool opensRegion(Lexer ahead, bool inBrackets);

/// The `a.b` of `{ a.b }`, which may be an op or a unit attribute. Empty if the
/// braces hold anything else, or if a type or a region follows them, as it
/// would a dictionary.
StringRef loneName(Lexer ahead);

/// Whether the token is the name of an entry in a dictionary.
bool startsEntry(Lexer ahead);

/// Call after the first result's name. Skips the results and returns the token
/// after them, which is `=` in a well-formed statement.
Token skipResults(Lexer &ahead);

/// The token of a statement's `code` that follows any results: the op's name,
/// or the `{-#` of metadata.
Token keywordToken(StringRef code);

bool isSeparator(const Token &token);

/// Whether the op has one of the names that terminators customarily have.
bool namesTerminator(StringRef op);

} // namespace mlird

#endif
