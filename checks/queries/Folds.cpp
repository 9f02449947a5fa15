#include "checks/queries/Folds.h"

#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"

using namespace mlird;

namespace {

/// A constant whose elements take this much text is worth hiding.
constexpr size_t longConstantBytes = 200;

/// The elements of each long `dense<...>`, `sparse<...>` or `array<...>` that
/// stands on one line, and each long blob of a resource.
SmallVector<Range> findLongConstants(const Segment &segment) {
  SmallVector<Range> found;
  if (segment.code().size() < longConstantBytes)
    return found;
  Lexer lexer(segment.code(), segment.codeRange().begin);
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next()) {
    Range elements;
    if (token.text.starts_with("\"0x")) {
      elements = token.range();
    } else if (token.is("dense") || token.is("sparse") || token.is("array")) {
      Token opener = lexer.next();
      if (!opener.is('<'))
        continue;
      do
        token = lexer.next();
      while (!token.is('>') && !token.is(TokenKind::End) && !token.startsLine);
      if (token.is('>') && !token.startsLine)
        elements = {opener.range().end, token.offset};
    }
    if (elements.size() >= longConstantBytes)
      found.push_back(elements);
  }
  return found;
}

class FoldFinder {
public:
  FoldFinder(const Outline &outline, bool withinLines)
      : outline(outline), withinLines(withinLines) {}

  void visit(const Segment &segment) {
    addComments(segment);
    if (segment.kind == SegmentKind::Separator ||
        segment.kind == SegmentKind::End)
      endPart(segment);
    if (segment.statement && segment.statement->head == &segment)
      addStatement(*segment.statement);
    addConstants(segment);
  }

  std::vector<Fold> found;

private:
  static uint32_t firstLine(const Segment &segment) {
    if (segment.lineBreaks == 0)
      return segment.line();
    return segment.line() +
           countLineBreaks(segment.text.take_front(segment.leading));
  }
  static uint32_t lastLine(const Segment &segment) {
    return segment.line() + segment.lineBreaks;
  }
  static uint32_t lastLine(const Statement &statement) {
    const Segment &own =
        statement.rest.empty() ? *statement.head : *statement.rest.back();
    const Statement *inner =
        statement.bodies.empty() ? nullptr : statement.bodies.back()->last;
    return std::max(lastLine(own), inner ? lastLine(*inner) : 0);
  }

  void add(uint32_t first, uint32_t last, Fold::Kind kind) {
    if (first < last)
      found.push_back({first, last, kind});
  }

  /// The line of `closer` stays visible.
  void addUpTo(uint32_t first, const Statement &statement,
               const Segment *closer) {
    add(first,
        closer ? std::max(firstLine(*closer), 1U) - 1 : lastLine(statement),
        Fold::Code);
  }

  void addStatement(const Statement &statement) {
    if (statement.bodies.empty()) {
      if (statement.head->lineBreaks > 0)
        add(firstLine(*statement.head), lastLine(statement), Fold::Code);
      return;
    }
    const Segment *next = nullptr;
    const Segment *nextTail = nullptr;
    SmallVector<const Segment *, 4> segments = statement.segments();
    for (const Segment *segment : llvm::reverse(segments)) {
      if (segment->opens)
        addUpTo(lastLine(*segment), statement, nextTail);
      if (segment->kind == SegmentKind::Label)
        addUpTo(firstLine(*segment), statement, next);
      if (segment->kind == SegmentKind::Tail)
        nextTail = segment;
      next = segment;
    }
  }

  /// Runs of lines that hold only a comment.
  void addComments(const Segment &segment) {
    StringRef blanks = segment.text.take_front(segment.leading);
    if (!blanks.contains('/'))
      return;
    Lexer lexer(blanks);
    uint32_t line = segment.line();
    uint32_t counted = 0;
    std::optional<Fold> run;
    for (Token comment = lexer.nextWithComments(); !comment.is(TokenKind::End);
         comment = lexer.nextWithComments()) {
      line += countLineBreaks(blanks.slice(counted, comment.offset));
      counted = comment.offset;
      if (segment.previous && line == segment.line())
        continue;
      if (run && run->lastLine + 1 != line) {
        add(run->firstLine, run->lastLine, Fold::Comment);
        run.reset();
      }
      run = Fold{run ? run->firstLine : line, line, Fold::Comment};
    }
    if (run)
      add(run->firstLine, run->lastLine, Fold::Comment);
  }

  /// Many editors fold only whole lines, and keep the first in view. So a run
  /// of one-line ops with long constants is also folded into the line above it.
  void addConstants(const Segment &segment) {
    SmallVector<Range> constants = findLongConstants(segment);
    if (withinLines)
      for (Range elements : constants) {
        uint32_t line = outline.lineOf(elements.begin);
        found.push_back({line, line, Fold::Constants, elements});
      }
    uint32_t line = lastLine(segment);
    if (!constants.empty() && segment.kind == SegmentKind::Head &&
        !segment.opens && segment.indent >= 0 && firstLine(segment) == line) {
      uint32_t first = isFreeAbove(segment) ? line - 1 : line;
      constantRun = Fold{constantRun ? constantRun->firstLine : first, line,
                         Fold::Constants};
    } else if (auto run = std::exchange(constantRun, std::nullopt)) {
      add(run->firstLine, run->lastLine, run->kind);
    }
  }

  /// Whether no other fold starts or ends on the line above the statement.
  static bool isFreeAbove(const Segment &head) {
    const Segment *above = head.previous;
    if (!above || head.text.take_front(head.leading).contains('/'))
      return false;
    return head.lineBreaks > 1 ||
           (head.statement->previous && firstLine(*above) == lastLine(*above));
  }

  void endPart(const Segment &end) {
    if (separator)
      add(lastLine(*separator), end.line(), Fold::Part);
    separator = &end;
  }

  const Outline &outline;
  bool withinLines;
  const Segment *separator = nullptr;
  std::optional<Fold> constantRun;
};

} // namespace

std::vector<Fold> mlird::folds(const Outline &outline, size_t limit,
                               bool withinLines) {
  FoldFinder finder(outline, withinLines);
  for (const Segment *segment = &outline.firstSegment(); segment;
       segment = segment->next)
    finder.visit(*segment);

  std::vector<Fold> found = std::move(finder.found);
  if (found.size() > limit) {
    llvm::stable_sort(found, [](const Fold &left, const Fold &right) {
      return left.lastLine - left.firstLine > right.lastLine - right.firstLine;
    });
    found.resize(limit);
  }
  llvm::stable_sort(found, [](const Fold &left, const Fold &right) {
    return std::tie(left.firstLine, right.lastLine) <
           std::tie(right.firstLine, left.lastLine);
  });
  found.erase(llvm::unique(found,
                           [](const Fold &left, const Fold &right) {
                             return left.firstLine == right.firstLine &&
                                    !right.withinLine;
                           }),
              found.end());
  return found;
}
