// Lines of plain text, for what is not MLIR: lit commands and compiler output.

#ifndef MLIRD_CHECKS_SYNTAX_TEXTLINES_H
#define MLIRD_CHECKS_SYNTAX_TEXTLINES_H

#include "checks/Llvm.h"

namespace mlird {

/// The line that holds the byte at `at`, without its line break.
inline StringRef lineAround(StringRef text, size_t at) {
  return text.slice(text.find_last_of("\r\n", at) + 1,
                    text.find_first_of("\r\n", at));
}

/// Visits each line that holds `word`, with what is before and after the word,
/// until `visit` returns false. It is fastest if the first letter is rare.
inline void
visitLinesWith(StringRef text, StringRef word,
               function_ref<bool(StringRef before, StringRef after)> visit) {
  std::string_view view = text;
  for (size_t at = view.find(word); at != StringRef::npos;) {
    StringRef line = lineAround(text, at);
    size_t column = text.data() + at - line.data();
    if (!visit(line.take_front(column), line.drop_front(column + word.size())))
      return;
    at = view.find(word, line.end() - text.data());
  }
}

} // namespace mlird

#endif
