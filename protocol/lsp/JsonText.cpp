#include "protocol/lsp/JsonText.h"

#include "llvm/Support/JSON.h"

#include <cstring>

namespace mlird {

namespace {

/// The offset of the quote that closes the string opened at `open`.
size_t endOfString(StringRef text, size_t open) {
  for (size_t at = open;;) {
    at = text.find('"', at + 1);
    if (at == StringRef::npos)
      return text.size();
    size_t backslashes = at - 1 - text.take_front(at).find_last_not_of('\\');
    if (backslashes % 2 == 0)
      return at;
  }
}

/// Whether a string may hold `text`, which has no escapes, as it is.
bool isVerbatim(StringRef text) {
  // Without an early exit, the compiler can test many bytes at once.
  int8_t lowest = INT8_MAX;
  for (char byte : text)
    lowest = std::min(lowest, static_cast<int8_t>(byte));
  auto isControl = [](uint8_t byte) { return byte < ' '; };
  return lowest >= ' ' ||
         (llvm::none_of(text.bytes(), isControl) && llvm::json::isUTF8(text));
}

llvm::Expected<std::string> decodeWithLibrary(StringRef inside) {
  std::string quoted = ("\"" + inside + "\"").str();
  if (!llvm::json::isUTF8(quoted))
    quoted = llvm::json::fixUTF8(quoted);
  return llvm::json::parse<std::string>(quoted);
}

/// Passes the escape that starts `rest`, and returns what it stands for. If it
/// is malformed, returns nothing and passes nothing.
std::optional<std::string> takeEscape(StringRef &rest) {
  constexpr StringLiteral letters = "nrt\"\\/bf";
  constexpr StringLiteral meanings = "\n\r\t\"\\/\b\f";
  constexpr size_t codeUnitBytes = 6;
  if (size_t kind = rest.size() < 2 ? StringRef::npos : letters.find(rest[1]);
      kind != StringRef::npos) {
    rest = rest.drop_front(2);
    return std::string(1, meanings[kind]);
  }
  // Two code units may be one character.
  size_t size = 0;
  while (rest.substr(size).starts_with("\\u"))
    size += codeUnitBytes;
  if (size == 0)
    return std::nullopt;
  std::optional<std::string> meaning =
      llvm::expectedToOptional(decodeWithLibrary(rest.take_front(size)));
  if (meaning)
    rest = rest.substr(size);
  return meaning;
}

} // namespace

bool blankDeepValues(std::string &json, unsigned maxDepth) {
  bool found = false;
  size_t depth = 0;
  for (size_t at = 0; at < json.size(); ++at) {
    size_t first = at;
    bool wasDeep = depth > maxDepth;
    if (json[at] == '"')
      at = std::min(endOfString(json, at), json.size() - 1);
    else if (json[at] == '[' || json[at] == '{')
      ++depth;
    else if ((json[at] == ']' || json[at] == '}') && depth > 0)
      --depth;
    found |= wasDeep;
    if (wasDeep && depth > maxDepth)
      std::fill(&json[first], &json[at + 1], ' ');
  }
  return found;
}

std::optional<Range> findOpenedText(StringRef json) {
  std::optional<Range> found;
  unsigned textKeys = 0;
  bool namesDidOpen = false;
  StringRef previous;
  for (size_t open = json.find('"'); open != StringRef::npos;) {
    size_t close = endOfString(json, open);
    StringRef inside = json.slice(open + 1, close);
    if (previous == "text" &&
        StringRef(previous.end() + 1, inside.begin() - previous.end() - 2)
                .trim() == ":")
      found = {static_cast<uint32_t>(open + 1), static_cast<uint32_t>(close)};
    textKeys += inside == "text" ? 1 : 0;
    namesDidOpen |= inside.ends_with("/didOpen");
    previous = inside;
    open = json.find('"', close + 1);
  }
  return namesDidOpen && textKeys == 1 ? found : std::nullopt;
}

llvm::Expected<std::string> decodeInPlace(std::string json, Range inside) {
  StringRef rest = StringRef(json).slice(inside.begin, inside.end);
  // No escape is shorter than what it stands for, so this stays behind `rest`.
  size_t size = 0;
  auto append = [&](StringRef decoded) {
    std::memmove(&json[size], decoded.data(), decoded.size());
    size += decoded.size();
  };
  while (!rest.empty()) {
    StringRef verbatim = rest.take_front(rest.find('\\'));
    if (!isVerbatim(verbatim))
      break;
    append(verbatim);
    rest = rest.drop_front(verbatim.size());
    std::optional<std::string> meaning = takeEscape(rest);
    if (!meaning)
      break;
    append(*meaning);
  }
  // What is left has a stray byte or a fault.
  llvm::Expected<std::string> left = decodeWithLibrary(rest);
  if (!left)
    return left.takeError();
  json.resize(size);
  json += *left;
  return json;
}

} // namespace mlird
