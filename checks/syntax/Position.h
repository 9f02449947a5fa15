// Lines and columns. A line ends at LF, CRLF or CR.

#ifndef MLIRD_CHECKS_SYNTAX_POSITION_H
#define MLIRD_CHECKS_SYNTAX_POSITION_H

#include "checks/Llvm.h"

#include <compare>
#include <cstdint>

namespace mlird {

/// What a column counts. A byte that is not valid UTF-8 counts as one.
enum class ColumnUnit : uint8_t { Byte, Utf16, CodePoint };

/// Both start at zero.
struct Position {
  uint32_t line = 0;
  uint32_t column = 0;

  auto operator<=>(const Position &) const = default;
};

uint32_t countLineBreaks(StringRef text);

/// The offset at which line `line` of `text` starts, or the text's size.
size_t startOfLine(StringRef text, uint32_t line);

uint32_t countColumns(StringRef text, ColumnUnit unit);

/// The bytes that `columns` take at the start of `text`, stopping at a line
/// break or the end.
size_t bytesOfColumns(StringRef text, uint32_t columns, ColumnUnit unit);

} // namespace mlird

#endif
