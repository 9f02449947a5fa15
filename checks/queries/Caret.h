// Where someone is typing. The statement around it is seldom whole.

#ifndef MLIRD_CHECKS_QUERIES_CARET_H
#define MLIRD_CHECKS_QUERIES_CARET_H

#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementText.h"

namespace mlird {

struct Caret {
  /// The word up to the caret, with its sigil. It may be empty.
  std::string typed;
  Range typedRange;
  bool startsLine = false;
  /// It comes right after a `{` on its line that nothing closes.
  bool followsUnclosedBrace = false;
  /// Where a statement at the caret stands.
  const Body *body = nullptr;
  /// The statement that is being continued; nothing at the start of one.
  std::optional<StatementText> text;

  /// Its tokens before the word.
  ArrayRef<Token> before() const;
  /// Whether an op's name belongs here.
  bool atOpName() const;
  bool atDictionaryKey() const;
  bool inString() const;
  /// Whether it comes first inside a `{` that may be a region's. The outline
  /// takes braces for a dictionary until they hold a statement, and a `{` that
  /// ends a line and is not closed for a region's.
  bool mayStartRegion() const;
  /// The innermost bracket that is open.
  const Token *openBracket() const;
};

/// Nothing inside a comment.
std::optional<Caret> caretAt(const Outline &outline, uint32_t offset);

} // namespace mlird

#endif
