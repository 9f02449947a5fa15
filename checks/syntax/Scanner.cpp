#include "checks/syntax/Scanner.h"

#include "checks/syntax/StatementStart.h"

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
  /// The outermost open `{` may be a region that is left to MLIR whole.
  bool inWholeRegion = false;
  /// The open `<` outside brackets.
  unsigned angles = 0;
  unsigned nesting = 0;
  Token opName;
  bool hasResults = false;
  /// It could end here: it has had its type, or needs none.
  bool mayBeWhole = false;
};

bool namesTerminator(StringRef op) {
  return llvm::is_contained<StringRef>(
      {"return", "Return", "yield", "terminator", "unreachable"},
      op.rsplit('.').second);
}

class Scanner {
public:
  Scanner(StringRef text, uint32_t base)
      : text(text), base(base), lexer(text, base), segmentStart(base) {
    fetch();
  }

  std::pair<SegmentShape, StringRef> scan() {
    seen = {};
    seen.shape.leading = current.offset - segmentStart;
    seen.shape.indent = indentOfCurrent();
    scanCode();
    uint32_t start = std::exchange(segmentStart, previous.range().end);
    return {seen.shape, text.slice(start - base, segmentStart - base)};
  }

private:
  void fetch() {
    pendingDirective = false;
    for (;;) {
      current = lexer.nextWithComments();
      if (!current.is(TokenKind::Comment) || isSeparator(current))
        return;
      pendingDirective |=
          current.text.contains("expected-") || current.text.contains("mlird:");
    }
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
      return seen.shape.kind != SegmentKind::Label;
    }
    if (mark != '\0')
      trackBrackets(mark);
    return true;
  }

  bool currentOpensRegion() const {
    // These parsers look at the ops in their braces.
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
  /// What is in doubt is left to MLIR whole.
  bool currentOpensLoneOp() const {
    if (seen.opName.is(TokenKind::String) || !seen.brackets.empty() ||
        seen.angles > 0 || previous.is("attributes") || previous.is('='))
      return false;
    StringRef name = loneName(lexer);
    if (name.empty())
      return false;
    if (seen.shape.kind == SegmentKind::Tail)
      return previous.is(TokenKind::Word) && namesTerminator(name);
    // These have `attributes` before their dictionary.
    StringRef op = seen.opName.text;
    if (op.ends_with(".func") || op.ends_with(".module"))
      return true;
    // These hold ops of a longer name, as `transform.apply_patterns.cse`.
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
      return current.is(TokenKind::Value) && !indented && seen.mayBeWhole &&
             !previousDangles() && !previousIsKeyword();
    bool awaited = previousDangles() || (previousIsOpName() && seen.hasResults);
    return !indented || !awaited;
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
  /// Stands after `current`.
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
                  function_ref<bool(const SegmentShape &, StringRef)> found) {
  Scanner scanner(text, base);
  for (;;) {
    auto [shape, segment] = scanner.scan();
    if (!found(shape, segment) || shape.kind == SegmentKind::End)
      return;
  }
}

} // namespace mlird
