// Splits MLIR text into tokens. The lexer accepts any bytes and reports no
// errors.

#ifndef MLIRD_CHECKS_SYNTAX_LEXER_H
#define MLIRD_CHECKS_SYNTAX_LEXER_H

#include "checks/syntax/Edit.h"

namespace mlird {

constexpr StringLiteral byteOrderMark = "\xEF\xBB\xBF";

/// The end of a dialect's `<...>` is looked for no further than this.
constexpr uint32_t maxDialectBodyBytes = 32 << 10;

enum class TokenKind : uint8_t {
  End,
  Word,   ///< `tosa.add`, `f32`. Note that `2x3xf32` is `2` and `x3xf32`.
  Number, ///< Without its sign.
  String, ///< With its quotes. An unclosed one ends with its line.
  Value,  ///< `%a`, or `%a#1`.
  Block,  ///< `^bb0`
  Symbol, ///< `@f` or `@"f"`
  Hash,   ///< `#alias` or `#dialect.attribute`
  Bang,   ///< `!alias` or `!dialect.type`
  Mark,   ///< `->`, `{-#`, `#-}`, or any other single character.
  Comment,
};

struct Token {
  StringRef text;
  uint32_t offset = 0;
  TokenKind kind = TokenKind::End;
  /// Whether a line break came since the previous token.
  bool startsLine = false;
  /// Whether it is part of the `<...>` of a dialect's attribute or type, which
  /// to MLIR is any text with balanced brackets. False if they do not balance.
  bool inDialectBody = false;

  Range range() const {
    return {offset, offset + static_cast<uint32_t>(text.size())};
  }
  bool is(TokenKind wanted) const { return kind == wanted; }
  bool is(char mark) const {
    return kind == TokenKind::Mark && text.size() == 1 && text[0] == mark;
  }
  bool is(StringRef spelling) const { return text == spelling; }
  /// A value's name without its result number; other tokens whole.
  StringRef name() const {
    return kind == TokenKind::Value ? text.substr(0, text.find('#')) : text;
  }
  /// For `#` and `!` tokens: the dialect, or nothing for an alias. `next` is
  /// the token after, since `!quant<...>` has no dot.
  StringRef dialect(const Token &next) const;
};

/// From this length on, the list of numbers in `dense<[...]>` is one token, a
/// Mark. A token for each element would take many times the memory of the text.
constexpr ptrdiff_t minLongListBytes = 1 << 18;

/// Cheap to copy, which is how callers look ahead.
class Lexer {
public:
  /// `text` starts at offset `base` of its document.
  explicit Lexer(StringRef text, uint32_t base = 0)
      : start(text.begin()), cursor(text.begin()), end(text.end()), base(base) {
  }

  // Inline, since every pass over a file spends much of its time here.
  Token nextWithComments() {
    bool startsLine = cursor == start && base == 0;
    const char *first = cursor;
    if (startsLine && rest().starts_with(byteOrderMark))
      first += byteOrderMark.size();
    for (; first != end && *first <= ' '; ++first) {
      if (*first == '\n' || *first == '\r')
        startsLine = true;
      else if (*first != ' ' && *first != '\t' && *first != '\0')
        break;
    }
    auto [after, kind] = measureToken(first, end);
    bool inBody = first < bodyEnd;
    if (inBody && after >= bodyEnd && kind == TokenKind::Comment) {
      // The `//` starts no comment, as in `#acme.url<https://example.org>`.
      after = first + 1;
      kind = TokenKind::Mark;
    } else if (!inBody &&
               (kind == TokenKind::Hash || kind == TokenKind::Bang)) {
      bodyEnd = endOfDialectBody(after, end);
    } else if (end - first >= minLongListBytes && *first == '[' &&
               first != start && first[-1] == '<' && !inBody) {
      after = endOfLongList(first, end);
    }
    cursor = after;
    return {{first, static_cast<size_t>(after - first)},
            base + static_cast<uint32_t>(first - start),
            kind,
            startsLine,
            inBody};
  }

  Token next() {
    Token token = nextWithComments();
    while (token.is(TokenKind::Comment))
      token = nextWithComments();
    return token;
  }

  /// Call after `<` or `[`. If the brackets hold only words and numbers on this
  /// line, skips to the closing bracket.
  void skipPlainContents();
  /// Skips builtin types on this line, up to the `>` of the last. It never
  /// skips a string, a comment, `distinct`, or a name with a sigil or an
  /// underscore.
  void skipPlainTypes();

private:
  /// Where the token that starts at `first` ends, and its kind.
  static std::pair<const char *, TokenKind> measureToken(const char *first,
                                                         const char *end);

  /// Where the `<...>` that starts at `first` ends. That is `first` if there is
  /// none, or if its brackets do not balance.
  static const char *endOfDialectBody(const char *first, const char *end);

  /// Returns the end of the list that starts at `first`, if it is a long one.
  /// Otherwise returns the end of the opening bracket.
  static const char *endOfLongList(const char *first, const char *end);

  StringRef rest() const { return {cursor, static_cast<size_t>(end - cursor)}; }

  const char *start;
  const char *cursor;
  const char *end;
  /// How far skipPlainTypes has looked, so that it looks at nothing twice.
  const char *searched = start;
  /// The end of the latest body of a dialect's attribute or type.
  const char *bodyEnd = start;
  uint32_t base;
};

/// `text` starts at offset `base` of its document.
void visitComments(StringRef text, uint32_t base,
                   function_ref<void(const Token &)> visit);

} // namespace mlird

#endif
