// Edits of the kinds that people make, at random places.

#ifndef MLIRD_TEST_CHECKS_RANDOMEDITS_H
#define MLIRD_TEST_CHECKS_RANDOMEDITS_H

#include "checks/syntax/Lexer.h"

#include <random>

namespace mlird {

class RandomEdits {
public:
  explicit RandomEdits(uint32_t seed) : random(seed) {}

  uint32_t below(size_t bound) {
    return static_cast<uint32_t>(random() % bound);
  }

  Edit next(StringRef text) {
    static constexpr StringLiteral typed[] = {
        "{",    "}",    "(",   ")", "<",     "\"",           "\n",
        "\r\n", " ",    "// ", "%", "^bb0:", "\n// -----\n", "x",
        ",",    " {\n", "}\n", "=", ":"};
    Range line = anyLine(text);
    Range token = anyToken(text).range();
    switch (below(9)) {
    case 0:
      return {line, ""};
    case 1:
      return {{line.begin, line.begin}, slice(text, anyLine(text))};
    case 2:
      return {{line.begin, line.begin}, slice(text, line)};
    case 3:
      return {{line.begin + below(line.size() + 1), line.end}, "\n"};
    case 4:
      return {token, ""};
    case 5:
      return {{token.end, token.end}, typed[below(std::size(typed))].str()};
    case 6:
      return {{line.begin, std::max(line.end, anyLine(text).end)}, ""};
    default:
      return swapToken(text);
    }
  }

private:
  static std::string slice(StringRef text, Range range) {
    return text.slice(range.begin, range.end).str();
  }

  /// With its line break.
  Range anyLine(StringRef text) {
    size_t at = below(text.size() + 1);
    size_t end = text.find('\n', at);
    return {
        static_cast<uint32_t>(text.rfind('\n', at) + 1),
        static_cast<uint32_t>(end == StringRef::npos ? text.size() : end + 1)};
  }

  Token anyToken(StringRef text) {
    std::vector<Token> tokens;
    Lexer lexer(text);
    do
      tokens.push_back(lexer.next());
    while (!tokens.back().is(TokenKind::End));
    return tokens[below(tokens.size())];
  }

  /// Puts another name or number of the text in the place of one.
  Edit swapToken(StringRef text) {
    Token old = anyToken(text);
    Token other = anyToken(text);
    for (int tries = 0; tries < 20 && other.kind != old.kind; ++tries)
      other = anyToken(text);
    return {old.range(), other.text.str()};
  }

  std::mt19937 random;
};

} // namespace mlird

#endif
