#include "checks/syntax/CodeLines.h"

#include "checks/syntax/Lexer.h"

namespace mlird {
namespace {

/// An offset on the next line that may hold code. The comments before a segment
/// are skipped in one step, since each of them may be an `@below` that repeats
/// this search.
uint32_t stepFrom(const Outline &outline, Range line, bool downward) {
  uint32_t offset = downward ? line.end + 1 : line.begin - 1;
  if (offset > 0 && offset < outline.size() &&
      outline.text({offset - 1, offset + 1}) == "\r\n")
    offset = downward ? offset + 1 : offset - 1;
  const Segment &segment = outline.segmentAt(offset);
  if (offset >= segment.codeRange().begin)
    return offset;
  return downward ? segment.codeRange().begin : segment.offset();
}

} // namespace

size_t partAt(const Outline &outline, uint32_t offset) {
  ArrayRef<Body *> later = outline.parts().drop_front();
  return llvm::partition_point(later,
                               [&](const Body *part) {
                                 return part->start->codeRange().begin <=
                                        offset;
                               }) -
         later.begin();
}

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
  Range line = outline.lineAt(offset);
  while (downward ? line.end < outline.size() : line.begin > 0) {
    line = outline.lineAt(stepFrom(outline, line, downward));
    if (hasCode(outline, line))
      return line;
  }
  return std::nullopt;
}

} // namespace mlird
