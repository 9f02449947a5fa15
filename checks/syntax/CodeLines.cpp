#include "checks/syntax/CodeLines.h"

#include "checks/syntax/Lexer.h"

namespace mlird {

uint32_t lineCount(const Outline &outline) {
  return outline.lineOf(outline.size()) + 1;
}

void forCodeOn(const Outline &outline, Range line,
               function_ref<void(const Segment &)> visit) {
  for (const Segment *segment = &outline.segmentAt(line.begin);
       segment && segment->codeRange().begin < line.end;
       segment = segment->next)
    if (segment->statement && segment->codeRange().end > line.begin)
      visit(*segment);
}

bool hasCode(const Outline &outline, Range line) {
  bool found = false;
  forCodeOn(outline, line, [&](const Segment &segment) {
    // A line inside a statement may still hold only a comment.
    found = segment.codeRange().begin >= line.begin || found ||
            !Lexer(outline.text(line)).next().is(TokenKind::End);
  });
  return found;
}

std::optional<Range> nextCode(const Outline &outline, uint32_t offset,
                              bool downward) {
  uint32_t count = lineCount(outline);
  for (uint32_t line = outline.lineOf(offset);
       downward ? ++line < count : line-- > 0;)
    if (Range range = outline.rangeOfLine(line); hasCode(outline, range))
      return range;
  return std::nullopt;
}

} // namespace mlird
