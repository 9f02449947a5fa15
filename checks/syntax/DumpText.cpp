#include "checks/syntax/DumpText.h"

#include "checks/syntax/StatementStart.h"
#include "checks/syntax/StatementText.h"
#include "checks/syntax/TextLines.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

constexpr StringLiteral digits = "0123456789";
/// Bounds the recursion on text that is no location after all.
constexpr unsigned maxLocationDepth = 16;

// Each of these takes something from the end of `text`, or fails.

bool dropNumber(StringRef &text) {
  size_t size = text.size();
  text = text.rtrim(digits);
  return text.size() < size;
}

bool dropString(StringRef &text) {
  if (!text.consume_back("\""))
    return false;
  // MLIR prints a quote within a string as `\22`.
  size_t quote = text.rfind('"');
  text = text.take_front(quote);
  return quote != StringRef::npos;
}

bool dropBrackets(StringRef &text, char opener, char closer) {
  for (int depth = 0; !text.empty();) {
    if (text.back() == '"' && dropString(text))
      continue;
    if (text.empty())
      break;
    depth += (text.back() == closer ? 1 : 0) - (text.back() == opener ? 1 : 0);
    text = text.drop_back();
    if (depth == 0)
      return true;
  }
  return false;
}

/// `file:1:2`, `file:1:2 to :9` or `file:1:2 to 3:4`.
bool dropFilePosition(StringRef &text) {
  if (!dropNumber(text) || !text.consume_back(":"))
    return false;
  bool hasLine = dropNumber(text);
  if (text.consume_back(" to "))
    hasLine = dropNumber(text) && text.consume_back(":") && dropNumber(text);
  if (!hasLine || !text.consume_back(":"))
    return false;
  // The name is not quoted, so only a few signs show that it has blanks.
  StringRef tail = text.substr(text.find_last_of("\"%,)]>}\n") + 1);
  size_t blank = tail.rfind(" within split at ");
  if (blank == StringRef::npos)
    blank = tail.rfind(" /");
  text = blank == StringRef::npos ? text.take_front(text.rfind(' ') + 1)
                                  : text.drop_back(tail.size() - blank - 1);
  return true;
}

bool dropLocation(StringRef &text, unsigned depth) {
  if (text.consume_back("[unknown]"))
    return true;
  if (text.ends_with("\""))
    return dropString(text);
  if (text.ends_with(")"))
    return dropBrackets(text, '(', ')') && dropString(text);
  if (text.ends_with("]")) {
    // A fused location is told from a list by its last element.
    StringRef inside = text.drop_back();
    return depth < maxLocationDepth && dropLocation(inside, depth + 1) &&
           dropBrackets(text, '[', ']') &&
           (!text.ends_with(">") || dropBrackets(text, '<', '>'));
  }
  if (StringRef alias = text.rtrim(digits); alias.consume_back("#loc")) {
    text = alias;
    return true;
  }
  return dropFilePosition(text);
}

void removeTrailingLocation(StringRef text, uint32_t end,
                            std::vector<Edit> &edits) {
  auto size = static_cast<uint32_t>(text.size() - findTrailingLocation(text));
  if (size > 0)
    edits.push_back({{end - size, end}, ""});
}

} // namespace

size_t findDumpBanner(StringRef text) {
  size_t found = text.size();
  visitLinesWith(text, "IR Dump ", [&](StringRef before, StringRef) {
    before.consume_front(byteOrderMark);
    if (before.ltrim() == "// -----// ")
      found = before.data() - text.data();
    return found == text.size();
  });
  return found;
}

StringRef dumpTitle(StringRef comment) {
  if (!comment.consume_front("// -----// IR Dump "))
    return {};
  return comment.split("//-----").first.trim();
}

bool isMessageLine(StringRef line, const Token &first, const Lexer &ahead,
                   bool isIndented, bool followsBlankLine) {
  if ((isIndented && !followsBlankLine) || first.is(TokenKind::Block) ||
      first.is("{-#") || first.is("#-}") ||
      StringRef("{}()]").contains(line.front()))
    return false;
  // A pass may print an op for debugging, but a dump never starts with a value.
  if (first.is(TokenKind::Value))
    return followsBlankLine && !isIndented;
  // As in `model.mlir:3:8: error:`.
  if (line.split(' ').first.ends_with(":"))
    return true;
  return statementLikeness(first, ahead) == Likeness::None &&
         (followsBlankLine || !line.contains('%'));
}

bool printsPrettyLocations(StringRef dumps) {
  size_t closer = std::min(dumps.find("\n}"), dumps.find("\r}"));
  if (closer == StringRef::npos)
    return false;
  StringRef line = lineAround(dumps, closer + 1).rtrim();
  return findTrailingLocation(line) < line.size();
}

StringRef lineWithCallers(StringRef text) {
  size_t end = text.find_first_of("\r\n");
  while (text.substr(end).ltrim("\r\n").ltrim(' ').starts_with("at "))
    end = text.find_first_of("\r\n", text.find("at ", end));
  return text.take_front(end).rtrim();
}

size_t findTrailingLocation(StringRef text) {
  for (StringRef rest = text; dropLocation(rest, 0) && rest.ends_with(" ");) {
    if (!rest.consume_back(" at "))
      return rest.size() - 1;
    rest = rest.rtrim();
  }
  return text.size();
}

std::vector<Edit> removePrettyLocations(const StatementText &text) {
  std::vector<Edit> edits;
  ArrayRef<Token> tokens = text.tokens();
  for (const Token &token : tokens) {
    // Only the `%name: type` of an argument has a location within a line.
    const Token *closer = token.is('(') ? text.closerOf(token) : nullptr;
    if (!closer || closer - &token < 3 || !(&token)[1].is(TokenKind::Value) ||
        !(&token)[2].is(':'))
      continue;
    for (Range item : text.items({token.offset, closer->range().end}))
      removeTrailingLocation(text.slice(item), item.end, edits);
  }
  // The braces may also be a region that the outline left in the op's text.
  for (const Segment *segment : text.statement().segments())
    for (StringRef rest = segment->code(); !rest.empty();) {
      StringRef line = lineWithCallers(rest);
      rest = rest.drop_front(line.size()).ltrim();
      if (!rest.empty())
        removeTrailingLocation(line, text.statement().rangeOf(line).end, edits);
    }
  normalizeEdits(edits);
  return edits;
}

} // namespace mlird
