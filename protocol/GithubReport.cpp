// Workflow commands, which GitHub Actions shows as annotations.

#include "protocol/LintReport.h"
#include "protocol/Terminal.h"

#include "llvm/Support/FormatVariadic.h"

namespace mlird {
namespace {

bool isSpecialInMessage(char byte) { return StringRef("%\r\n").contains(byte); }

bool isSpecialInProperty(char byte) {
  return isSpecialInMessage(byte) || byte == ':' || byte == ',';
}

std::string annotation(const CheckedFile &file, StringRef path,
                       const Diagnostic &diagnostic) {
  Position start = file.visiblePosition(diagnostic.range.begin);
  Position end = file.visiblePosition(diagnostic.range.end);
  std::string place =
      llvm::formatv("line={0},endLine={1}", start.line, end.line);
  // GitHub takes columns only for a single line.
  if (start.line == end.line)
    place += llvm::formatv(",col={0},endColumn={1}", start.column, end.column);

  // GitHub shows only the first few annotations, and the job's log shows only
  // their messages. So the message repeats the place and the rule.
  std::string message = llvm::formatv("{0}:{1}:{2}: [{3}] {4}", printable(path),
                                      start.line, start.column, diagnostic.rule,
                                      printable(diagnostic.message));
  for (const Note &note : diagnostic.related)
    message += llvm::formatv("\nline {0}: {1}",
                             file.visiblePosition(note.range.begin).line,
                             printable(note.message));
  for (const Fix &fix : diagnostic.fixes)
    message += "\nfix: " + printable(fix.title);

  return llvm::formatv(
      "::{0} file={1},{2},title=mlird ({3})::{4}\n",
      diagnostic.severity == Severity::Hint ? "notice"
                                            : severityName(diagnostic.severity),
      percentEncode(path, isSpecialInProperty), place, diagnostic.rule,
      percentEncode(message, isSpecialInMessage));
}

std::string entries(const CheckedFile &file, ReportStyle style) {
  std::string path = repositoryPath(file.path);
  std::string out;
  for (const Diagnostic &diagnostic : file.report.diagnostics)
    if (diagnostic.severity != Severity::Hint || style.hints)
      out += annotation(file, path, diagnostic);
  return out;
}

std::string closing(const Totals & /*totals*/, ReportStyle /*style*/) {
  return {};
}

} // namespace

const ReportFormat githubFormat = {"github", "", entries, "", closing};

} // namespace mlird
