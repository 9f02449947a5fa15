#include "server/lint/Format.h"

#include "checks/base/Number.h"
#include "checks/engine/Bytecode.h"
#include "checks/queries/Formatting.h"
#include "checks/rules/basics/Files.h"
#include "checks/syntax/Outline.h"
#include "protocol/Diff.h"
#include "protocol/Terminal.h"
#include "server/lint/PatchRoot.h"
#include "server/lint/SourceFile.h"

namespace mlird {

namespace {

using llvm::Error;

/// Bytecode has no layout, and so needs no edits.
llvm::Expected<std::vector<Edit>> editsFor(const Input &input,
                                           StringRef bytes) {
  if (input.isExcluded || isBytecode(bytes))
    return std::vector<Edit>();
  if (std::optional<Report> report = checkEncoding(bytes, {}))
    return llvm::createStringError("'" + input.path + "' was not formatted: " +
                                   report->diagnostics.front().message);
  Outline outline(llvm::MemoryBuffer::getMemBuffer(
      bytes, "", /*RequiresNullTerminator=*/false));
  return formatLines(outline, {0, outline.size()});
}

class FormatRun {
public:
  FormatRun(const LintOptions &options, Inputs inputs)
      : options(options), inputs(std::move(inputs)) {
    if (options.diff)
      patchRoot.emplace(this->inputs.files);
  }

  int formatAll();

private:
  Error formatInput(const Input &input);
  /// `file` is null for a pipe.
  Error formatBytes(const Input &input, StringRef bytes,
                    const SourceFile *file);
  void printSummary() const;

  const LintOptions &options;
  Inputs inputs;
  std::optional<PatchRoot> patchRoot;
  int64_t changed = 0;
};

Error FormatRun::formatBytes(const Input &input, StringRef bytes,
                             const SourceFile *file) {
  std::vector<Edit> edits;
  Error error = editsFor(input, bytes).moveInto(edits);
  // Even after an error, since an editor replaces its text with the output.
  if (options.fix && input.isStandardInput)
    llvm::outs() << applyEdits(bytes, edits);
  if (error || edits.empty())
    return error;

  if (patchRoot)
    llvm::outs() << unifiedDiff(patchRoot->nameOf(input), bytes, edits,
                                wantsColour(options, llvm::outs()));
  else if (!options.fix)
    llvm::outs() << "Would reformat " << printable(input.path) << "\n";
  else if (file)
    error = file->replace(applyEdits(bytes, edits), "formatted");
  else if (!input.isStandardInput)
    error = llvm::createStringError("'" + input.path +
                                    "' was not formatted: it is no file");
  changed += error ? 0 : 1;
  return error;
}

Error FormatRun::formatInput(const Input &input) {
  if (input.piped)
    return formatBytes(input, *input.piped, nullptr);
  llvm::Expected<SourceFile> file = SourceFile::open(input.path);
  return file ? formatBytes(input, file->bytes(), &*file) : file.takeError();
}

void FormatRun::printSummary() const {
  bool printsText = options.fix && llvm::is_contained(options.paths, "-");
  if (printsText && options.paths.size() == 1)
    return;
  llvm::outs().flush();
  llvm::raw_ostream &out =
      printsText || patchRoot ? llvm::errs() : llvm::outs();
  out << (options.fix ? "Reformatted " : "Would reformat ") << changed << " of "
      << spellCount(static_cast<int64_t>(inputs.files.size()), "file") << ".\n";
  if (patchRoot && changed > 0)
    out << patchRoot->advice();
}

int FormatRun::formatAll() {
  for (const Input &input : inputs.files)
    if (Error error = formatInput(input))
      inputs.failures.push_back(llvm::toString(std::move(error)));
  llvm::outs().flush();
  for (const std::string &failure : inputs.failures)
    llvm::errs() << failureLine(failure);
  printSummary();
  if (!inputs.failures.empty())
    return failureExitCode;
  return changed > 0 && !options.fix ? 1 : 0;
}

} // namespace

llvm::Expected<int> formatFiles(const LintOptions &options) {
  llvm::Expected<Inputs> inputs = collectInputs(options);
  if (!inputs)
    return inputs.takeError();
  return FormatRun(options, std::move(*inputs)).formatAll();
}

} // namespace mlird
