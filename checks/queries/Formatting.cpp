#include "checks/queries/Formatting.h"

#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementStart.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Path.h"

#include <utility>

namespace mlird {

namespace {

constexpr unsigned indentStep = 2;
/// For a line that goes on with an op, and has no indentation of its own.
constexpr unsigned continuationStep = 4;
constexpr unsigned tabWidth = 4;
constexpr StringLiteral blanks = " \t";

/// A place outside brackets where the printer breaks an op's line.
struct PrinterBreak {
  /// How the op's name starts. Empty for any op.
  StringLiteral op;
  /// The first token after the break.
  StringLiteral token;
  /// From the op's first line.
  unsigned indent;
  /// The op's region is indented from this line, and not from the first.
  bool movesRegion = false;
};

constexpr PrinterBreak beforeRegion = {"", "{", 0};
constexpr PrinterBreak printerBreaks[] = {
    {"", "case", 0},
    {"", "default", 0},
    {"", "else", 0},
    {"", "cond", 0},
    {"", "do", 0},
    {"", "reducer", 1},
    {"sparse_tensor.", "overlap", 1},
    {"sparse_tensor.", "left", 1},
    {"sparse_tensor.", "right", 1},
    {"sparse_tensor.", "present", 1},
    {"sparse_tensor.", "absent", 1},
    {"linalg.map", "(", indentStep, /*movesRegion=*/true},
    {"linalg.reduce", "(", indentStep, /*movesRegion=*/true},
};

bool isOpener(const Token &token) {
  return token.is('(') || token.is('[') || token.is('{') || token.is("{-#");
}

bool isCloser(const Token &token) {
  return token.is(')') || token.is(']') || token.is('}') || token.is("#-}");
}

/// Whether `next` cannot start an op when it follows `previous`. The outline
/// may have left several ops of an unknown dialect in one segment.
bool mustContinue(const Token &previous, const Token &next) {
  auto joins = [](const Token &token) {
    return token.is(',') || token.is('=') || token.is(':') || token.is("->");
  };
  return joins(previous) || joins(next) || next.is(TokenKind::Symbol);
}

/// Other tools read these lines.
bool isToolDirective(const Token &token) {
  return token.is(TokenKind::Comment) &&
         ((token.startsLine && !splitFileName(token.text).empty()) ||
          token.text.contains("RUN:"));
}

bool hasRegionWithLostBrace(const Body &part) {
  bool found = false;
  walk(part, [&](Statement &statement) {
    for (const Body *body : statement.bodies)
      found |= body->lacksOpener || body->lacksCloser;
  });
  return found;
}

/// Whether a dictionary in the segment has lost a brace.
bool hasUnpairedBrace(const Segment &segment) {
  int depth =
      (segment.kind == SegmentKind::Tail ? 1 : 0) - (segment.opens ? 1 : 0);
  Lexer lexer(segment.code(), segment.codeRange().begin);
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next())
    depth += (token.is('{') ? 1 : 0) - (token.is('}') ? 1 : 0);
  return depth != 0;
}

/// Before its code, a segment may hold text that is no MLIR, such as a
/// compiler's messages. Returns the offset in the segment of the first line
/// break after which only blanks and the code follow.
size_t endOfForeignText(const Segment &segment) {
  StringRef leading = segment.text.take_front(segment.leading);
  size_t end = leading.rtrim(" \t\r\n").size();
  return std::min(leading.find_first_of("\r\n", end), leading.size());
}

unsigned widthOf(StringRef indentation) {
  unsigned width = 0;
  for (char blank : indentation)
    width += blank == '\t' ? tabWidth - (width % tabWidth) : 1;
  return width;
}

StringRef trailingBlanks(StringRef text) {
  return text.substr(text.rtrim(blanks).size());
}

/// Where something stands on its line, before and after formatting.
struct Column {
  unsigned written = 0;
  unsigned formatted = 0;
};

/// Chooses the indentation of the lines after the first in one segment.
class ContinuationLines {
public:
  ContinuationLines(const Segment &segment, Column firstLine,
                    bool partLacksBrace)
      : segment(segment),
        keyword(keywordToken(segment.statement->head->code()).text),
        firstLine(firstLine), bracketIndent(firstLine.formatted),
        partLacksBrace(partLacksBrace) {}

