#include "server/compiler/PartCopy.h"

#include "checks/reduce/Trimmings.h"
#include "checks/syntax/DumpText.h"
#include "checks/syntax/Outline.h"
#include "checks/syntax/StatementText.h"

#include "llvm/Support/MemoryBuffer.h"

namespace mlird {

namespace {

void blankOut(std::string &text, Range range) {
  std::replace_if(
      text.begin() + range.begin, text.begin() + range.end,
      [](char c) { return c != '\n'; }, ' ');
}

/// Where the pretty locations of a part are, which no compiler can read back.
std::vector<Range> findPrettyLocations(const Body &part) {
  std::vector<Range> found;
  walk(part, [&](Statement &statement) {
    for (const Edit &edit : removePrettyLocations(StatementText(statement)))
      found.push_back(edit.range);
    // One that ends a line lies before the code of the next segment.
    for (const Segment *segment : statement.segments())
      found.push_back({segment->offset(), segment->codeRange().begin});
  });
  return found;
}

} // namespace

PartCopy::PartCopy(const Outline &outline, size_t part) {
  ArrayRef<Body *> parts = outline.parts();
  const Body &body = *parts[part];
  range = {body.start ? body.start->codeRange().end : 0,
           part + 1 < parts.size() ? parts[part + 1]->start->codeRange().begin
                                   : outline.size()};
  if (outline.form().isDump && body.first)
    range = {body.first->head->offset(), body.last->range().end};
  else if (part == 0 && outline.firstSegment().text.starts_with(byteOrderMark))
    range.begin = byteOrderMark.size();
  text = outline.text(range);
  if (outline.form().hasPrettyLocations)
    for (Range location : findPrettyLocations(body))
      blankOut(text,
               {location.begin - range.begin, location.end - range.begin});
  else if (outline.form().isDump && body.first)
    blankOut(text, {0, body.first->head->leading});
  blankLines = outline.lineOf(range.begin);
  text.insert(0, blankLines, '\n');
}

uint32_t PartCopy::offsetInDocument(uint32_t offset) const {
  return range.begin + std::max(offset, blankLines) - blankLines;
}

std::string PartCopy::withoutLocations() const {
  std::string blanked = text;
  for (const Edit &edit :
       mlird::withoutLocations(Outline(llvm::MemoryBuffer::getMemBuffer(text))))
    blankOut(blanked, edit.range);
  return blanked;
}

} // namespace mlird
