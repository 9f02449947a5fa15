#include "checks/queries/Folds.h"

#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"

using namespace mlird;

namespace {

class FoldFinder {
public:
  void visit(const Segment &segment) {
    addComments(segment);
    if (segment.kind == SegmentKind::Separator ||
        segment.kind == SegmentKind::End)
      endPart(segment);
    if (segment.statement && segment.statement->head == &segment)
      addStatement(*segment.statement);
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

  void endPart(const Segment &end) {
    if (separator)
      add(lastLine(*separator), end.line(), Fold::Part);
    separator = &end;
  }

  const Segment *separator = nullptr;
};

} // namespace

std::vector<Fold> mlird::folds(const Outline &outline, size_t limit) {
  FoldFinder finder;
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
  llvm::sort(found, [](const Fold &left, const Fold &right) {
    return std::tie(left.firstLine, right.lastLine) <
           std::tie(right.firstLine, left.lastLine);
  });
  found.erase(llvm::unique(found,
                           [](const Fold &left, const Fold &right) {
                             return left.firstLine == right.firstLine;
                           }),
              found.end());
  return found;
}
