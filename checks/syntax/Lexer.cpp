#include "checks/syntax/Lexer.h"

#include "llvm/ADT/StringExtras.h"

#include <array>

namespace mlird {
namespace {

enum CharacterClass : uint8_t {
  Digit = 1,
  HexDigit = 2,
  InWord = 4,
  /// What may follow `%`, `^`, `#` and `!`.
  InSuffix = 8,
};

constexpr std::array<uint8_t, 256> classes = [] {
  std::array<uint8_t, 256> table{};
  for (int c = '0'; c <= '9'; ++c)
    table[c] = Digit | HexDigit | InWord | InSuffix;
  for (int c = 0; c < 26; ++c)
    table['a' + c] = table['A' + c] =
        InWord | InSuffix | (c < 6 ? HexDigit : 0);
  table['_'] = table['$'] = table['.'] = InWord | InSuffix;
  table['-'] = InSuffix;
  return table;
}();

bool isIn(const char *at, const char *end, CharacterClass wanted) {
  return at < end && (classes[static_cast<uint8_t>(*at)] & wanted) != 0;
}

const char *skip(const char *at, const char *end, CharacterClass wanted) {
  while (isIn(at, end, wanted))
    ++at;
  return at;
}

const char *skipSuffix(const char *at, const char *end) {
  return skip(at, end, isIn(at, end, Digit) ? Digit : InSuffix);
}

const char *skipNumber(const char *at, const char *end) {
  if (*at == '0' && isIn(at + 2, end, HexDigit) && at[1] == 'x')
    return skip(at + 2, end, HexDigit);
  at = skip(at, end, Digit);
  if (at == end || *at != '.')
    return at;
  at = skip(at + 1, end, Digit);
  if (end - at < 2 || (*at != 'e' && *at != 'E'))
    return at;
  const char *exponent = at + (at[1] == '-' || at[1] == '+' ? 2 : 1);
  return isIn(exponent, end, Digit) ? skip(exponent, end, Digit) : at;
}

} // namespace

StringRef Token::dialect(const Token &next) const {
  StringRef name = text.drop_front();
  size_t dot = name.find('.');
  bool hasBody = next.is('<') && next.offset == range().end;
  return dot != StringRef::npos || hasBody ? name.take_front(dot) : StringRef();
}

void Lexer::skipString() {
  // `find` is memchr, which matters on a line of weights.
  StringRef rest(cursor, end - cursor);
  size_t quote = rest.find('"');
  while (quote != StringRef::npos &&
         (quote - rest.take_front(quote).rtrim('\\').size()) % 2 == 1)
    quote = rest.find('"', quote + 1);
  StringRef inside = rest.take_front(quote);
  inside = inside.take_front(inside.find('\n'));
  inside = inside.take_front(inside.find('\r'));
  cursor = inside.end() + (inside.size() == quote ? 1 : 0);
}

TokenKind Lexer::skipToken() {
  const char *first = cursor++;
  auto skipped = [&](StringRef text) {
    if (!StringRef(cursor, end - cursor).starts_with(text))
      return false;
    cursor += text.size();
    return true;
  };
  auto named = [&](TokenKind kind) {
    cursor = skipSuffix(cursor, end);
    return kind;
  };
  switch (*first) {
  case '"':
    skipString();
    return TokenKind::String;
  case '%':
    cursor = skipSuffix(cursor, end);
    if (isIn(cursor + 1, end, Digit) && *cursor == '#')
      cursor = skip(cursor + 1, end, Digit);
    return TokenKind::Value;
  case '^':
    return named(TokenKind::Block);
  case '!':
    return named(TokenKind::Bang);
  case '#':
    return skipped("-}") ? TokenKind::Mark : named(TokenKind::Hash);
  case '@':
    if (skipped("\""))
      skipString();
    else
      cursor = skip(cursor, end, InWord);
    return TokenKind::Symbol;
  case '-':
    skipped(">");
    return TokenKind::Mark;
  case '{':
    skipped("-#");
    return TokenKind::Mark;
  case '/':
    if (!skipped("/"))
      return TokenKind::Mark;
    while (cursor != end && *cursor != '\n' && *cursor != '\r')
      ++cursor;
    return TokenKind::Comment;
  default:
    break;
  }
  if (llvm::isDigit(*first)) {
    cursor = skipNumber(first, end);
    return TokenKind::Number;
  }
  if (llvm::isAlpha(*first) || *first == '_') {
    cursor = skip(cursor, end, InWord);
    return TokenKind::Word;
  }
  // A character is never cut in two.
  while (!llvm::isASCII(*first) && cursor != end && (*cursor & 0xC0) == 0x80)
    ++cursor;
  return TokenKind::Mark;
}

Token Lexer::nextWithComments() {
  Token token;
  if (cursor == start && base == 0) {
    token.startsLine = true;
    if (StringRef(cursor, end - cursor).starts_with(byteOrderMark))
      cursor += byteOrderMark.size();
  }
  for (; cursor != end; ++cursor) {
    if (*cursor == '\n' || *cursor == '\r')
      token.startsLine = true;
    else if (*cursor != ' ' && *cursor != '\t' && *cursor != '\0')
      break;
  }
  const char *first = cursor;
  if (cursor != end)
    token.kind = skipToken();
  token.text = StringRef(first, cursor - first);
  token.offset = base + static_cast<uint32_t>(first - start);
  return token;
}

Token Lexer::next() {
  Token token = nextWithComments();
  while (token.is(TokenKind::Comment))
    token = nextWithComments();
  return token;
}

} // namespace mlird
