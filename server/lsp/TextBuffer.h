// The text of an open document. It is kept in the server's own process, so a
// crash of the worker does not lose it.

#ifndef MLIRD_SERVER_LSP_TEXTBUFFER_H
#define MLIRD_SERVER_LSP_TEXTBUFFER_H

#include "checks/syntax/Position.h"

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace mlird {

/// A list of chunks, of which an edit copies only those that it touches.
class TextBuffer {
public:
  TextBuffer(std::string text, ColumnUnit unit, size_t chunkBytes = 8192);

  size_t size() const { return bytes; }
  /// Clamps to the end of the line, or of the text.
  size_t offsetOf(Position position);
  void replace(size_t begin, size_t end, StringRef text);
  /// The whole text in one piece, which is valid until the next edit.
  StringRef flatten();

private:
  /// One chunk. A UTF-8 character or a CRLF is never split between two.
  struct Slice {
    std::shared_ptr<const std::string> storage;
    StringRef text;
    uint32_t lineBreaks = 0;
    /// Counted when first needed, to step over the parts of a long line.
    std::optional<uint32_t> columns;
  };

  std::vector<Slice> cut(std::string text) const;

  ColumnUnit unit;
  size_t chunkBytes;
  size_t bytes;
  /// Never empty.
  std::vector<Slice> chunks;
  bool isFlat = true;
};

} // namespace mlird

#endif
