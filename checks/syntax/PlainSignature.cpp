#include "checks/syntax/PlainSignature.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

bool isSizeOrElement(char c) { return llvm::isAlnum(c) || c == '?'; }

bool consumePlainType(StringRef &text) {
  if (text.consume_front("!"))
    text = text.drop_while([](char c) { return llvm::isAlpha(c) || c == '.'; });
  else if (!text.consume_front("tensor"))
    return false;
  if (!text.consume_front("<"))
    return false;
  const char *closer =
      std::find_if_not(text.begin(), text.end(), isSizeOrElement);
  text = text.drop_front(closer - text.begin());
  return text.consume_front(">");
}

} // namespace

StringRef takePlainSignature(StringRef text) {
  StringRef plain = text.take_front(0);
  bool inParentheses = false;
  for (StringRef rest = text;;) {
    if (rest.consume_front(" ") || rest.consume_front(",") ||
        rest.consume_front("->"))
      continue;
    if (rest.consume_front(inParentheses ? ")" : "("))
      inParentheses = !inParentheses;
    else if (!consumePlainType(rest))
      return plain;
    else if (!inParentheses)
      plain = text.drop_back(rest.size());
  }
}

} // namespace mlird
