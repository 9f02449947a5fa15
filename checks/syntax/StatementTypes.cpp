// The part of StatementText that finds types, signatures and dimensions.

#include "checks/syntax/ListedShape.h"
#include "checks/syntax/StatementText.h"
#include "checks/syntax/TokenCursor.h"
#include "checks/syntax/TypeKeywords.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {
namespace {

/// Skips the type at the cursor, even a misspelt one, and returns its range.
std::optional<Range> takeType(TokenCursor &cursor) {
  const Token *first = cursor.position();
  if (!cursor->is('(') && !cursor->is(TokenKind::Word) &&
      !cursor->is(TokenKind::Bang))
    return std::nullopt;
  skipTerm(cursor);
  if (first->is('(') && cursor.consume("->"))
    skipTerm(cursor);
  return cursor.since(first);
}

/// Skips the `o:`, `in %a :` or `d: %q:` before the type of a CIRCT port.
void skipLabels(TokenCursor &cursor) {
  for (TokenCursor ahead = cursor; ahead->is(TokenKind::Word) ||
                                   ahead->is(TokenKind::String) ||
                                   ahead->is(TokenKind::Value);) {
    if (isScalarKeyword(ahead->text) && !ahead.peek(1).is(':'))
      return;
    ahead.step();
    if (ahead.consume(':'))
      cursor = ahead;
  }
}

/// Skips `(a, %b: c {...})` and adds its types to `types`.
void takeTypeList(const StatementText &text, TokenCursor &cursor,
                  SmallVectorImpl<Range> &types) {
  const Token *opener = cursor.position();
  cursor.skip();
  for (Range item : text.items(cursor.since(opener))) {
    TokenCursor inner(text, text.tokensIn(item));
    if (inner->is(TokenKind::Value)) {
      inner.step();
      inner.consume(':');
    } else {
      skipLabels(inner);
    }
    if (std::optional<Range> type = takeType(inner))
      types.push_back(*type);
  }
}

/// Skips `(a, b)` or `a`, or with `several` also `a, b`, and adds the types.
void takeTypes(const StatementText &text, TokenCursor &cursor, bool several,
               SmallVectorImpl<Range> &types) {
  if (cursor->is('(')) {
    takeTypeList(text, cursor, types);
    return;
  }
  while (std::optional<Range> type = takeType(cursor)) {
    types.push_back(*type);
    if (!several || !cursor.consume(','))
      return;
  }
}

StringRef skipBlanks(StringRef text) {
  text = text.ltrim();
  while (text.starts_with("//"))
    text = text.substr(text.find_first_of("\r\n")).ltrim();
  return text;
}

/// Reads the sizes of a shaped type by character, since tokens cut across
/// them. Returns where the element type starts; nothing if it is not shaped.
std::optional<uint32_t> scanSizes(const StatementText &text, Range type,
                                  SmallVectorImpl<Range> &sizes) {
  ArrayRef<Token> tokens = text.tokensIn(type);
  if (tokens.size() < 2 || !isShapedKeyword(tokens[0].text) ||
      !tokens[1].is('<'))
    return std::nullopt;
  StringRef rest = text.slice({tokens[1].range().end, type.end});
  const char *origin = rest.data() - tokens[1].range().end;
  auto offset = [&] { return static_cast<uint32_t>(rest.data() - origin); };
  while (true) {
    rest = skipBlanks(rest);
    uint32_t begin = offset();
    bool unranked = rest.consume_front("*");
    if (rest.starts_with("[")) {
      rest = rest.substr(rest.find(']'));
      rest.consume_front("]");
    } else if (!unranked && !rest.consume_front("?")) {
      rest.consume_front("-");
      rest = rest.drop_while(llvm::isDigit);
    }
    if (offset() == begin)
      return begin;
    if (!unranked)
      sizes.push_back({begin, offset()});
    rest = skipBlanks(rest);
    rest.consume_front("x");
  }
}

std::optional<ListedShape> listedShapeAt(const StatementText &text,
                                         Range type) {
  StringRef spelling = text.slice(type);
  if (!spelling.consume_front("!"))
    return std::nullopt;
  auto [dialect, rest] = spelling.split('.');
  return readListedShape(dialect, rest);
}

} // namespace