  /// For the line that `token` starts, which has `written` columns of blanks.
  unsigned indentFor(const Token &token, unsigned written);
  /// To be called for each token of code.
  void pass(const Token &token);

  /// How much deeper than usual the region after the segment stands.
  unsigned regionShift = 0;

private:
  const PrinterBreak *findPrinterBreak(const Token &token) const;
  bool followsBracket(const Token &token) const;
  unsigned indentWithoutBreak(const Token &token, unsigned distance) const;
  unsigned indentByBrackets(const Token &token, unsigned written);

  const Segment &segment;
  StringRef keyword;
  Column firstLine;
  /// Where the closer of a bracket that opens on this line would stand.
  unsigned bracketIndent;
  /// The same for each open bracket.
  SmallVector<unsigned> openBrackets;
  Token previous;
  bool partLacksBrace;
  bool isWrapped = false;
  /// A brace is lost, so the brackets do not show where a line belongs.
  bool isDamaged = false;
};

const PrinterBreak *
ContinuationLines::findPrinterBreak(const Token &token) const {
  if (segment.opens && token.range().end == segment.codeRange().end)
    return &beforeRegion;
  if (openBrackets.empty())
    for (const PrinterBreak &known : printerBreaks)
      if (token.is(known.token) && keyword.starts_with(known.op))
        return &known;
  return nullptr;
}

/// Whether the bracket around `token` places its line, however that is written.
bool ContinuationLines::followsBracket(const Token &token) const {
  if (openBrackets.empty())
    return false;
  // The printer wraps these, so their layout is not a person's.
  if (keyword == "{-#" || keyword.ends_with_insensitive(".switch"))
    return true;
  // The outline takes a region that holds only an op's name for a dictionary.
  StringRef rest = segment.text.substr(token.range().end - segment.offset());
  return token.is('}') || (previous.is('{') && Lexer(rest).next().is('}'));
}

unsigned ContinuationLines::indentWithoutBreak(const Token &token,
                                               unsigned distance) const {
  if (distance > 0 && !followsBracket(token))
    return firstLine.formatted + distance;
  // What names no `dialect.op` may be an item of a list in braces.
  if (openBrackets.empty())
    return firstLine.formatted +
           (keyword.contains('.') && mustContinue(previous, token)
                ? continuationStep
                : 0);
  bool isOutdented = isCloser(token) || token.is(TokenKind::Block);
  return openBrackets.back() + (isOutdented ? 0 : indentStep);
}

unsigned ContinuationLines::indentByBrackets(const Token &token,
                                             unsigned written) {
  unsigned distance = written - std::min(written, firstLine.written);
  bool wasWrapped = std::exchange(isWrapped, true);
  const PrinterBreak *known = findPrinterBreak(token);
  if (!known)
    return bracketIndent = indentWithoutBreak(token, distance);
  // The line may be aligned with those that a person has wrapped above it. And
  // an `assemblyFormat` prints one space after its line break.
  bool isKept = known->movesRegion ? wasWrapped && distance > 0 : distance == 1;
  unsigned indent = isKept ? distance : known->indent;
  regionShift = known->movesRegion ? indent : 0;
  bracketIndent = firstLine.formatted + regionShift;
  return firstLine.formatted + indent;
}

unsigned ContinuationLines::indentFor(const Token &token, unsigned written) {
  // The lines of a pretty call stack start at the margin.
  if (segment.hasPrettyLocations && token.is("at"))
    return written;
  if (!isWrapped)
    isDamaged = partLacksBrace || hasUnpairedBrace(segment);
  unsigned indent = indentByBrackets(token, written);
  if (!isDamaged)
    return indent;
  return std::max(firstLine.formatted + written, firstLine.written) -
         firstLine.written;
}

void ContinuationLines::pass(const Token &token) {
  previous = token;
  if (isOpener(token))
    openBrackets.push_back(bracketIndent);
  else if (isCloser(token) && !openBrackets.empty())
    openBrackets.pop_back();
}

class Formatter {
public:
  explicit Formatter(Range wanted) : wanted(wanted) {}

