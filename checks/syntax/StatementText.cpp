#include "checks/syntax/StatementText.h"

#include "checks/syntax/TokenCursor.h"

#include "llvm/ADT/STLExtras.h"

using namespace mlird;

namespace {

char openerFor(const Token &token) {
  size_t index = token.is(TokenKind::Mark) && token.text.size() == 1
                     ? StringRef(")]}>").find(token.text[0])
                     : StringRef::npos;
  return index == StringRef::npos ? '\0' : "([{<"[index];
}

bool isOpener(const Token &token) {
  return token.is('(') || token.is('[') || token.is('{') || token.is('<');
}

/// Whether `tokens[index]` starts `<=` or `>=`. The `>` of `memref<2xf32>= 0`
/// does not, as it follows no blank.
bool isComparison(ArrayRef<Token> tokens, size_t index) {
  if (index == 0 || index + 1 == tokens.size() || !tokens[index + 1].is('='))
    return false;
  const Token &token = tokens[index];
  return token.is('<') ||
         (token.is('>') && tokens[index + 1].offset == token.range().end &&
          tokens[index - 1].range().end != token.offset);
}

/// Finds, for each token, the index of its closing bracket. A closer also ends
/// any unclosed brackets inside its pair. A `>` may be an operator, so it
/// matches only the innermost open bracket.
void matchBrackets(ArrayRef<Token> tokens, SmallVectorImpl<uint32_t> &closers) {
  closers.assign(tokens.size(), 0);
  SmallVector<uint32_t, 16> open;
  for (uint32_t index = 0; index < tokens.size(); ++index) {
    const Token &token = tokens[index];
    if (!token.is(TokenKind::Mark) || isComparison(tokens, index))
      continue;
    if (isOpener(token)) {
      open.push_back(index);
      continue;
    }
    char opener = openerFor(token);
    size_t reach = opener == '<' ? 1 : maxNesting;
    for (size_t depth = open.size(); opener && depth && reach; --depth, --reach)
      if (tokens[open[depth - 1]].is(opener)) {
        closers[open[depth - 1]] = index;
        open.truncate(depth - 1);
        break;
      }
  }
}

/// Skips the value of an attribute outside a dictionary, such as `-1`, `@a::@b`
/// or `[0] x [1]`, and returns its range.
Range takeLooseValue(const StatementText &text, TokenCursor &cursor) {
  const Token *first = cursor.position();
  cursor.consume('-');
  if (!cursor || (cursor->is(TokenKind::Mark) && !isOpener(*cursor)) ||
      opensRegion(text, *cursor))
    return cursor.since(first);
  skipTerm(cursor);
  while (true) {
    if (first->is('[') && (cursor->is("x") || cursor->is("->")) &&
        cursor.peek(1).is('['))
      cursor.step();
    else if (cursor->is(':') && cursor.peek(1).is(':'))
      cursor.moveTo(cursor.position() + 2);
    else
      return cursor.since(first);
    cursor.skip();
  }
}

StringRef unquoted(const Token &token) {
  StringRef text = token.text;
  if (token.is(TokenKind::String) && text.consume_front("\""))
    text.consume_back("\"");
  return text;
}

void addEntries(const StatementText &text, Range dictionary,
                SmallVectorImpl<AttributeText> &found) {
  for (Range item : text.items(dictionary)) {
    ArrayRef<Token> entry = text.tokensIn(item);
    const Token &key = entry.front();
    if ((!key.is(TokenKind::Word) && !key.is(TokenKind::String)) ||
        (entry.size() > 1 && !entry[1].is('=')))
      continue;
    Range value{entry.size() > 2 ? entry[2].offset : item.end, item.end};
    found.push_back({unquoted(key), key.range(), value, true});
  }
}

} // namespace

