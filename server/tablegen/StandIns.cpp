#include "server/tablegen/StandIns.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird::tablegen {
namespace {

/// A stand-in is a type, an attribute, a trait and a predicate at once, since
/// its name does not tell which is wanted. `(?)` is no C++, and so is neither
/// true nor false.
constexpr const char *definitions = R"td(include "{0}"
class {1}<string name>
    : Type<CPred<"(?)">>, Attr<CPred<"(?)">>, CPred<"(?)">,
      OpInterface<name>, TypeInterface<name>, AttrInterface<name> {{
  let predicate = CPred<"(?)">;
  let summary = name;
  let cppType = "{1}";
  let storageType = "{1}";
}
)td";

/// The name that `error` quotes after `phrase`. Empty if it is another error.
StringRef quotedName(StringRef error, StringRef phrase) {
  return error.consume_front(phrase) ? error.split('\'').first : StringRef();
}

/// The length of the `<...>` that `text` starts with. 0 if it is not closed.
size_t lengthOfArguments(StringRef text) {
  int depth = 0;
  bool inString = false;
  for (auto [index, character] : llvm::enumerate(text)) {
    inString ^= character == '"';
    if (!inString)
      depth += (character == '<' ? 1 : 0) - (character == '>' ? 1 : 0);
    if (depth == 0)
      return index + 1;
  }
  return 0;
}

/// Turns each `name<...>` into `name`, and keeps all lines where they are.
/// Returns whether there was one.
bool blankArguments(std::string &text, StringRef name) {
  std::string opening = name.str() + "<";
  bool found = false;
  for (size_t start = text.find(opening); start != std::string::npos;
       start = text.find(opening, start + 1)) {
    if (start > 0 && (llvm::isAlnum(text[start - 1]) || text[start - 1] == '_'))
      continue;
    size_t arguments = start + name.size();
    size_t length = lengthOfArguments(StringRef(text).substr(arguments));
    for (char &character : llvm::MutableArrayRef(&text[arguments], length))
      character = character == '\n' ? '\n' : ' ';
    found |= length > 0;
  }
  return found;
}

} // namespace

bool StandIns::mend(StringRef error, std::string &text) {
  if (StringRef name = quotedName(error, "Variable not defined: '");
      !name.empty())
    return names.emplace(name).second;
  StringRef name = quotedName(error, "Expected a class name, got '");
  if (name.empty() || !blankArguments(text, name))
    return false;
  names.emplace(name);
  return true;
}

std::string StandIns::prelude(StringRef mainFile) const {
  std::string text = llvm::formatv(definitions, standInBaseFile, standInClass);
  for (const std::string &name : names)
    text += llvm::formatv("def {0} : {1}<\"{0}\">;\n", name, standInClass);
  return text + "include \"" + mainFile.str() + "\"\n";
}

} // namespace mlird::tablegen