  std::vector<Edit> run(const Outline &outline) {
    ArrayRef<Body *> parts = outline.parts();
    for (segment = &outline.firstSegment();
         segment && segment->offset() <= wanted.end; segment = segment->next) {
      if (!segment->previous ||
          segment->previous->kind == SegmentKind::Separator)
        partLacksBrace = hasRegionWithLostBrace(*parts.consume_front());
      if (matters())
        formatSegment();
    }
    return std::move(edits);
  }

private:
  /// Whether the segment lies on the wanted lines, or bears on their layout.
  bool matters() const {
    return segment->codeRange().end >= wanted.begin || segment->opens ||
           segment->text.contains("--- ");
  }

  void formatSegment();
  void formatGap(StringRef gap, const Token &token);
  void passComment(const Token &comment);
  /// Returns whether `token` starts a file that `split-file` cuts out.
  bool passFileHeader(const Token &token);
  unsigned indentFor(const Token &token, unsigned written);
  unsigned indentOfSegment() const;
  /// `text` is a slice of the segment. Returns whether it is wanted.
  bool replaceWithSpaces(StringRef text, unsigned count);

  Range wanted;
  std::vector<Edit> edits;
  const Segment *segment = nullptr;
  /// Set from the segment's first token of code on.
  std::optional<ContinuationLines> continuation;
  llvm::DenseMap<const Statement *, unsigned> regionShifts;
  /// The first token of the latest line.
  Column lineIndent;
  uint32_t lineOffset = 0;
  /// Of the previous token, if that is a comment that follows code or is
  /// aligned below such a comment.
  std::optional<Column> trailingComment;
  /// In a section of `split-file` that holds another language.
  bool inOtherLanguage = false;
  bool partLacksBrace = false;
};

bool Formatter::replaceWithSpaces(StringRef text, unsigned count) {
  uint32_t begin = segment->offset() + (text.begin() - segment->text.begin());
  Range range{begin, begin + static_cast<uint32_t>(text.size())};
  if (inOtherLanguage || !wanted.contains(range))
    return false;
  if (text.size() != count || text.contains('\t'))
    edits.push_back({range, std::string(count, ' ')});
  return true;
}

/// A `}` and a label stand where their op does.
unsigned Formatter::indentOfSegment() const {
  const Statement *statement = segment->statement;
  if (!statement)
    return 0;
  unsigned indent =
      statement->head == segment ? 0 : regionShifts.lookup(statement);
  while ((statement = statement->owner()))
    indent += indentStep + regionShifts.lookup(statement);
  return indent;
}

unsigned Formatter::indentFor(const Token &token, unsigned written) {
  bool isComment = token.is(TokenKind::Comment);
  if (isComment && trailingComment && trailingComment->written == written)
    return trailingComment->formatted;
  trailingComment.reset();
  if (continuation)
    return continuation->indentFor(token, written);
  // The comment may be the last line of a region that has lost its `}`.
  if (auto below = static_cast<unsigned>(std::max(segment->indent, 0));
      isComment && partLacksBrace && written > below)
    return indentOfSegment() + written - below;
  // A comment before a label may be about the block that ends there.
  bool endsBody = segment->kind == SegmentKind::Tail ||
                  (segment->kind == SegmentKind::Label &&
                   std::cmp_greater(written, segment->indent));
  return indentOfSegment() + (isComment && endsBody ? indentStep : 0);
}

/// `gap` holds the blanks and line breaks before `token`.
void Formatter::formatGap(StringRef gap, const Token &token) {
  for (size_t end = 0; (end = gap.find_first_of("\r\n")) != StringRef::npos;
       gap = gap.drop_front(end + 1))
    if (!token.inDialectBody)
      replaceWithSpaces(trailingBlanks(gap.take_front(end)), 0);
  gap = trailingBlanks(gap);
  if (token.is(TokenKind::End)) {
    replaceWithSpaces(gap, 0);
  } else if (token.startsLine) {
    unsigned written = widthOf(gap);
    unsigned indent = indentFor(token, written);
    // To MLIR, the `<...>` of a dialect's attribute or type is raw text.
    bool moves = !token.inDialectBody && !isToolDirective(token) &&
                 replaceWithSpaces(gap, indent);
    lineIndent = {written, moves ? indent : written};
    lineOffset = token.offset;
  }
}

void Formatter::passComment(const Token &comment) {
  if (!comment.inDialectBody && !isToolDirective(comment))
    replaceWithSpaces(trailingBlanks(comment.text), 0);
  if (!comment.startsLine) {
    unsigned bytesBefore = comment.offset - lineOffset;
    trailingComment = {lineIndent.written + bytesBefore,
                       lineIndent.formatted + bytesBefore};
  } else if (StringRef name = splitFileName(comment.text); !name.empty()) {
    // No `RUN:` line names `split-file`, but a substitution may stand for it.
    inOtherLanguage =
        llvm::sys::path::has_extension(name) && !isMlirFile(name, "");
  }
}

bool Formatter::passFileHeader(const Token &token) {
  StringRef code = segment->code();
  if (segment->kind != SegmentKind::Separator ||
      token.text.begin() != code.begin() || splitFileName(code).empty())
    return false;
  // The outline keeps a file that is no MLIR in the segment of its header.
  inOtherLanguage = countLineBreaks(code) > 0;
  return true;
}

void Formatter::formatSegment() {
  continuation.reset();
  Lexer lexer(segment->text, segment->offset());
  for (const char *gap = segment->text.begin();;) {
    Token token = lexer.nextWithComments();
    if (token.text.begin() < segment->code().begin() &&
        !token.is(TokenKind::Comment)) {
      size_t end = endOfForeignText(*segment);
      lexer = Lexer(segment->text.drop_front(end), segment->offset() + end);
      gap = segment->text.begin() + end;
      continue;
    }
    formatGap(StringRef(gap, token.text.begin() - gap), token);
    gap = token.text.end();
    if (token.is(TokenKind::End) || passFileHeader(token))
      break;
    if (token.is(TokenKind::Comment)) {
      passComment(token);
      continue;
    }
    trailingComment.reset();
    if (!continuation)
      continuation.emplace(*segment, lineIndent, partLacksBrace);
    continuation->pass(token);
  }
  if (segment->opens && continuation->regionShift > 0)
    regionShifts[segment->statement] = continuation->regionShift;
}

} // namespace

std::vector<Edit> formatLines(const Outline &outline, Range range) {
  // A selection of whole lines ends at the start of the next one.
  Range last = outline.lineAt(range.end);
  bool isLastLeftOut = last.begin == range.end && range.size() > 0;
  return Formatter({outline.lineAt(range.begin).begin,
                    isLastLeftOut ? range.end - 1 : last.end})
      .run(outline);
}

std::vector<Edit> formatAfterBrace(const Outline &outline, uint32_t offset) {
  if (offset == 0)
    return {};
  uint32_t brace = offset - 1;
  const Segment &segment = outline.segmentAt(brace);
  if (!segment.statement || brace < segment.codeRange().begin)
    return {};
  bool closesRegion =
      segment.kind == SegmentKind::Tail && segment.codeRange().begin == brace;
  std::string typed = outline.text({outline.lineAt(brace).begin, offset});
  if (!closesRegion && StringRef(typed).ltrim(blanks) != "}")
    return {};
  return Formatter({outline.lineAt(segment.statement->offset()).begin, offset})
      .run(outline);
}

} // namespace mlird
