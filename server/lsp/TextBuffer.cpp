#include "server/lsp/TextBuffer.h"

namespace mlird {
namespace {

bool canCutAt(StringRef text, size_t at) {
  if (at == text.size())
    return true;
  bool continuesCharacter = (text[at] & 0xC0) == 0x80;
  return !continuesCharacter && text.substr(at - 1, 2) != "\r\n";
}

} // namespace

TextBuffer::TextBuffer(std::string text, ColumnUnit unit, size_t chunkBytes)
    : unit(unit), chunkBytes(chunkBytes), bytes(text.size()),
      chunks(cut(std::move(text))) {}

std::vector<TextBuffer::Slice> TextBuffer::cut(std::string text) const {
  auto storage = std::make_shared<const std::string>(std::move(text));
  std::vector<Slice> slices;
  StringRef rest = *storage;
  do {
    // Split only at twice the size, so that a chunk has room to grow.
    size_t size = rest.size() < 2 * chunkBytes ? rest.size() : chunkBytes;
    while (!canCutAt(rest, size))
      ++size;
    StringRef slice = rest.take_front(size);
    slices.push_back({storage, slice, countLineBreaks(slice)});
    rest = rest.drop_front(size);
  } while (!rest.empty());
  return slices;
}

size_t TextBuffer::offsetOf(Position position) {
  auto [line, column] = position;
  size_t offset = 0;
  for (Slice &chunk : chunks) {
    if (line > chunk.lineBreaks) {
      line -= chunk.lineBreaks;
      offset += chunk.text.size();
      continue;
    }
    if (chunk.lineBreaks == 0) {
      if (!chunk.columns)
        chunk.columns = countColumns(chunk.text, unit);
      if (*chunk.columns <= column) {
        column -= *chunk.columns;
        offset += chunk.text.size();
        continue;
      }
    }
    size_t start = startOfLine(chunk.text, line);
    StringRef rest = chunk.text.drop_front(start);
    size_t taken = bytesOfColumns(rest, column, unit);
    offset += start + taken;
    if (taken < rest.size())
      break;
    line = 0;
    column -= countColumns(rest, unit);
  }
  return offset;
}

void TextBuffer::replace(size_t begin, size_t end, StringRef text) {
  // A chunk that only touches the range is rebuilt too, since the byte at its
  // edge may form a CRLF or a character together with a new byte.
  auto first = chunks.begin();
  size_t firstStart = 0;
  for (; firstStart + first->text.size() < begin; ++first)
    firstStart += first->text.size();
  auto last = first;
  size_t lastStart = firstStart;
  for (; last + 1 != chunks.end() && lastStart + last->text.size() <= end;
       ++last)
    lastStart += last->text.size();

  std::string joined = first->text.take_front(begin - firstStart).str();
  joined += text;
  joined += last->text.drop_front(end - lastStart);
  std::vector<Slice> slices = cut(std::move(joined));
  *first = std::move(slices.front());
  chunks.insert(chunks.erase(first + 1, last + 1), slices.begin() + 1,
                slices.end());
  bytes = bytes - (end - begin) + text.size();
  isFlat = false;
}

StringRef TextBuffer::flatten() {
  if (!isFlat) {
    std::string whole;
    whole.reserve(bytes);
    for (const Slice &chunk : chunks)
      whole += chunk.text;
    chunks = cut(std::move(whole));
    isFlat = true;
  }
  return *chunks.front().storage;
}

} // namespace mlird
