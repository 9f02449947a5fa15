#include "checks/syntax/TokenCursor.h"

namespace mlird {
namespace {

/// Whether the cursor is at the `<` of an op's `<{...}>`.
bool atProperties(const StatementText &text, const TokenCursor &cursor) {
  const Token &before = cursor.peek(-1);
  bool continuesName =
      before.is(TokenKind::Hash) || before.is(TokenKind::Bang) ||
      (before.is(TokenKind::Word) && before.range().end == cursor->offset &&
       before.range() != text.opNameRange());
  return cursor->is('<') && cursor.peek(1).is('{') && !continuesName &&
         !before.is('=');
}

} // namespace

bool opensRegion(const StatementText &text, const Token &token) {
  const Segment &segment = text.statement().segmentAt(token.offset);
  return segment.opens && token.range().end == segment.codeRange().end;
}

bool opensDictionary(const StatementText &text, const Token &token) {
  return token.is('{') && text.closerOf(token) && !opensRegion(text, token);
}

void stepOverParameters(const StatementText &text, TokenCursor &cursor) {
  if (cursor->is("loc") && cursor.peek(1).is('(')) {
    cursor.step();
    cursor.skip();
  } else if (cursor->is('<') && !atProperties(text, cursor)) {
    cursor.skip();
  } else {
    cursor.step();
  }
}

void skipTerm(TokenCursor &cursor) {
  bool named = cursor->is(TokenKind::Word) || cursor->is(TokenKind::Hash) ||
               cursor->is(TokenKind::Bang);
  cursor.skip();
  if (named && cursor->is('<'))
    cursor.skip();
}

} // namespace mlird
