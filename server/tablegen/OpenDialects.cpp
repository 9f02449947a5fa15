#include "server/tablegen/OpenDialects.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird::tablegen {
namespace {

/// `AcmeDialect` for the line `void acme::AcmeDialect::initialize() {`. Empty
/// if the line starts no method of a dialect.
StringRef dialectClassOf(StringRef line) {
  constexpr StringLiteral suffix = "Dialect";
  size_t start = line.split('(').first.rfind(suffix.str() + "::");
  if (start == StringRef::npos || !llvm::isAlpha(line.front()))
    return {};
  StringRef qualified = line.take_front(start + suffix.size());
  return qualified.substr(qualified.find_last_of(" :") + 1);
}

} // namespace

SmallVector<StringRef> findOpenDialectClasses(StringRef code) {
  SmallVector<StringRef> classes;
  StringRef current;
  for (StringRef line : llvm::split(code, '\n')) {
    if (StringRef started = dialectClassOf(line); !started.empty())
      current = started;
    StringRef arguments =
        line.split("//").first.split("allowUnknownOperations(").second;
    if (!current.empty() && !arguments.empty() && !arguments.contains("false"))
      classes.push_back(current);
  }
  return classes;
}

} // namespace mlird::tablegen
