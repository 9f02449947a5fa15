// Text that is safe and pleasant on a terminal.

#ifndef MLIRD_PROTOCOL_TERMINAL_H
#define MLIRD_PROTOCOL_TERMINAL_H

#include "checks/Llvm.h"

#include <string>

namespace mlird {

/// `text` on one line: a tab becomes spaces, a control character `<U+001B>`,
/// and a byte that is not UTF-8 `<E9>`.
std::string printable(StringRef text);

/// The columns that printable text takes.
size_t displayWidth(StringRef text);

enum class Colour : uint8_t { Bold, Red, Yellow, Green, Cyan, Faint };

std::string paint(StringRef text, Colour colour, bool enabled);

} // namespace mlird

#endif
