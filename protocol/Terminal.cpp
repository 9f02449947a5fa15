#include "protocol/Terminal.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/ConvertUTF.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Unicode.h"

#include <array>

namespace mlird {

std::string printable(StringRef text) {
  std::string result;
  const llvm::UTF8 *cursor = text.bytes_begin();
  while (cursor != text.bytes_end()) {
    const llvm::UTF8 *start = cursor;
    llvm::UTF32 character = 0;
    if (llvm::convertUTF8Sequence(&cursor, text.bytes_end(), &character,
                                  llvm::strictConversion) !=
        llvm::conversionOK) {
      result += "<" + llvm::utohexstr(*start) + ">";
      cursor = start + 1;
    } else if (character == '\t') {
      result += "    ";
    } else if (llvm::sys::unicode::isPrintable(static_cast<int>(character))) {
      result.append(start, cursor);
    } else {
      result += llvm::formatv("<U+{0:X-4}>", character);
    }
  }
  return result;
}

size_t displayWidth(StringRef text) {
  return std::max(llvm::sys::unicode::columnWidthUTF8(text), 0);
}

std::string paint(StringRef text, Colour colour, bool enabled) {
  constexpr std::array codes = {"1", "1;31", "1;33", "32", "36", "2"};
  if (!enabled)
    return text.str();
  return std::string("\033[") + codes.at(static_cast<size_t>(colour)) + "m" +
         text.str() + "\033[0m";
}

} // namespace mlird
