// Slips of the kinds that people make in one token or one line.

#ifndef MLIRD_TEST_CASES_TYPOS_H
#define MLIRD_TEST_CASES_TYPOS_H

#include "checks/syntax/Lexer.h"

#include <random>

namespace mlird::test {

class Typos {
public:
  explicit Typos(uint32_t seed) : random(seed) {}

  /// `text`, which ends with a line break, with one typo in it.
  std::string plant(StringRef text) {
    tokens.clear();
    Lexer lexer(text);
    for (Token token = lexer.next(); !token.is(TokenKind::End);
         token = lexer.next())
      tokens.push_back(token);
    return applyEdits(text, below(4) == 0 ? inLine(text) : inToken());
  }

private:
  uint32_t below(size_t bound) {
    return static_cast<uint32_t>(random() % bound);
  }

  const Token &anyToken() { return tokens[below(tokens.size())]; }

  /// One that `accepts`, if a few tries find it.
  const Token &anyToken(function_ref<bool(const Token &)> accepts) {
    for (int tries = 0; tries < 50; ++tries)
      if (const Token &token = anyToken(); accepts(token))
        return token;
    return anyToken();
  }

  Edit inToken() {
    static constexpr StringLiteral strays[] = {"q",   " :", ",", " ()",
                                               " {}", " x", "1", " [1]"};
    const Token &token = anyToken();
    switch (below(6)) {
    case 0:
      return {token.range(), ""};
    case 1:
      return {anyToken(isKeyword).range(), ""};
    case 2:
      return insertAt(token.range().end, strays[below(std::size(strays))]);
    case 3:
      return {token.range(), (token.text + " " + token.text).str()};
    default:
      return swapToken();
    }
  }

  /// Puts another name, word or number of the text in the place of one.
  Edit swapToken() {
    const Token &old =
        anyToken([](const Token &token) { return !token.is(TokenKind::Mark); });
    const Token &other = anyToken([&](const Token &token) {
      return token.kind == old.kind && token.text != old.text;
    });
    return {old.range(), other.text.str()};
  }

  Edit inLine(StringRef text) {
    uint32_t at = anyToken().offset;
    Range line{static_cast<uint32_t>(text.rfind('\n', at) + 1),
               static_cast<uint32_t>(text.find('\n', at))};
    std::string copy = text.slice(line.begin, line.end + 1).str();
    switch (below(5)) {
    case 0:
      return {line, ""};
    case 1:
      return insertAt(line.begin, copy);
    case 2:
      return insertAt(text.rfind('\n', anyToken().offset) + 1, copy);
    case 3:
      return insertAt(line.end, " :");
    default:
      return {{at, line.end}, ""};
    }
  }

  /// A word such as `else`, `to` or `attributes`.
  static bool isKeyword(const Token &token) {
    return token.is(TokenKind::Word) &&
           token.text.find_first_of(".0123456789") == StringRef::npos;
  }

  std::mt19937 random;
  std::vector<Token> tokens;
};

} // namespace mlird::test

#endif
