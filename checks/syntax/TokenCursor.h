// Walks a statement's tokens, for the implementation of StatementText.

#ifndef MLIRD_CHECKS_SYNTAX_TOKENCURSOR_H
#define MLIRD_CHECKS_SYNTAX_TOKENCURSOR_H

#include "checks/syntax/StatementText.h"

namespace mlird {

/// A place among the tokens of a statement. Past the end it yields End tokens,
/// so that looking ahead needs no bounds checks.
class TokenCursor {
public:
  TokenCursor(const StatementText &text, ArrayRef<Token> tokens)
      : text(&text), at(tokens.begin()), end(tokens.end()) {}

  explicit operator bool() const { return at < end; }
  const Token &operator*() const { return peek(0); }
  const Token *operator->() const { return &peek(0); }
  const Token *position() const { return at; }

  const Token &peek(ptrdiff_t ahead) const {
    static const Token none;
    bool inside = ahead < end - at && ahead >= text->tokens().begin() - at;
    return inside ? at[ahead] : none;
  }
  void moveTo(const Token *token) { at = std::min(token, end); }
  void step() { at += at < end ? 1 : 0; }
  template <typename Spelling>
  bool consume(Spelling spelling) {
    if (!peek(0).is(spelling))
      return false;
    step();
    return true;
  }
  /// Skips one token, or a bracket with all that it holds.
  void skip() {
    if (const Token *closer = at < end ? text->closerOf(*at) : nullptr)
      moveTo(closer);
    step();
  }
  /// The range from `first` to the last token consumed. Empty if none was.
  Range since(const Token *first) const {
    uint32_t passed = peek(-1).range().end;
    return {first < at ? first->offset : passed, passed};
  }

private:
  const StatementText *text;
  const Token *at;
  const Token *end;
};

bool opensRegion(const StatementText &text, const Token &token);
bool opensDictionary(const StatementText &text, const Token &token);

/// Skips one token, or all of a `<...>` or `loc(...)`, whose insides are not
/// the op's own syntax.
void stepOverParameters(const StatementText &text, TokenCursor &cursor);

/// Skips a name and its `<...>`, or a bracket and what it holds.
void skipTerm(TokenCursor &cursor);

} // namespace mlird

#endif
