#include "checks/syntax/StatementStart.h"

#include "checks/syntax/Scanner.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/STLExtras.h"

namespace mlird {
namespace {

/// A separator ends the text, as far as looking ahead goes.
Token peek(Lexer &ahead) {
  for (;;) {
    Lexer before = ahead;
    Token token = ahead.nextWithComments();
    if (isSeparator(token)) {
      ahead = before;
      return {};
    }
    if (!token.is(TokenKind::Comment))
      return token;
  }
}

bool isDotted(const Token &token) {
  return token.is(TokenKind::Word) && token.text.contains('.');
}

bool isOneOf(const Token &token, StringRef marks) {
  return token.is(TokenKind::Mark) && token.text.size() == 1 &&
         marks.contains(token.text[0]);
}

bool isGenericName(const Token &token, const Token &next) {
  return token.is(TokenKind::String) && token.text.contains('.') &&
         next.is('(');
}

bool isBareOpName(StringRef word) {
  static constexpr StringLiteral names[] = {
      "call", "call_indirect", "module", "yield", "verbatim", "call_opaque"};
  bool isHalfTypedReturn =
      word.size() >= 3 && StringRef("return").starts_with(word);
  bool isMisspeltReturn = word.size() >= 5 && word.size() <= 7 &&
                          word != "returns" &&
                          typoDistance(word, "return", 1) <= 1;
  return isHalfTypedReturn || isMisspeltReturn ||
         llvm::is_contained(names, word);
}

Likeness likenessOfResults(Lexer ahead) {
  Token after = skipResults(ahead);
  Token name = peek(ahead);
  if (!after.is('=')) {
    // As in `%0q = a.b`.
    if (after.is(TokenKind::Word) && !after.startsLine && name.is('=') &&
        isDotted(peek(ahead)))
      return Likeness::Likely;
    bool lacksEquals = isDotted(after) || isGenericName(after, name);
    return lacksEquals && !after.startsLine ? Likeness::Likely : Likeness::None;
  }
  if (isDotted(name) || isGenericName(name, peek(ahead)))
    return Likeness::Certain;
  // `%i = max ...` and the like are bounds of an `affine.for`, not statements.
  bool isBound = name.is("max") || name.is("min") || name.is("affine_map");
  return name.is(TokenKind::Word) && !isBound ? Likeness::Likely
                                              : Likeness::None;
}

Likeness likenessOfWord(const Token &word, const Token &next) {
  if (!isDotted(word) && !isBareOpName(word.text))
    return Likeness::None;
  if (isOneOf(next, "=,>)]"))
    return Likeness::None;
  if (word.is("return"))
    return Likeness::Certain;
  if (next.is('}') || next.is(':'))
    return Likeness::Bare;
  bool hasOperand = next.is(TokenKind::Value) || next.is(TokenKind::Symbol);
  return hasOperand && isDotted(word) ? Likeness::Certain : Likeness::Likely;
}

/// Whether the second line after a `{` starts a statement, which shows that the
/// braces are a region even if the first line is garbled.
bool secondLineIsStatement(Lexer ahead) {
  for (unsigned count = 1; count < maxPeekedTokens; ++count) {
    Token token = peek(ahead);
    if (token.is(TokenKind::End) || token.is('}') || token.is('{'))
      return false;
    if (token.startsLine)
      return statementLikeness(token, ahead) == Likeness::Certain;
  }
  return false;
}

} // namespace

Token keywordToken(StringRef code) {
  Lexer lexer(code);
  Token token = lexer.next();
  if (token.is(TokenKind::Value))
    token = skipResults(lexer);
  return token.is('=') ? lexer.next() : token;
}

Token skipResults(Lexer &ahead) {
  for (;;) {
    Token token = peek(ahead);
    if (token.is(':')) {
      if (!peek(ahead).is(TokenKind::Number))
        return token;
      token = peek(ahead);
    }
    if (!token.is(',') || !peek(ahead).is(TokenKind::Value))
      return token;
  }
}

Likeness statementLikeness(const Token &first, Lexer ahead) {
  switch (first.kind) {
  case TokenKind::Value:
    return likenessOfResults(ahead);
  case TokenKind::Word:
    return likenessOfWord(first, peek(ahead));
  case TokenKind::String:
    return isGenericName(first, peek(ahead)) ? Likeness::Likely
                                             : Likeness::None;
  case TokenKind::Hash:
  case TokenKind::Bang:
    return peek(ahead).is('=') ? Likeness::Likely : Likeness::None;
  default:
    return first.is("{-#") ? Likeness::Certain : Likeness::None;
  }
}

bool isWholeLabel(Lexer ahead) {
  Token token = peek(ahead);
  if (!token.is('('))
    return token.is(':');
  for (int depth = 1; depth > 0;) {
    token = peek(ahead);
    if (token.is(TokenKind::End) || token.is(TokenKind::Block) ||
        token.is('{') || token.is('}') ||
        statementLikeness(token, ahead) != Likeness::None)
      return false;
    depth += static_cast<int>(token.is('(')) - static_cast<int>(token.is(')'));
  }
  return peek(ahead).is(':');
}

bool opensRegion(Lexer ahead, bool inBrackets) {
  Token first = peek(ahead);
  if (first.is(TokenKind::Block))
    return true;
  if (first.is('}') || first.is(TokenKind::End))
    return false;
  Likeness likeness = statementLikeness(first, ahead);
  if (likeness == Likeness::Certain)
    return true;
  Lexer afterSecond = ahead;
  Token second = peek(afterSecond);
  switch (first.kind) {
  case TokenKind::Value:
    return likeness == Likeness::Likely || (first.startsLine && !inBrackets);
  case TokenKind::String:
    // Tests make up generic ops without a dialect, as in `"use"(%a)`.
    if (likeness == Likeness::Likely || (first.startsLine && second.is('(')))
      return true;
    break;
  case TokenKind::Word:
    if (first.startsLine &&
        (likeness == Likeness::Likely || (isDotted(first) && second.is(':')) ||
         second.is(TokenKind::Value) || second.is(TokenKind::Symbol)))
      return true;
    break;
  default:
    break;
  }
  // A dictionary with its `}` still to be typed is no region.
  return first.startsLine && !isOneOf(second, "=,") &&
         secondLineIsStatement(ahead);
}

StringRef loneName(Lexer ahead) {
  Token name = peek(ahead);
  if (!isDotted(name) || !peek(ahead).is('}'))
    return {};
  Token after = peek(ahead);
  return isOneOf(after, ":{") && !after.startsLine ? StringRef() : name.text;
}

bool namesTerminator(StringRef op) {
  return llvm::is_contained<StringRef>(
      {"return", "Return", "yield", "terminator", "unreachable"},
      op.rsplit('.').second);
}

bool startsEntry(Lexer ahead) { return isOneOf(peek(ahead), "=,"); }

bool isSeparator(const Token &token) {
  if (!token.is(TokenKind::Comment) || !token.startsLine)
    return false;
  StringRef text = token.text;
  // A longer row of dashes is only decoration. The header of a pass dump
  // continues with `//`, and does separate parts.
  return text.consume_front("// -----") &&
         (text.trim().empty() || text.starts_with("//"));
}

} // namespace mlird