StatementText::StatementText(const Statement &statement) : source(&statement) {
  for (const Segment *segment : statement.segments()) {
    Lexer lexer(segment->code(), segment->codeRange().begin);
    for (Token token = lexer.next(); !token.is(TokenKind::End);
         token = lexer.next())
      allTokens.push_back(token);
  }
  matchBrackets(allTokens, closers);

  TokenCursor cursor(*this, allTokens);
  nameRange =
      cursor ? cursor->range() : Range{statement.offset(), statement.offset()};
  if (cursor->is(TokenKind::Hash) || cursor->is(TokenKind::Bang)) {
    firstArgument = cursor.peek(1).is('=') ? 2 : 1;
    return;
  }
  while (cursor->is(TokenKind::Value) || cursor->is(',') ||
         (cursor->is(':') && cursor.peek(-1).is(TokenKind::Value)) ||
         (cursor->is(TokenKind::Number) && cursor.peek(-1).is(':')))
    cursor.step();
  cursor.consume('=');
  generic = cursor->is(TokenKind::String);
  if (generic || cursor->is(TokenKind::Word)) {
    name = unquoted(*cursor);
    nameRange.begin = cursor->offset + (generic ? 1 : 0);
    nameRange.end = nameRange.begin + name.size();
    cursor.step();
  }
  firstArgument = cursor.position() - allTokens.begin();
}

ArrayRef<Token> StatementText::tokensIn(Range range) const {
  const Token *first =
      llvm::partition_point(allTokens, [&](const Token &token) {
        return token.offset < range.begin;
      });
  const Token *last =
      std::partition_point(first, allTokens.end(), [&](const Token &token) {
        return token.range().end <= range.end;
      });
  return {first, last};
}

const Token *StatementText::tokenAt(uint32_t offset) const {
  const Token *after = llvm::partition_point(
      allTokens, [&](const Token &token) { return token.offset <= offset; });
  if (after == allTokens.begin() || after[-1].range().end < offset)
    return nullptr;
  return after - 1;
}

const Token *StatementText::closerOf(const Token &opener) const {
  uint32_t index = closers[&opener - allTokens.begin()];
  return index ? &allTokens[index] : nullptr;
}

StringRef StatementText::slice(Range range) const {
  const Segment &segment = source->segmentAt(range.begin);
  return segment.text.substr(range.begin - segment.offset(), range.size());
}

SmallVector<Token, 2> StatementText::resultNames() const {
  SmallVector<Token, 2> names;
  for (const Token &token : tokens().take_front(firstArgument))
    if (token.is(TokenKind::Value))
      names.push_back(token);
  return names;
}

ArrayRef<Token> StatementText::arguments() const {
  return tokens().drop_front(firstArgument);
}

std::optional<Token> StatementText::leadingSymbol() const {
  if (name.empty())
    return std::nullopt;
  // Visibility and linkage come first, as in `"private" constant @c`.
  TokenCursor cursor(*this, arguments());
  while (cursor->is(TokenKind::Word) || cursor->is(TokenKind::String) ||
         (cursor && opensDictionary(*this, *cursor)))
    cursor.skip();
  if (cursor->is(TokenKind::Symbol))
    return *cursor;
  if (std::optional<AttributeText> named = attribute("sym_name")) {
    ArrayRef<Token> value = tokensIn(named->value);
    if (!value.empty() && value.front().is(TokenKind::String))
      return value.front();
  }
  return std::nullopt;
}

SmallVector<AttributeText> StatementText::attributes() const {
  SmallVector<AttributeText> found;
  for (TokenCursor cursor(*this, arguments()); cursor;) {
    const Token *first = cursor.position();
    if (opensDictionary(*this, *first)) {
      cursor.skip();
      addEntries(*this, cursor.since(first), found);
    } else if (first->is(TokenKind::Word) && cursor.peek(1).is('=') &&
               !cursor.peek(2).is('=') && !cursor.peek(-1).is(':')) {
      cursor.moveTo(first + 2);
      found.push_back(
          {first->text, first->range(), takeLooseValue(*this, cursor), false});
    } else {
      stepOverParameters(*this, cursor);
    }
  }
  return found;
}

