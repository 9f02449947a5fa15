#include "checks/syntax/Position.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"

namespace mlird {
namespace {

/// The length of the character that starts `text`; 1 if it is malformed.
size_t characterBytes(StringRef text) {
  if (llvm::isASCII(text.front()))
    return 1;
  return std::max(
      1U, llvm::getUTF8SequenceSize(text.bytes_begin(), text.bytes_end()));
}

uint32_t characterColumns(size_t bytes, ColumnUnit unit) {
  if (unit == ColumnUnit::Byte)
    return bytes;
  return unit == ColumnUnit::Utf16 && bytes == 4 ? 2 : 1;
}

} // namespace

uint32_t countLineBreaks(StringRef text) {
  // `find` is memchr, which matters on a line of weights.
  uint32_t count = 0;
  for (size_t at = text.find('\n'); at != StringRef::npos;
       at = text.find('\n', at + 1))
    ++count;
  for (size_t at = text.find('\r'); at != StringRef::npos;
       at = text.find('\r', at + 1))
    count += text.substr(at + 1).starts_with("\n") ? 0 : 1;
  return count;
}

size_t startOfLine(StringRef text, uint32_t line) {
  size_t at = 0;
  for (; line > 0 && at < text.size(); ++at)
    if (text[at] == '\n' ||
        (text[at] == '\r' && !text.substr(at + 1).starts_with("\n")))
      --line;
  return at;
}

uint32_t countColumns(StringRef text, ColumnUnit unit) {
  if (unit == ColumnUnit::Byte)
    return text.size();
  uint32_t columns = 0;
  while (!text.empty()) {
    size_t bytes = characterBytes(text);
    columns += characterColumns(bytes, unit);
    text = text.drop_front(bytes);
  }
  return columns;
}

size_t bytesOfColumns(StringRef text, uint32_t columns, ColumnUnit unit) {
  size_t at = 0;
  while (at < text.size() && text[at] != '\n' && text[at] != '\r') {
    size_t bytes = characterBytes(text.substr(at));
    uint32_t width = characterColumns(bytes, unit);
    if (width > columns)
      break;
    columns -= width;
    at += bytes;
  }
  return at;
}

} // namespace mlird
