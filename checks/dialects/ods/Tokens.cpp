#include "checks/dialects/ods/Tokens.h"

#include "checks/ir/PieceDialect.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <cstring>

namespace mlird::ods {
namespace {

using mlir::AsmParser;

constexpr size_t maxPeekedBytes = 512;
constexpr size_t maxListedChoices = 8;

struct Punctuation {
  StringLiteral spelling;
  mlir::ParseResult (AsmParser::*consume)();
};

constexpr Punctuation punctuation[] = {
    {"->", &AsmParser::parseOptionalArrow},
    {"...", &AsmParser::parseOptionalEllipsis},
    {":", &AsmParser::parseOptionalColon},
    {",", &AsmParser::parseOptionalComma},
    {"=", &AsmParser::parseOptionalEqual},
    {"<", &AsmParser::parseOptionalLess},
    {">", &AsmParser::parseOptionalGreater},
    {"{", &AsmParser::parseOptionalLBrace},
    {"}", &AsmParser::parseOptionalRBrace},
    {"(", &AsmParser::parseOptionalLParen},
    {")", &AsmParser::parseOptionalRParen},
    {"[", &AsmParser::parseOptionalLSquare},
    {"]", &AsmParser::parseOptionalRSquare},
    {"?", &AsmParser::parseOptionalQuestion},
    {"+", &AsmParser::parseOptionalPlus},
    {"-", &AsmParser::parseOptionalMinus},
    {"*", &AsmParser::parseOptionalStar},
    {"/", &AsmParser::parseOptionalSlash},
    {"|", &AsmParser::parseOptionalVerticalBar}};

const EnumCase *findCase(const EnumDef &enumeration, StringRef spelling) {
  auto found =
      std::ranges::find(enumeration.cases, spelling, &EnumCase::spelling);
  return found == enumeration.cases.end() ? nullptr : &*found;
}

/// Reads one keyword or string, and adds its bits to `value`.
mlir::ParseResult parseCases(AsmParser &parser, const EnumDef &enumeration,
                             int64_t &value) {
  auto spellings = llvm::map_to_vector(
      enumeration.cases, [](const EnumCase &known) { return known.spelling; });
  llvm::SMLoc place = parser.getCurrentLocation();
  StringRef written;
  std::string quoted;
  if (mlir::failed(parser.parseOptionalKeyword(&written, spellings))) {
    if (mlir::failed(parser.parseOptionalString(&quoted)))
      return reject(parser, place, expectedOneOf(peek(parser).text, spellings));
    written = quoted;
  }
  SmallVector<StringRef> parts{written};
  if (!enumeration.separator.empty() || written.empty()) {
    parts.clear();
    llvm::SplitString(written, parts, "|, ");
  }
  for (StringRef part : parts) {
    const EnumCase *known = findCase(enumeration, part);
    if (!known)
      return reject(parser, place, expectedOneOf(part, spellings));
    value |= known->value;
  }
  return mlir::success();
}

} // namespace

Token peek(AsmParser &parser, unsigned ahead) {
  // MLIR's parser needs a null at the end of its text, so `strnlen` stops
  // there.
  const char *next = parser.getCurrentLocation().getPointer();
  Lexer lexer(StringRef(next, strnlen(next, maxPeekedBytes)));
  for (; ahead > 0; --ahead)
    lexer.next();
  return lexer.next();
}

bool isAtEndOfOp(AsmParser &parser) {
  Token next = peek(parser);
  return next.is(TokenKind::End) || next.is('}') || next.is(TokenKind::Block) ||
         (next.is("loc") && peek(parser, 1).is('('));
}

bool isAtBareOp(const Dialect &dialect, AsmParser &parser) {
  const char *name = parser.getNameLoc().getPointer();
  StringRef before(name, parser.getCurrentLocation().getPointer() - name);
  if (!before.rtrim(" \t").ends_with("\n"))
    return false;
  Token next = peek(parser);
  if (next.is(TokenKind::String))
    return peek(parser, 1).is('(');
  return dialect.table().findOp(
             (dialect.getNamespace() + "." + next.text).str()) != nullptr;
}

bool isAtRegion(AsmParser &parser) {
  if (!peek(parser).is('{'))
    return false;
  Token first = peek(parser, 1);
  return first.is(TokenKind::Block) ||
         (first.is(TokenKind::Word) &&
          first.text.split('.').first == hiddenDialectPrefix);
}

int nestingOf(const Token &token) {
  if (!token.is(TokenKind::Mark) || token.text.size() != 1)
    return 0;
  if (StringRef("([{<").contains(token.text[0]))
    return 1;
  return StringRef(")]}>").contains(token.text[0]) ? -1 : 0;
}

bool consumeLiteral(AsmParser &parser, StringRef literal) {
  for (const Punctuation &mark : punctuation)
    if (mark.spelling == literal)
      return mlir::succeeded((parser.*mark.consume)());
  return mlir::succeeded(parser.parseOptionalKeyword(literal));
}

mlir::ParseResult parseLiteral(AsmParser &parser, StringRef literal) {
  if (consumeLiteral(parser, literal))
    return mlir::success();
  return reject(parser, parser.getCurrentLocation(),
                "expected '" + literal + "'");
}

mlir::ParseResult skipToken(AsmParser &parser) {
  Token next = peek(parser);
  std::string text;
  mlir::StringAttr symbol;
  mlir::Attribute attribute;
  mlir::Type type;
  switch (next.kind) {
  case TokenKind::Word:
  case TokenKind::String:
    return parser.parseOptionalKeywordOrString(&text);
  case TokenKind::Symbol:
    return parser.parseOptionalSymbolName(symbol);
  case TokenKind::Hash:
    return parser.parseAttribute(attribute);
  case TokenKind::Bang:
    return parser.parseType(type);
  case TokenKind::Number: {
    llvm::APInt integer;
    double real = 0;
    mlir::OptionalParseResult read = parser.parseOptionalInteger(integer);
    return read.has_value() ? *read : parser.parseFloat(real);
  }
  case TokenKind::Mark:
    return mlir::success(
        llvm::any_of(punctuation, [&](const Punctuation &mark) {
          return mark.spelling.front() == next.text.front() &&
                 mlir::succeeded((parser.*mark.consume)());
        }));
  default:
    return mlir::failure();
  }
}

mlir::ParseResult parseEnum(AsmParser &parser, const EnumDef &enumeration,
                            int64_t &value) {
  value = 0;
  for (;;) {
    if (parseCases(parser, enumeration, value))
      return mlir::failure();
    // A comma may as well belong to the format around the bits.
    bool goesOn = peek(parser).is(enumeration.separator) &&
                  (enumeration.separator == "|" ||
                   findCase(enumeration, peek(parser, 1).text));
    if (enumeration.separator.empty() || !goesOn ||
        !consumeLiteral(parser, enumeration.separator))
      return mlir::success();
  }
}

std::string expectedOneOf(StringRef written, ArrayRef<StringRef> choices) {
  SmallVector<StringRef> ranked = rankChoices(written, choices);
  std::ranges::stable_partition(ranked, [&](StringRef choice) {
    return typoDistance(written, choice, 1) <= 1;
  });
  size_t listed = std::min(ranked.size(), maxListedChoices);
  std::string text = "expected ";
  for (size_t index = 0; index < listed; ++index) {
    if (index > 0)
      text += index + 1 == ranked.size() ? " or " : ", ";
    text += "'" + ranked[index].str() + "'";
  }
  if (listed < ranked.size())
    text += " or one of " + std::to_string(ranked.size() - listed) + " more";
  return text;
}

mlir::ParseResult reject(AsmParser &parser, llvm::SMLoc place,
                         const llvm::Twine &message) {
  noteRejection();
  return parser.emitError(place, message);
}

void startGuessing() { noteGuess(true); }

mlir::ParseResult giveUp() {
  startGuessing();
  return mlir::failure();
}

} // namespace mlird::ods
