#include "checks/syntax/Scanner.h"

#include "checks/syntax/DumpText.h"
#include "checks/syntax/PlainSignature.h"
#include "checks/syntax/Position.h"
#include "checks/syntax/StatementStart.h"
#include "checks/syntax/TextLines.h"

#include "llvm/ADT/STLExtras.h"

#include <algorithm>
#include <limits>

namespace mlird {
namespace {

/// What has been seen of the segment that is being scanned.
struct Progress {
  SegmentShape shape;
  /// The open `(`, `[` and `{`.
  SmallVector<char, 16> brackets;
  unsigned braces = 0;
  /// The outermost open `{` may start a region that is not cut into statements,
  /// and that MLIR parses with the op.
  bool inWholeRegion = false;
  /// The open `<` outside brackets.
  unsigned angles = 0;
  unsigned nesting = 0;
  Token opName;
  bool hasResults = false;
  /// The statement could end here: its type has been seen, or it needs none.
  bool mayBeWhole = false;
};

class Scanner {
public:
  Scanner(StringRef text, uint32_t base, const FileForm &form)
      : text(text), base(base), form(form), lexer(text, base),
        segmentStart(base) {
    fetch();
  }

  std::pair<SegmentShape, StringRef> scan() {
    seen = {};
    seen.shape.leading = current.offset - segmentStart;
    seen.shape.indent = indentOfCurrent();
    seen.shape.hasPrettyLocations = form.hasPrettyLocations;
    scanCode();
    uint32_t start = std::exchange(segmentStart, previous.range().end);
    return {seen.shape, text.slice(start - base, segmentStart - base)};
  }

private:
  void fetch() {
    pendingDirective = false;
    for (;;) {
      current = lexer.nextWithComments();
      if ((form.holdsFiles || form.isDump) && !current.is(TokenKind::End)) {
        if (form.holdsFiles ? takeFileHeader() : takeGapBeforeOutput())
          return;
        if (skipForeignText())
          continue;
      }
      if (!current.is(TokenKind::Comment) || currentSplits())
        return;
      pendingDirective |= current.text.contains("expected-") ||
                          current.text.contains("mlird:") ||
                          current.text.contains("CHECK");
    }
  }

  bool currentSplits() const {
    if (form.splitMarker == defaultSplitMarker)
      return isSeparator(current);
    return current.startsLine && current.text.rtrim() == form.splitMarker;
  }

  StringRef fromCurrent() const {
    return text.drop_front(current.offset - base);
  }

  /// The blanks before the current token.
  StringRef gap() const {
    StringRef before = text.slice(std::max(previous.range().end, base) - base,
                                  current.offset - base);
    return before.drop_front(before.rtrim().size());
  }

  void resumeAfter(StringRef passed) {
    auto size = static_cast<uint32_t>(passed.end() - text.begin());
    lexer = Lexer(text.drop_front(size), base + size);
  }

  void takeAsSeparator(StringRef separator) {
    current.text = separator;
    current.offset =
        base + static_cast<uint32_t>(separator.data() - text.data());
    current.kind = TokenKind::Comment;
    resumeAfter(separator);
  }

  /// A file that is not MLIR becomes part of its header, so that no later cut
  /// depends on that header.
  bool takeFileHeader() {
    if (indentOfCurrent() != 0)
      return false;
    StringRef rest = fromCurrent();
    StringRef header = lineAround(rest, 0);
    StringRef name = splitFileName(header);
    if (name.empty())
      return false;
    StringRef content = rest.drop_front(header.size());
    content = content.take_front(findSplitFileHeader(content));
    if (!isMlirFile(name, content))
      header = rest.take_front(header.size() + content.size());
    takeAsSeparator(header.rtrim());
    return true;
  }

