#include "checks/dialects/ods/Expression.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird::ods {
namespace {

constexpr unsigned maxDepth = 200;

/// From the loosest to the tightest.
constexpr StringLiteral operatorLevels[] = {"||", "&&", "== !=", "<= >= < >",
                                            "+ -"};

/// The index of the bracket that closes the one that starts `text`.
size_t closerOf(StringRef text, char closer) {
  unsigned depth = 0;
  for (auto [index, c] : llvm::enumerate(text)) {
    if (c == text.front())
      ++depth;
    else if (c == closer && --depth == 0)
      return index;
  }
  return StringRef::npos;
}

Expression parseWhole(StringRef code, unsigned depth);

class ExpressionParser {
public:
  ExpressionParser(StringRef code, unsigned depth) : rest(code), depth(depth) {}

  bool parseAll(Expression &result) {
    if (!parseLevel(result, 0))
      return false;
    skipBlanks();
    return rest.empty();
  }

private:
  void skipBlanks() {
    for (rest = rest.ltrim(); rest.starts_with("/*"); rest = rest.ltrim())
      rest = rest.split("*/").second;
  }

  bool consume(StringRef mark) {
    skipBlanks();
    return rest.consume_front(mark);
  }

  /// Takes the bracket that comes next with its contents, and gives those.
  bool takeBracket(char closer, StringRef &contents) {
    size_t end = closerOf(rest, closer);
    if (end == StringRef::npos)
      return false;
    contents = rest.slice(1, end);
    rest = rest.drop_front(end + 1);
    return true;
  }

  StringRef takeOperator(size_t level) {
    for (StringRef mark : llvm::split(operatorLevels[level], ' '))
      if (consume(mark))
        return mark;
    return {};
  }

  /// Makes `inner` the first operand of a new node, which takes its place.
  bool wrap(Expression &inner, Expression::Kind kind, StringRef text = {}) {
    Expression outer{kind, text};
    outer.operands.push_back(std::move(inner));
    inner = std::move(outer);
    return ++depth < maxDepth;
  }

  bool parseLevel(Expression &result, size_t level) {
    if (level == std::size(operatorLevels))
      return parseUnary(result);
    if (!parseLevel(result, level + 1))
      return false;
    bool isLogical = level < 2;
    for (bool isFirst = true;; isFirst = false) {
      StringRef mark = takeOperator(level);
      if (mark.empty())
        return true;
      if ((isFirst || !isLogical) && !wrap(result, Expression::Binary, mark))
        return false;
      if (!parseLevel(result.operands.emplace_back(), level + 1))
        return false;
    }
  }

  bool parseUnary(Expression &result) {
    if (consume("!"))
      return ++depth < maxDepth && parseUnary(result) &&
             wrap(result, Expression::Not);
    if (!parsePrimary(result))
      return false;
    while (consume(".") || consume("->"))
      if (!wrap(result, Expression::Method) || !parseName(result) ||
          !consume("(") || !parseOperands(result, ")"))
        return false;
    return true;
  }

  bool parseName(Expression &result) {
    skipBlanks();
    result.text = rest.take_while([](char c) {
      return llvm::isAlnum(c) || StringRef("_$:").contains(c);
    });
    rest = rest.drop_front(result.text.size());
    return !result.text.empty() &&
           (!rest.starts_with("<") || takeBracket('>', result.classes));
  }

  bool parseOperands(Expression &result, StringRef closer) {
    if (consume(closer))
      return true;
    if (++depth >= maxDepth)
      return false;
    do {
      if (!parseLevel(result.operands.emplace_back(), 0))
        return false;
    } while (consume(","));
    --depth;
    return consume(closer);
  }

  bool parseLambda(Expression &result) {
    StringRef captures;
    StringRef parameter;
    StringRef body;
    if (!takeBracket(']', captures) || !rest.starts_with("(") ||
        !takeBracket(')', parameter))
      return false;
    skipBlanks();
    if (!rest.starts_with("{") || !takeBracket('}', body))
      return false;
    body = body.trim();
    if (!body.consume_front("return") || !body.consume_back(";"))
      return false;
    result = {Expression::Lambda, parameter.rsplit(' ').second};
    result.operands.push_back(parseWhole(body, depth + 1));
    return !consume("(") ||
           (wrap(result, Expression::Apply) && parseOperands(result, ")"));
  }

  bool parsePrimary(Expression &result) {
    skipBlanks();
    if (rest.starts_with("(")) {
      StringRef contents;
      if (!takeBracket(')', contents))
        return false;
      result = parseWhole(contents, depth + 1);
      return true;
    }
    if (rest.starts_with("["))
      return parseLambda(result);
    if (consume("\"")) {
      result.kind = Expression::String;
      std::tie(result.text, rest) = rest.split('"');
      return !result.text.contains('\\');
    }
    if (consume("std::equal_to<>()(")) {
      result = {Expression::Binary, "=="};
      return parseOperands(result, ")") && result.operands.size() == 2;
    }
    if (consume("{")) {
      result.kind = Expression::List;
      return parseOperands(result, "}");
    }
    if (!rest.consumeInteger(0, result.number)) {
      result.kind = Expression::Number;
      return true;
    }
    if (!parseName(result))
      return false;
    bool isCall = consume("(");
    result.kind = isCall ? Expression::Call : Expression::Name;
    return !isCall || parseOperands(result, ")");
  }

  StringRef rest;
  /// Bounds the depth of the tree, and so the recursion of its readers.
  unsigned depth;
};

Expression parseWhole(StringRef code, unsigned depth) {
  Expression result;
  if (depth >= maxDepth || !ExpressionParser(code, depth).parseAll(result))
    return {};
  return result;
}

} // namespace

Expression parseExpression(StringRef code) { return parseWhole(code, 0); }

} // namespace mlird::ods
