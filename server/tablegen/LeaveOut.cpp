#include "server/tablegen/LeaveOut.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird::tablegen {

namespace {

constexpr StringLiteral keywords[] = {"class",  "def",     "defm",
                                      "defvar", "include", "multiclass"};

/// Text in which braces and semicolons mean nothing.
constexpr std::pair<StringLiteral, StringLiteral> quotations[] = {
    {"[{", "}]"}, {"//", "\n"}, {"/*", "*/"}, {"\"", "\""}};

/// The start of the last line up to `offset` that begins with a keyword.
size_t startOfDefinition(StringRef text, size_t offset) {
  for (size_t end = offset; end != StringRef::npos;) {
    end = text.rfind('\n', end);
    if (llvm::is_contained(keywords,
                           text.substr(end + 1).take_while(llvm::isAlnum)))
      return end + 1;
  }
  return StringRef::npos;
}

/// The text after the definition that `text` starts with.
StringRef skipDefinition(StringRef text) {
  if (text.starts_with("include"))
    return text.substr(text.find('\n'));
  for (int depth = 0; !text.empty();) {
    const auto *quotation = llvm::find_if(quotations, [&](const auto &marks) {
      return text.starts_with(marks.first);
    });
    if (quotation != std::end(quotations)) {
      text = text.drop_front(quotation->first.size());
      while (!text.empty() && !text.consume_front(quotation->second))
        text = text.substr(
            text.starts_with("\\\"") || text.starts_with("\\\\") ? 2 : 1);
      continue;
    }
    char mark = text.front();
    text = text.drop_front();
    depth += (mark == '{' ? 1 : 0) - (mark == '}' ? 1 : 0);
    if (depth == 0 && (mark == ';' || mark == '}'))
      break;
  }
  return text;
}

} // namespace

bool leaveOutDefinition(std::string &text, size_t offset) {
  size_t start = startOfDefinition(text, offset);
  if (start == StringRef::npos)
    return false;
  size_t end =
      text.size() - skipDefinition(StringRef(text).substr(start)).size();
  if (end < offset)
    return false;
  for (char &character : llvm::MutableArrayRef(&text[start], end - start))
    character = character == '\n' ? '\n' : ' ';
  return true;
}

} // namespace mlird::tablegen
