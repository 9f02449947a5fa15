#include "checks/syntax/PositionCache.h"

#include "checks/syntax/Outline.h"

namespace mlird {
namespace {

constexpr uint32_t bytesBetweenMarks = 256;

/// The position at the end of `text`, which starts at `start`.
Position advance(Position start, StringRef text, ColumnUnit unit) {
  uint32_t lineBreaks = countLineBreaks(text);
  if (lineBreaks == 0)
    return {start.line, start.column + countColumns(text, unit)};
  return {start.line + lineBreaks,
          countColumns(text.substr(text.find_last_of("\r\n") + 1), unit)};
}

/// Whether a cut before `byte` may split a character or a CRLF.
bool continues(char byte) { return (byte & 0xC0) == 0x80 || byte == '\n'; }

} // namespace

Position PositionCache::positionOf(uint32_t offset) {
  auto mark = std::prev(marks.upper_bound(offset));
  // The lines in between, which may hold weights, need not be read.
  if (offset - mark->first > bytesBetweenMarks &&
      mark->first <= outline.segmentAt(offset).offset())
    if (Position lineStart{outline.lineOf(offset), 0};
        lineStart.line > mark->second.line)
      mark =
          marks
              .try_emplace(std::min(outline.offsetOf(lineStart, unit), offset),
                           lineStart)
              .first;

  std::string text = outline.text({mark->first, offset});
  StringRef rest = text;
  Position position = mark->second;
  while (rest.size() > bytesBetweenMarks) {
    size_t size = bytesBetweenMarks;
    while (size < rest.size() && continues(rest[size]))
      ++size;
    if (size == rest.size())
      break;
    position = advance(position, rest.take_front(size), unit);
    rest = rest.drop_front(size);
    marks.try_emplace(offset - rest.size(), position);
  }
  return advance(position, rest, unit);
}

} // namespace mlird
