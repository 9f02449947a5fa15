// Where the user is typing. The statement around the caret is seldom complete.

#ifndef MLIRD_CHECKS_QUERIES_CARET_H
#define MLIRD_CHECKS_QUERIES_CARET_H

#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementText.h"

namespace mlird {

struct Caret {
  /// The word up to the caret, with its sigil. It may be empty.
  std::string typed;
  Range typedRange;
  /// Only blanks, and perhaps a quote, come before the word on its line.
  bool startsLine = false;
  bool followsQuote = false;
  /// The caret follows a `{` on the same line, which nothing closes.
  bool followsUnclosedBrace = false;
  /// The body that a statement at the caret belongs to.
  const Body *body = nullptr;
  /// The statement that is being continued; nothing at the start of one.
  std::optional<StatementText> text;

  /// The statement's tokens before the typed word.
  ArrayRef<Token> before() const;
  /// Whether an op's name belongs here.
  bool atOpName() const;
  bool atDictionaryKey() const;
  bool inString() const;
  /// Whether the caret comes first inside a `{` that may open a region. The
  /// outline cannot tell yet: it takes braces for a dictionary until they hold
  /// a statement, and an unclosed `{` at the end of a line for a region.
  bool mayStartRegion() const;
  /// The innermost bracket that is open.
  const Token *openBracket() const;
};

/// Returns nothing if `offset` is inside a comment.
std::optional<Caret> caretAt(const Outline &outline, uint32_t offset);

} // namespace mlird

#endif
