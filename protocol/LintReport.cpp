#include "protocol/LintReport.h"

#include "checks/syntax/Lexer.h"
#include "checks/syntax/Outline.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"

namespace mlird {

Position CheckedFile::visiblePosition(uint32_t offset) const {
  Position position = positions.positionOf(offset);
  uint32_t markSize = byteOrderMark.size();
  bool afterMark = position.line == 0 && offset >= markSize &&
                   text.text({0, markSize}) == byteOrderMark;
  return {position.line + 1, position.column + (afterMark ? 0 : 1)};
}

void Totals::add(const Report &report, bool fixesHints) {
  ++files;
  for (const Diagnostic &diagnostic : report.diagnostics) {
    errors += diagnostic.severity == Severity::Error ? 1 : 0;
    warnings += diagnostic.severity == Severity::Warning ? 1 : 0;
    hints += diagnostic.severity == Severity::Hint ? 1 : 0;
    if (diagnostic.severity == Severity::Hint && !fixesHints)
      continue;
    if (llvm::any_of(diagnostic.fixes, [](const Fix &fix) { return fix.safe; }))
      ++safeFixes;
    else if (diagnostic.preferredFix())
      ++unsafeFixes;
    else if (!diagnostic.fixes.empty())
      ++undecidedFixes;
  }
  add({.unchecked = report.unchecked, .partlyChecked = report.partlyChecked});
}

void Totals::add(const Totals &other) {
  for (size_t Totals::*counter : counters)
    this->*counter += other.*counter;
  for (auto counts : countsByDialect)
    for (const auto &[dialect, count] : other.*counts)
      (this->*counts)[dialect] += count;
  llvm::append_range(failures, other.failures);
}

StringRef severityName(Severity severity) {
  if (severity == Severity::Error)
    return "error";
  return severity == Severity::Warning ? "warning" : "hint";
}

StringRef whyUndecided(const Diagnostic &diagnostic) {
  if (diagnostic.fixes.empty() || diagnostic.preferredFix() ||
      llvm::any_of(diagnostic.fixes, std::mem_fn(&Fix::safe)))
    return {};
  return diagnostic.fixes.front().lastResort
             ? "no fix is likely enough to be what was meant"
             : "several fixes fit equally well";
}

std::string repositoryPath(StringRef path) {
  llvm::SmallString<256> folder;
  if (!llvm::sys::fs::current_path(folder)) {
    folder += '/';
    path.consume_front(folder);
  }
  return llvm::sys::path::remove_leading_dotslash(path).str();
}

std::string percentEncode(StringRef text, function_ref<bool(char)> isSpecial) {
  std::string encoded;
  for (char byte : text) {
    if (isSpecial(byte))
      encoded += "%" + llvm::toHex(StringRef(&byte, 1));
    else
      encoded += byte;
  }
  return encoded;
}

} // namespace mlird
