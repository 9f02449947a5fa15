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
  InPlainContents = 16,
  InPlainTypes = 32,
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
  for (int c = 0; c < 128; ++c)
    if ((table[c] & InSuffix) != 0)
      table[c] |= InPlainContents | (c == '_' ? 0 : InPlainTypes);
  for (uint8_t c : {' ', ',', '?', '*', '+'})
    table[c] = InPlainContents | InPlainTypes;
  for (uint8_t c : {'<', '>', '(', ')', '[', ']', ':'})
    table[c] = InPlainTypes;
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

/// `at` is just after the opening quote.
const char *skipString(const char *at, const char *end) {
  // `find` is memchr, which matters on a line of weights.
  StringRef rest(at, end - at);
  size_t quote = rest.find('"');
  while (quote != StringRef::npos &&
         (quote - rest.take_front(quote).rtrim('\\').size()) % 2 == 1)
    quote = rest.find('"', quote + 1);
  StringRef inside = rest.take_front(quote);
  inside = inside.take_front(inside.find('\n'));
  inside = inside.take_front(inside.find('\r'));
  return inside.end() + (inside.size() == quote ? 1 : 0);
}

const char *skipValue(const char *at, const char *end) {
  at = skipSuffix(at, end);
  return isIn(at + 1, end, Digit) && *at == '#' ? skip(at + 1, end, Digit) : at;
}

} // namespace

StringRef Token::dialect(const Token &next) const {
  StringRef name = text.drop_front();
  size_t dot = name.find('.');
  bool hasBody = next.is('<') && next.offset == range().end;
  return dot != StringRef::npos || hasBody ? name.take_front(dot) : StringRef();
}

std::pair<const char *, TokenKind> Lexer::measureToken(const char *first,
                                                       const char *end) {
  if (first == end)
    return {end, TokenKind::End};
  const char *at = first + 1;
  if (llvm::isAlpha(*first) || *first == '_')
    return {skip(at, end, InWord), TokenKind::Word};
  if (llvm::isDigit(*first))
    return {skipNumber(first, end), TokenKind::Number};
  StringRef rest(at, end - at);
  switch (*first) {
  case '"':
    return {skipString(at, end), TokenKind::String};
  case '%':
    return {skipValue(at, end), TokenKind::Value};
  case '^':
    return {skipSuffix(at, end), TokenKind::Block};
  case '!':
    return {skipSuffix(at, end), TokenKind::Bang};
  case '#':
    if (rest.consume_front("-}"))
      break;
    return {skipSuffix(at, end), TokenKind::Hash};
  case '@':
    return {rest.starts_with("\"") ? skipString(at + 1, end)
                                   : skip(at, end, InWord),
            TokenKind::Symbol};
  case '-':
    rest.consume_front(">");
    break;
  case '{':
    rest.consume_front("-#");
    break;
  case '/':
    if (!rest.starts_with("/"))
      break;
    return {
        std::find_if(at, end, [](char c) { return c == '\n' || c == '\r'; }),
        TokenKind::Comment};
  default:
    // A character is never cut in two.
    if (!llvm::isASCII(*first))
      rest = rest.drop_while([](char c) { return (c & 0xC0) == 0x80; });
    break;
  }
  return {rest.begin(), TokenKind::Mark};
}

const char *Lexer::endOfDialectBody(const char *first, const char *end) {
  if (first == end || *first != '<')
    return first;
  // This limit keeps many unclosed bodies from each being searched to the end.
  constexpr size_t maxDepth = 64;
  constexpr StringLiteral openers = "<([{";
  constexpr StringLiteral closers = ">)]}";
  end = first + std::min<size_t>(end - first, maxDialectBodyBytes);
  SmallVector<char, maxDepth> awaited;
  for (const char *at = first; at < end && awaited.size() < maxDepth;) {
    StringRef rest(at, end - at);
    char c = *at++;
    if (c == '"') {
      at = skipString(at, end);
    } else if (rest.starts_with("->")) {
      ++at;
    } else if (rest.starts_with("// -----")) {
      break;
    } else if (size_t kind = openers.find(c); kind != StringRef::npos) {
      awaited.push_back(closers[kind]);
    } else if (!closers.contains(c)) {
      at = skip(at, end, InWord);
    } else if (awaited.pop_back_val() != c) {
      break;
    } else if (awaited.empty()) {
      return at;
    }
  }
  return first;
}

const char *Lexer::endOfLongList(const char *first, const char *end) {
  StringRef text(first, end - first);
  StringRef list = text.take_front(
      text.find_first_not_of("0123456789.,+-[] \t\r\nxabcdefABCDEFtruls"));
  bool isLong = std::ssize(list) >= minLongListBytes && list.ends_with("]") &&
                text.drop_front(list.size()).starts_with(">") &&
                list.count('[') == list.count(']');
  return isLong ? list.end() : first + 1;
}

void Lexer::skipPlainContents() {
  const char *closer = skip(cursor, end, InPlainContents);
  if (closer != end && (*closer == ']' || *closer == '>') && closer[-1] != '-')
    cursor = closer;
}

void Lexer::skipPlainTypes() {
  if (cursor < searched)
    return;
  searched = skip(cursor, end, InPlainTypes);
  StringRef plain = rest().take_front(searched - cursor);
  if (plain.contains('['))
    plain = plain.split("distinct").first;
  if (size_t last = plain.rfind('>'); last != StringRef::npos)
    cursor += last;
}

void visitComments(StringRef text, uint32_t base,
                   function_ref<void(const Token &)> visit) {
  if (!text.contains('/'))
    return;
  Lexer lexer(text, base);
  for (Token token = lexer.nextWithComments(); !token.is(TokenKind::End);
       token = lexer.nextWithComments())
    if (token.is(TokenKind::Comment))
      visit(token);
}

} // namespace mlird