  /// With `2>&1`, the compiler's output follows the last dump without a banner,
  /// and defines that dump's aliases anew. Two blank lines come between them.
  bool takeGapBeforeOutput() {
    bool startsFile = current.is(TokenKind::Hash) ||
                      current.is(TokenKind::Bang) || current.is("module");
    if (!startsFile || indentOfCurrent() != 0 || countLineBreaks(gap()) < 3)
      return false;
    current.startsLine = false;
    StringRef blanks = gap();
    takeAsSeparator(blanks.drop_back(blanks.ends_with("\r\n") ? 2 : 1));
    return true;
  }

  /// Passes what is not MLIR, if the current token starts that.
  bool skipForeignText() {
    if (current.is(TokenKind::Comment))
      return false;
    StringRef rest = fromCurrent();
    size_t size = 0;
    if (form.holdsFiles && base == 0 && previous.text.empty())
      size = findSplitFileHeader(rest); // `split-file` drops the preamble.
    else if (form.isDump && currentStartsMessage())
      size = findDumpBanner(rest);
    else if (form.hasPrettyLocations)
      size = sizeOfLocation();
    if (size > 0)
      resumeAfter(rest.take_front(size).rtrim());
    return size > 0;
  }

  bool currentStartsMessage() const {
    // The lines of a call stack are part of a location.
    if (!current.startsLine || current.is("at"))
      return false;
    bool isFirst = base == 0 && previous.text.empty();
    return isMessageLine(lineAround(fromCurrent(), 0), current, lexer,
                         indentOfCurrent() > 0,
                         isFirst || countLineBreaks(gap()) > 1);
  }

  /// Of the pretty location, or the alias for one, that starts at the current
  /// token and ends its line. Zero if there is none.
  size_t sizeOfLocation() {
    if (current.startsLine && current.text.starts_with("#loc"))
      return lineWithCallers(fromCurrent()).size();
    if (current.offset >= location.end) {
      uint32_t begin = current.offset;
      begin -= !current.startsLine && !gap().empty() ? 1 : 0;
      StringRef line = lineWithCallers(text.drop_front(begin - base));
      location = {begin + static_cast<uint32_t>(findTrailingLocation(line)),
                  begin + static_cast<uint32_t>(line.size())};
    }
    return location.contains(current.offset) ? location.end - current.offset
                                             : 0;
  }

  void advance() {
    seen.shape.hasDirective |= pendingDirective;
    seen.shape.hasOpenDialectBody |=
        current.is('<') && !current.inDialectBody &&
        (previous.is(TokenKind::Hash) || previous.is(TokenKind::Bang));
    previous = current;
    if (previous.is('<') || previous.is('['))
      lexer.skipPlainContents();
    fetch();
  }

  bool atEndOfPart() const {
    return current.is(TokenKind::End) || current.is(TokenKind::Comment);
  }

  int32_t indentOfCurrent() const {
    if (!current.startsLine)
      return -1;
    StringRef before = text.take_front(current.offset - base);
    return static_cast<int32_t>(before.size() - before.rtrim(" \t").size());
  }

  int32_t ownIndent() const {
    return seen.shape.indent < 0 ? std::numeric_limits<int32_t>::max()
                                 : seen.shape.indent;
  }

  bool previousDangles() const {
    return previous.is(TokenKind::Mark) &&
           StringRef(",=:-([<").contains(previous.text[0]);
  }

  bool previousIsOpName() const {
    return !seen.opName.text.empty() && previous.offset == seen.opName.offset;
  }

  void scanCode() {
    if (atEndOfPart()) {
      if (current.is(TokenKind::Comment))
        seen.shape.kind = SegmentKind::Separator;
      return advance();
    }
    seen.shape.kind = SegmentKind::Head;
    if (current.is("{-#")) {
      do
        advance();
      while (!atEndOfPart() && !previous.is("#-}"));
      return;
    }
    if (!scanOpening())
      return;
    while (!atEndOfPart() && !endsBeforeCurrent())
      if (!scanToken())
        return;
  }