std::optional<AttributeText> StatementText::attribute(StringRef name) const {
  for (const AttributeText &candidate : attributes())
    if (candidate.name == name)
      return candidate;
  return std::nullopt;
}

SmallVector<Range> StatementText::dictionaries() const {
  SmallVector<Range> found;
  for (TokenCursor cursor(*this, arguments()); cursor;) {
    const Token *first = cursor.position();
    if (opensDictionary(*this, *first)) {
      cursor.skip();
      found.push_back(cursor.since(first));
    } else {
      stepOverParameters(*this, cursor);
    }
  }
  return found;
}

SmallVector<Range> StatementText::lists() const {
  SmallVector<Range> found;
  for (TokenCursor cursor(*this, arguments()); cursor;) {
    const Token *first = cursor.position();
    if (first->is('[') && closerOf(*first)) {
      cursor.skip();
      found.push_back(cursor.since(first));
    } else if (opensDictionary(*this, *first)) {
      cursor.skip();
    } else {
      stepOverParameters(*this, cursor);
    }
  }
  return found;
}

SmallVector<Range> StatementText::items(Range list) const {
  SmallVector<Range> found;
  ArrayRef<Token> inside = tokensIn(list).drop_until(isOpener);
  if (inside.empty())
    return found;
  const Token *end = inside.end();
  if (const Token *closer = closerOf(inside.front()))
    end = std::min(end, closer);
  for (TokenCursor cursor(*this, {inside.begin() + 1, end}); cursor;
       cursor.step()) {
    const Token *first = cursor.position();
    while (cursor && !cursor->is(','))
      cursor.skip();
    if (cursor.position() != first)
      found.push_back(cursor.since(first));
  }
  return found;
}

SmallVector<Range> StatementText::integers(Range value) const {
  SmallVector<Range> found;
  for (TokenCursor cursor(*this, tokensIn(value)); cursor;) {
    if (const Token *end = endOfType(cursor.position())) {
      cursor.moveTo(end);
      continue;
    }
    const Token *first = cursor.position();
    cursor.consume('-');
    if (cursor->is(TokenKind::Number) && !cursor->text.contains('.'))
      found.push_back({first->offset, cursor->range().end});
    cursor.step();
  }
  return found;
}

std::optional<Range> StatementText::location() const {
  for (TokenCursor cursor(*this, arguments()); cursor; cursor.skip())
    if (cursor->is('(') && cursor.peek(-1).is("loc") &&
        closerOf(*cursor) == &allTokens.back())
      return Range{cursor->range().end, allTokens.back().offset};
  return std::nullopt;
}

std::string StatementText::lineBreakAndIndent() const {
  auto isIndent = [](char c) { return c == ' ' || c == '\t'; };
  const Segment *segment = source->head;
  StringRef before = segment->text.take_front(segment->leading);
  size_t last = before.find_last_of("\r\n");
  while (last == StringRef::npos && segment->previous) {
    segment = segment->previous;
    before = segment->text;
    last = before.find_last_of("\r\n");
  }
  if (last != StringRef::npos) {
    size_t first = last - (before.take_front(last + 1).ends_with("\r\n"));
    return (before.slice(first, last + 1) +
            before.drop_front(last + 1).take_while(isIndent))
        .str();
  }

  // On the first line, follow the first line break of the document.
  before.consume_front(byteOrderMark);
  while (segment->next && segment->lineBreaks == 0)
    segment = segment->next;
  StringRef after = segment->text.substr(segment->text.find_first_of("\r\n"));
  StringRef lineBreak =
      after.empty() ? "\n"
                    : after.take_front(after.starts_with("\r\n") ? 2 : 1);
  return (lineBreak + before.take_while(isIndent)).str();
}
