#include "checks/queries/Caret.h"

#include "checks/ir/Piece.h"

#include "llvm/ADT/StringExtras.h"

using namespace mlird;

namespace {

constexpr uint32_t maxWordBytes = 256;

StringRef lastWord(StringRef text) {
  size_t begin = text.size();
  while (begin > 0 && (llvm::isAlnum(text[begin - 1]) ||
                       StringRef("_$.-").contains(text[begin - 1])))
    --begin;
  if (begin > 0 && StringRef("%^@#!").contains(text[begin - 1]))
    return text.drop_front(begin - 1);
  StringRef word = text.drop_front(begin);
  word = word.substr(word.rfind('-') + 1);
  // In `tensor<2x?xf` the word is the element type.
  bool followsSize = (!word.empty() && llvm::isDigit(word[0])) ||
                     (begin > 0 && StringRef("?*]").contains(text[begin - 1]));
  if (!followsSize)
    return word;
  size_t sizes = word.find_first_not_of("0123456789x");
  return word.substr(word.take_front(sizes).rfind('x') + 1);
}

bool isInComment(const Segment &segment, uint32_t offset) {
  Lexer lexer(segment.text, segment.offset());
  for (Token token = lexer.nextWithComments();
       !token.is(TokenKind::End) && token.offset < offset;
       token = lexer.nextWithComments())
    if (token.is(TokenKind::Comment) && offset <= token.range().end)
      return true;
  return false;
}

const Body *bodyAfter(const Outline &outline, const Segment *segment) {
  if (segment && segment->startedBody)
    return segment->startedBody.get();
  return segment && segment->statement ? segment->statement->parent
                                       : outline.parts().front();
}

} // namespace

ArrayRef<Token> Caret::before() const {
  if (!text)
    return {};
  return text->tokens().take_while(
      [&](const Token &token) { return token.offset < typedRange.begin; });
}

bool Caret::atOpName() const {
  ArrayRef<Token> tokens = before();
  // The quote that starts the name of a generic op.
  if (!tokens.empty() && tokens.back().is(TokenKind::String) &&
      tokens.back().offset + 1 == typedRange.begin)
    tokens = tokens.drop_back();
  return tokens.empty() ||
         (tokens.front().is(TokenKind::Value) && tokens.back().is('=') &&
          llvm::none_of(tokens, [](const Token &token) {
            return token.is(TokenKind::Word) || token.is(TokenKind::String);
          }));
}

bool Caret::atDictionaryKey() const {
  const Token *bracket = openBracket();
  if (!bracket || !bracket->is('{'))
    return false;
  // The braces may also be a region that the outline left in the op's text.
  const Token &last = before().back();
  return bracket == &last || (last.is(',') && &last - bracket > 1 &&
                              !bracket[1].is(TokenKind::Value) &&
                              (bracket[2].is('=') || bracket[2].is(',')));
}

bool Caret::mayStartRegion() const {
  ArrayRef<Token> tokens = before();
  if ((!startsLine && !followsUnclosedBrace) || tokens.size() < 2 ||
      !tokens.back().is('{'))
    return false;
  const Token &lead = tokens.end()[-2];
  const Token *closer = text->closerOf(tokens.back());
  bool hasEntry =
      closer && llvm::any_of(ArrayRef(&tokens.back(), closer),
                             [](const Token &token) { return token.is('='); });
  return !hasEntry && !lead.is("attributes") && !lead.is('<') && !lead.is('=');
}

bool Caret::inString() const {
  ArrayRef<Token> tokens = before();
  if (tokens.empty() || !tokens.back().is(TokenKind::String))
    return false;
  StringRef string = tokens.back().text;
  return tokens.back().range().end > typedRange.begin || string.size() == 1 ||
         !string.ends_with("\"");
}

const Token *Caret::openBracket() const {
  for (const Token &token : llvm::reverse(before())) {
    if (!token.is('(') && !token.is('[') && !token.is('{') && !token.is('<'))
      continue;
    const Token *closer = text->closerOf(token);
    if (!closer || closer->offset >= typedRange.begin)
      return &token;
  }
  return nullptr;
}

std::optional<Caret> mlird::caretAt(const Outline &outline, uint32_t offset) {
  if (offset > 0 && isInComment(outline.segmentAt(offset - 1), offset))
    return std::nullopt;
  uint32_t lineBegin = outline.lineAt(offset).begin;
  uint32_t from = offset - std::min(offset - lineBegin, maxWordBytes);
  std::string line = outline.text({from, offset});

  Caret caret;
  caret.typed = lastWord(line);
  uint32_t begin = offset - caret.typed.size();
  caret.typedRange = {begin, offset};
  StringRef lead = StringRef(line).drop_back(caret.typed.size());
  caret.followsQuote = lead.consume_back("\"");

  // The segment of the last token before the word.
  const Segment *last = &outline.segmentAt(begin);
  if (begin <= last->codeRange().begin || last->kind == SegmentKind::End)
    last = last->previous;
  caret.body = bodyAfter(outline, last);
  bool isPast = last && begin >= last->codeRange().end;
  bool inNewBody = isPast && last->startedBody;
  caret.followsUnclosedBrace = inNewBody && last->startedBody->lacksCloser &&
                               last->code().ends_with("{") &&
                               last->codeRange().end > lineBegin;
  if (!last || !last->statement || (inNewBody && !caret.followsUnclosedBrace))
    return caret;

  // A new line goes on with a statement only if it is indented further, and
  // the statement is not complete without it.
  const Statement &statement = *last->statement;
  caret.startsLine = lead.trim().empty();
  bool indented = static_cast<int32_t>(from + lead.size() - lineBegin) >
                  statement.head->indent;
  caret.body = last->kind == SegmentKind::Label ? caret.body : statement.parent;
  caret.text.emplace(statement);
  if (caret.startsLine && !caret.openBracket() &&
      (!indented || (isPast && statement.piece->op())))
    caret.text.reset();
  return caret;
}