  /// Returns whether the segment goes on.
  bool scanOpening() {
    if (current.is('}') || current.is(TokenKind::Block)) {
      seen.shape.kind =
          current.is('}') ? SegmentKind::Tail : SegmentKind::Label;
      seen.mayBeWhole = true;
      advance();
      return true;
    }
    if (current.is(TokenKind::Hash) || current.is(TokenKind::Bang))
      seen.mayBeWhole = true;
    if (current.is(TokenKind::Value)) {
      Lexer ahead = lexer;
      Token after = skipResults(ahead);
      seen.hasResults = true;
      advance();
      while (after.is('=') && previous.offset != after.offset)
        advance();
      if (!current.is(TokenKind::Word) && !current.is(TokenKind::String))
        return true;
      if (!after.is('=') && current.startsLine)
        return true;
    }
    seen.opName = current;
    return scanToken();
  }

  /// Returns whether the segment goes on.
  bool scanToken() {
    char mark = current.is(TokenKind::Mark) && current.text.size() == 1 &&
                        !current.inDialectBody
                    ? current.text[0]
                    : '\0';
    bool opens = mark == '{' && currentOpensRegion();
    advance();
    if (opens) {
      seen.shape.opens = true;
      return false;
    }
    if (mark == ':' && seen.brackets.empty() && seen.angles == 0) {
      seen.mayBeWhole = true;
      if (seen.shape.kind == SegmentKind::Label)
        return false;
      skipPlainSignature();
      return true;
    }
    if (mark != '\0')
      trackBrackets(mark);
    return true;
  }

  void skipPlainSignature() {
    if (current.startsLine || form.hasPrettyLocations)
      return;
    StringRef plain = takePlainSignature(fromCurrent());
    if (plain.empty())
      return;
    // The last `>` is lexed, since later decisions look at the previous token.
    resumeAfter(plain.drop_back());
    fetch();
    advance();
  }

  bool currentOpensRegion() const {
    // The parsers of `vector.mask`, `linalg.map` and `linalg.reduce` inspect
    // the ops in their braces, so those must stay in the statement.
    if (seen.shape.kind == SegmentKind::Label ||
        seen.opName.is("vector.mask") ||
        (seen.braces > 0 && seen.inWholeRegion))
      return false;
    if (previousIsOpName() &&
        (previous.is("linalg.map") || previous.is("linalg.reduce")))
      return false;
    return opensRegion(lexer, !seen.brackets.empty()) || currentOpensLoneOp();
  }

  /// Tells the region `{ llvm.return }` from the dictionary `{llvm.noalias}`.
  /// If in doubt, the braces stay in the statement for MLIR to parse.
  bool currentOpensLoneOp() const {
    if (seen.opName.is(TokenKind::String) || !seen.brackets.empty() ||
        seen.angles > 0 || previous.is("attributes") || previous.is('='))
      return false;
    StringRef name = loneName(lexer);
    if (name.empty())
      return false;
    if (seen.shape.kind == SegmentKind::Tail)
      return previous.is(TokenKind::Word) && namesTerminator(name);
    // Functions and modules write `attributes` before a dictionary, so these
    // braces are a region.
    StringRef op = seen.opName.text;
    if (op.ends_with(".func") || op.ends_with(".module"))
      return true;
    // The ops in such a region extend its op's name, as in
    // `transform.apply_patterns.cse`.
    if (op.starts_with("transform.apply_") && name.starts_with(op))
      return true;
    return namesTerminator(name) &&
           name.split('.').first == op.split('.').first;
  }

  void trackBrackets(char mark) {
    switch (mark) {
    case '<':
      seen.angles += seen.brackets.empty() ? 1 : 0;
      break;
    case '(':
    case '[':
    case '{':
      seen.brackets.push_back(mark);
      if (mark == '{' && seen.braces++ == 0)
        seen.inWholeRegion = seen.opName.is("vector.mask") ||
                             (current.startsLine && !startsEntry(lexer));
      break;
    case '>':
      seen.angles -= seen.brackets.empty() && seen.angles > 0 ? 1 : 0;
      return leaveNesting();
    case ')':
    case ']':
      if (!seen.brackets.empty() && seen.brackets.back() != '{')
        seen.brackets.pop_back();
      return leaveNesting();
    case '}':
      while (seen.brackets.pop_back_val() != '{') {
      }
      --seen.braces;
      return leaveNesting();
    default:
      return;
    }
    seen.shape.tooDeep |= ++seen.nesting > maxNesting;
  }

