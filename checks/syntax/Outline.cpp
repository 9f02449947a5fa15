#include "checks/syntax/Outline.h"

#include "checks/syntax/OutlineEditor.h"

#include "llvm/Support/MemoryBuffer.h"

namespace mlird {
namespace {

/// The last node for which `isAtOrBefore` holds, or else the first.
template <typename Nodes, typename Predicate>
auto &lastWhere(Nodes &nodes, Predicate isAtOrBefore) {
  auto after = llvm::partition_point(nodes, isAtOrBefore);
  return **(after == nodes.begin() ? after : after - 1);
}

} // namespace

Outline::Outline(std::unique_ptr<llvm::MemoryBuffer> text, unsigned threads)
    : original(std::move(text)), firstPart(std::make_unique<Body>()) {
  OutlineEditor(*this).load(threads);
}

Outline::~Outline() {
  for (const std::unique_ptr<Chunk> &chunk : chunks)
    for (Segment *segment : chunk->segments)
      delete segment;
}

void Outline::replace(Range range, StringRef text, OutlineListener &listener) {
  if (!OutlineEditor(*this).replace(range, text, listener))
    return;
  std::string whole = this->text();
  FileForm form = formOf(whole);
  if (form == fileForm)
    return;
  fileForm = std::move(form);
  OutlineEditor(*this).replace({0, size()}, whole, listener);
}

uint32_t Outline::size() const {
  return chunks.back()->offset + chunks.back()->bytes;
}

Segment *Outline::find(uint32_t offset) const {
  Chunk &chunk = lastWhere(
      chunks, [&](const auto &other) { return other->offset <= offset; });
  return &lastWhere(chunk.segments, [&](const Segment *segment) {
    return segment->offset() <= offset;
  });
}

std::string Outline::text(Range range) const {
  std::string result;
  result.reserve(range.size());
  for (const Segment *segment = find(range.begin);
       segment && segment->offset() < range.end; segment = segment->next) {
    uint32_t offset = segment->offset();
    result += segment->text.slice(std::max(range.begin, offset) - offset,
                                  range.end - offset);
  }
  return result;
}

Range Outline::lineAt(uint32_t offset) const {
  Range line{0, size()};
  const Segment *holder = find(offset);
  for (const Segment *segment = holder; segment; segment = segment->previous) {
    StringRef before = segment->text.take_front(offset - segment->offset());
    size_t at = segment->lineBreaks == 0 ? StringRef::npos
                                         : before.find_last_of("\r\n");
    if (at != StringRef::npos) {
      line.begin = segment->offset() + at + 1;
      break;
    }
    if (segment->chunk->lineBreaks == 0)
      segment = segment->chunk->segments.front();
  }
  for (const Segment *segment = holder; segment; segment = segment->next) {
    if (segment->chunk->lineBreaks == 0)
      segment = segment->chunk->segments.back();
    if (segment->lineBreaks == 0)
      continue;
    size_t from = segment == holder ? offset - segment->offset() : 0;
    size_t at = segment->text.find('\n', from);
    at = std::min(at, segment->text.take_front(at).find('\r', from));
    if (at != StringRef::npos) {
      line.end = segment->offset() + at;
      break;
    }
  }
  return line;
}

uint32_t Outline::lineOf(uint32_t offset) const {
  const Segment *segment = find(offset);
  return segment->line() +
         countLineBreaks(segment->text.take_front(offset - segment->offset()));
}

Range Outline::rangeOfLine(uint32_t line) const {
  return lineAt(offsetOf({line, 0}, ColumnUnit::Byte));
}

Position Outline::positionOf(uint32_t offset, ColumnUnit unit) const {
  const Segment *segment = find(offset);
  StringRef before = segment->text.take_front(offset - segment->offset());
  Position position{segment->line() + countLineBreaks(before), 0};
  for (;;) {
    size_t lineBreak = before.find_last_of("\r\n");
    position.column += countColumns(before.substr(lineBreak + 1), unit);
    segment = segment->previous;
    if (lineBreak != StringRef::npos || !segment)
      return position;
    before = segment->text;
  }
}

uint32_t Outline::offsetOf(Position position, ColumnUnit unit) const {
  Chunk &chunk = lastWhere(
      chunks, [&](const auto &other) { return other->line < position.line; });
  const Segment *segment =
      &lastWhere(chunk.segments, [&](const Segment *other) {
        return other->line() < position.line;
      });
  size_t from = startOfLine(segment->text, position.line - segment->line());
  for (uint32_t columns = position.column;; from = 0) {
    StringRef rest = segment->text.substr(from);
    size_t bytes = bytesOfColumns(rest, columns, unit);
    if (bytes < rest.size() || !segment->next)
      return segment->offset() + from + bytes;
    columns -= countColumns(rest, unit);
    segment = segment->next;
  }
}

const Statement *Outline::statementAt(uint32_t offset) const {
  const Segment *segment = find(offset);
  if (segment->statement && offset >= segment->codeRange().begin)
    return segment->statement;
  if (segment->previous && offset == segment->offset())
    return segment->previous->statement;
  return nullptr;
}

} // namespace mlird