/// One past the type that starts at `first`, or null if none does. Function
/// types are left to the caller.
const Token *StatementText::endOfType(const Token *first) const {
  TokenCursor cursor(*this, {first, allTokens.end()});
  if (first->is(TokenKind::Word) && isScalarKeyword(first->text)) {
    bool namesAttribute = cursor.peek(1).is('=') && !cursor.peek(-1).is(':');
    return namesAttribute ? nullptr : first + 1;
  }
  bool parametric = first->is(TokenKind::Word) && cursor.peek(1).is('<') &&
                    isParametricKeyword(first->text);
  if (!parametric && !first->is(TokenKind::Bang))
    return nullptr;
  cursor.step();
  if (!cursor->is('<'))
    return cursor.position();
  if (const Token *closer = closerOf(*cursor))
    return closer + 1;
  // Unclosed: take what is written without a blank.
  while (cursor && cursor->offset == cursor.peek(-1).range().end &&
         !cursor->is(',') && !cursor->is(')'))
    cursor.skip();
  return cursor.position();
}

SmallVector<Range> StatementText::types() const {
  SmallVector<Range> found;
  // A function type is one type only within parentheses. Outside them it is
  // the op's signature.
  const Token *parenthesesEnd = allTokens.begin();
  for (TokenCursor cursor(*this, arguments()); cursor;) {
    const Token *first = cursor.position();
    const Token *closer = first->is('(') ? closerOf(*first) : nullptr;
    if (closer && first < parenthesesEnd && closer[1].is("->")) {
      takeType(cursor);
      found.push_back(cursor.since(first));
    } else if (const Token *end = endOfType(first)) {
      cursor.moveTo(end);
      found.push_back(cursor.since(first));
    } else if (opensDictionary(*this, *first)) {
      cursor.skip();
    } else {
      if (closer)
        parenthesesEnd = std::max(parenthesesEnd, closer);
      stepOverParameters(*this, cursor);
    }
  }
  return found;
}

std::optional<SignatureText> StatementText::signature() const {
  for (TokenCursor cursor(*this, arguments()); cursor;) {
    if (!cursor.consume(':')) {
      cursor.skip();
      continue;
    }
    SignatureText found;
    bool bare = !cursor->is('(');
    takeTypes(*this, cursor, bare, found.inputs);
    if (cursor.consume("->")) {
      takeTypes(*this, cursor, bare, found.results);
      return found;
    }
  }

  std::optional<Token> symbol = leadingSymbol();
  if (!symbol || !symbol->is(TokenKind::Symbol))
    return std::nullopt;
  TokenCursor cursor(*this, {tokenAt(symbol->offset) + 1, allTokens.end()});
  if (!cursor->is('('))
    return std::nullopt;
  SignatureText header;
  takeTypeList(*this, cursor, header.inputs);
  if (cursor.consume("->"))
    takeTypes(*this, cursor, /*several=*/false, header.results);
  return header;
}

SmallVector<Range> StatementText::dimensions(Range type) const {
  SmallVector<Range> sizes;
  if (std::optional<ListedShape> listed = listedShapeAt(*this, type))
    for (StringRef size : listed->sizes)
      sizes.push_back(source->rangeOf(size));
  else
    scanSizes(*this, type, sizes);
  return sizes;
}

Range StatementText::elementType(Range type) const {
  if (std::optional<ListedShape> listed = listedShapeAt(*this, type))
    return listed->element.empty() ? type : source->rangeOf(listed->element);
  SmallVector<Range> sizes;
  std::optional<uint32_t> begin = scanSizes(*this, type, sizes);
  if (!begin)
    return type;
  SmallVector<Range> parameters = items(type);
  uint32_t end = parameters.empty() ? *begin : parameters.front().end;
  return {*begin, std::max(*begin, end)};
}

} // namespace mlird
