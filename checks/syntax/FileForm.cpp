#include "checks/syntax/FileForm.h"

#include "checks/syntax/DumpText.h"
#include "checks/syntax/RunLines.h"
#include "checks/syntax/StatementStart.h"
#include "checks/syntax/TextLines.h"

#include "llvm/Support/Path.h"

namespace mlird {

bool FileForm::mayDependOn(StringRef piece) const {
  return mayHoldRunLine(piece) || (hasRunLines && piece.contains("--- ")) ||
         findDumpBanner(piece) < piece.size() ||
         (isDump && (piece.contains("\n}") || piece.contains("\r}")));
}

FileForm formOf(StringRef text) {
  FileForm form;
  std::vector<RunCommand> commands = readRunLines(text);
  if (commands.empty()) {
    StringRef dumps = text.drop_front(findDumpBanner(text));
    form.isDump = !dumps.empty();
    form.hasPrettyLocations = printsPrettyLocations(dumps);
    return form;
  }
  form.hasRunLines = true;
  form.splitMarker.clear();
  for (const RunCommand &command : commands) {
    for (StringRef marker : command.option("split-input-file"))
      form.splitMarker =
          marker.starts_with("//") ? marker.str() : defaultSplitMarker.str();
    form.verifiesDiagnostics |= command.has("verify-diagnostics");
    form.holdsFiles |=
        command.runs("split-file") && findSplitFileHeader(text) < text.size();
  }
  return form;
}

StringRef splitFileName(StringRef line) {
  if (!line.consume_front("//") && !line.consume_front("#") &&
      !line.consume_front(";"))
    return {};
  return line.consume_front("--- ") ? line.trim() : StringRef();
}

size_t findSplitFileHeader(StringRef text) {
  size_t found = text.size();
  visitLinesWith(text, "--- ", [&](StringRef before, StringRef after) {
    StringRef line =
        text.slice(before.begin() - text.begin(), after.end() - text.begin());
    if (!splitFileName(line).empty())
      found = line.data() - text.data();
    return found == text.size();
  });
  return found;
}

bool isMlirFile(StringRef name, StringRef text) {
  StringRef extension = llvm::sys::path::extension(name);
  if (!extension.empty())
    return name.contains(".mlir") || extension == ".ttir" ||
           extension == ".ttgir";
  Lexer lexer(text);
  Token first = lexer.next();
  return statementLikeness(first, lexer) >= Likeness::Likely;
}

} // namespace mlird