  void leaveNesting() { seen.nesting -= seen.nesting > 0 ? 1 : 0; }

  bool endsBeforeCurrent() const {
    if (current.inDialectBody)
      return false;
    if (current.is('}'))
      return seen.braces == 0;
    if (current.is(TokenKind::Block))
      return currentIsLabel();
    if (current.startsLine)
      return lineStartsStatement();
    return seen.brackets.empty() && seen.angles == 0 && !previousDangles() &&
           !previousIsOpName() && statementStartsMidLine();
  }

  bool currentIsLabel() const {
    bool awaited = !seen.brackets.empty() || previousDangles() ||
                   previous.is("to") || previous.is("unwind") ||
                   (previousIsOpName() && !current.startsLine &&
                    (previous.text.ends_with(".br") ||
                     previous.text.ends_with(".Branch")));
    if (awaited)
      return current.startsLine && indentOfCurrent() < ownIndent() &&
             isWholeLabel(lexer);
    if (current.startsLine && indentOfCurrent() <= ownIndent())
      return !previousIsOpName() || isWholeLabel(lexer);
    return isWholeLabel(lexer);
  }

  bool lineStartsStatement() const {
    bool indented = indentOfCurrent() > ownIndent();
    if (seen.braces > 0 &&
        (indented || (seen.inWholeRegion && indentOfCurrent() == ownIndent())))
      return false;
    Likeness likeness = statementLikeness(current, lexer);
    if (likeness == Likeness::Certain)
      return true;
    if (!seen.brackets.empty())
      return likeness == Likeness::Likely &&
             (!indented || seen.shape.kind == SegmentKind::Label);
    if (likeness == Likeness::None)
      return (current.is(TokenKind::Value) || currentIsMadeUpOp()) &&
             !indented && seen.mayBeWhole && !previousDangles() &&
             !previousIsKeyword();
    bool awaited = previousDangles() || (previousIsOpName() && seen.hasResults);
    return !indented || !awaited;
  }

  /// Tests make up generic ops without a dialect, as in `"use"(%a)`.
  bool currentIsMadeUpOp() const {
    return current.is(TokenKind::String) && Lexer(lexer).next().is('(');
  }

  /// Tells a word that may await an operand, such as `to`, from a type.
  bool previousIsKeyword() const {
    return previous.is(TokenKind::Word) && !previous.is("index") &&
           previous.text.find_first_of("0123456789") == StringRef::npos;
  }

  bool statementStartsMidLine() const {
    Likeness likeness = statementLikeness(current, lexer);
    if (likeness == Likeness::None)
      return false;
    if (current.is(TokenKind::Value))
      return likeness == Likeness::Certain;
    return seen.mayBeWhole;
  }

  StringRef text;
  uint32_t base;
  const FileForm &form;
  /// The pretty location at the end of the current line.
  Range location;
  /// Positioned just after `current`.
  Lexer lexer;
  Token previous;
  /// The first token that no segment has taken, or a separator.
  Token current;
  bool pendingDirective = false;
  uint32_t segmentStart;
  Progress seen;
};

} // namespace

void scanSegments(StringRef text, uint32_t base,
                  function_ref<bool(const SegmentShape &, StringRef)> found,
                  const FileForm &form) {
  Scanner scanner(text, base, form);
  for (;;) {
    auto [shape, segment] = scanner.scan();
    if (!found(shape, segment) || shape.kind == SegmentKind::End)
      return;
  }
}

} // namespace mlird
