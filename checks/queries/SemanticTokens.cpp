#include "checks/queries/SemanticTokens.h"

#include "checks/engine/Analysis.h"
#include "checks/queries/Navigation.h"
#include "checks/queries/Spelling.h"
#include "checks/syntax/TypeKeywords.h"

using namespace mlird;

namespace {

/// A statement's numbers after this many are weights, which nobody reads.
constexpr unsigned maxNumbers = 1000;

/// `tensor<2x?xf32>` is one token, and so is the start of a more complex type.
size_t lengthOfType(StringRef text) {
  unsigned open = 0;
  size_t length = 0;
  for (char c : text) {
    bool inside = open > 0 && StringRef("?*[]>").contains(c);
    if (!llvm::isAlnum(c) && c != '<' && !inside)
      break;
    ++length;
    open += c == '<' ? 1 : 0;
    if (c == '>' && --open == 0)
      break;
  }
  return length;
}

/// Classifies the tokens of one segment after another.
class Classifier {
public:
  Classifier(Range range, ColumnUnit unit, Position start,
             function_ref<void(const SemanticToken &)> visit)
      : range(range), unit(unit), position(start), visit(visit) {}

  void classify(const Segment &segment);

private:
  void noteNames(const Segment &segment);
  void emitName(const Token &token, Role role);
  void emit(const Token &token, Role role, bool defines = false);
  void advanceTo(const char *place);

  Range range;
  ColumnUnit unit;
  /// The position of `counted`.
  Position position;
  const char *counted = nullptr;
  function_ref<void(const SemanticToken &)> visit;

  /// The definition that each name in one statement refers to, keyed by where
  /// the name is written.
  using Meanings = llvm::SmallDenseMap<const char *, const Definition *, 8>;
  Meanings simple;
  llvm::DenseMap<const Statement *, Meanings> compound;
  Meanings *meanings = &simple;
  const char *ownSymbol = nullptr;
};

void Classifier::advanceTo(const char *place) {
  StringRef passed(counted, place - counted);
  counted = place;
  const char *lineStart = passed.end();
  while (lineStart != passed.begin() && lineStart[-1] != '\n' &&
         lineStart[-1] != '\r')
    --lineStart;
  if (lineStart != passed.begin())
    position = {position.line + countLineBreaks(passed), 0};
  position.column +=
      countColumns(StringRef(lineStart, place - lineStart), unit);
}

void Classifier::emit(const Token &token, Role role, bool defines) {
  if (token.range().end <= range.begin)
    return;
  advanceTo(token.text.begin());
  uint32_t columns = countColumns(token.text, unit);
  visit({position, columns, role, defines});
  position.column += columns;
  counted = token.text.end();
}

void Classifier::emitName(const Token &token, Role role) {
  const Definition *meaning = meanings->lookup(token.text.begin());
  if (meaning && role == Role::Result && !isResult(*meaning))
    role = Role::Argument;
  emit(token, role, meaning && meaning->name.begin() == token.text.begin());
}

void Classifier::noteNames(const Segment &segment) {
  if (!segment.statement)
    return;
  const Statement &statement = *segment.statement;
  // A statement with regions comes up again at each label and tail.
  meanings = statement.rest.empty() ? &simple : &compound[&statement];
  simple.clear();
  if (!meanings->empty())
    return;
  Piece &piece = *statement.piece;
  for (Definition &definition : piece.definitions)
    (*meanings)[definition.name.begin()] = settle(&definition);
  for (const Use &use : piece.uses)
    if (use.definition)
      (*meanings)[use.name.begin()] = settle(use.definition);
  std::optional<Token> symbol;
  if (&segment == statement.head && definesSymbol(piece))
    symbol = StatementText(statement).leadingSymbol();
  ownSymbol = symbol ? symbol->text.begin() : nullptr;
}

void Classifier::classify(const Segment &segment) {
  noteNames(segment);
  counted = segment.text.begin();
  bool expectsOp = segment.kind == SegmentKind::Head;
  unsigned numbers = 0;
  Lexer lexer(segment.text, segment.offset());
  for (Token token = lexer.nextWithComments();
       !token.is(TokenKind::End) && token.offset < range.end;
       token = lexer.nextWithComments()) {
    // A dump's messages and the other files of a test are not MLIR.
    bool isCode =
        segment.statement && token.offset >= segment.codeRange().begin;
    if (!isCode && !token.is(TokenKind::Comment))
      continue;
    switch (token.kind) {
    case TokenKind::Value:
      emitName(token, Role::Result);
      break;
    case TokenKind::Block:
      emitName(token, Role::Block);
      break;
    case TokenKind::Symbol:
      emit(token, Role::Symbol, token.text.begin() == ownSymbol);
      break;
    case TokenKind::Hash:
    case TokenKind::Bang:
      emit(token, token.is(TokenKind::Hash) ? Role::Attribute : Role::Type,
           std::exchange(expectsOp, false));
      break;
    case TokenKind::String:
      emit(token, std::exchange(expectsOp, false) ? Role::Op : Role::String);
      break;
    case TokenKind::Number:
      if (++numbers <= maxNumbers)
        emit(token, Role::Number);
      break;
    case TokenKind::Comment:
      emit(token, Role::Comment);
      break;
    case TokenKind::Word: {
      StringRef rest(token.text.begin(),
                     segment.text.end() - token.text.begin());
      StringRef after = rest.drop_front(token.text.size()).ltrim(" \t");
      if (std::exchange(expectsOp, false)) {
        emit(token, Role::Op);
      } else if (isParametricKeyword(token.text) && after.starts_with("<")) {
        token.text = rest.take_front(lengthOfType(rest));
        emit(token, Role::Type);
        lexer = Lexer(rest.drop_front(token.text.size()), token.range().end);
      } else if (isScalarKeyword(token.text)) {
        emit(token, Role::Type);
      } else {
        emit(token,
             after.starts_with("=") ? Role::AttributeName : Role::Keyword);
      }
      break;
    }
    default:
      expectsOp = expectsOp && !token.is("{-#");
    }
  }
  advanceTo(segment.text.end());
}

} // namespace

void mlird::visitSemanticTokens(Analysis &analysis, Range range,
                                ColumnUnit unit,
                                function_ref<void(const SemanticToken &)> visit,
                                function_ref<bool()> goesOn) {
  const Outline &outline = analysis.outline();
  const Segment *segment = &outline.segmentAt(range.begin);
  Classifier classifier(range, unit,
                        outline.positionOf(segment->offset(), unit), visit);
  for (; segment && segment->offset() < range.end && goesOn();
       segment = segment->next)
    classifier.classify(*segment);
}
