#include "server/lint/LintFile.h"

#include "checks/Document.h"
#include "checks/FixRounds.h"
#include "checks/engine/Bytecode.h"
#include "checks/rules/basics/Files.h"
#include "checks/syntax/Outline.h"
#include "protocol/Diff.h"
#include "server/compiler/AskCompiler.h"
#include "server/lint/SourceFile.h"
#include "server/worker/Wire.h"

#include "llvm/Support/BuryPointer.h"

namespace mlird {
namespace {

/// Does not copy `text`.
std::unique_ptr<llvm::MemoryBuffer> viewOf(StringRef text) {
  return llvm::MemoryBuffer::getMemBuffer(text, "",
                                          /*RequiresNullTerminator=*/false);
}

FixSelection selectionOf(const FileJob &job) {
  return {.unsafe = job.options.unsafeFixes, .hintsInTests = job.options.hints};
}

/// Runs the command of `--with`, if there is one. A failure costs only its
/// verdict, so mlird's own diagnostics are still reported.
class CompilerCheck {
public:
  explicit CompilerCheck(const FileJob &job)
      : task{job.options.compiler, job.input.path, job.check} {}

  bool isWanted() const { return !task.command.words.empty(); }

  void ask(Document &document) {
    if (isWanted())
      note(askCompiler(document, task));
  }

  void askAboutBytecode(StringRef bytes, Report &report) {
    if (isWanted())
      note(askCompilerAboutBytecode(bytes, task, report));
  }

  std::vector<std::string> failures;

private:
  void note(llvm::Error error) {
    if (error)
      failures = {
          llvm::toString(llvm::createFileError(task.path, std::move(error)))};
  }

  CompilerJob task;
};

FileResult render(const FileJob &job, const Outline &text, Report report) {
  FileResult result;
  bool hasHintFix =
      llvm::any_of(report.diagnostics, [](const Diagnostic &found) {
        return found.severity == Severity::Hint && !found.fixes.empty();
      });
  result.totals.add(report, hasHintFix && fixesHints(selectionOf(job), text));
  if (!job.options.diff || job.options.refine)
    result.entries =
        job.options.format->entries({job.input.path, text, report}, job.style);
  return result;
}

FileResult renderWithoutText(const FileJob &job, Report report) {
  return render(job, Outline(viewOf("")), std::move(report));
}

/// Bytecode has no lines, so each message names its op and function.
FileResult lintBytecode(const FileJob &job, StringRef bytes,
                        CompilerCheck &compiler) {
  llvm::Expected<Disassembly> code = disassemble(bytes, job.check);
  if (!code) {
    Report report = reportBytecode(llvm::toString(code.takeError()), job.check);
    compiler.askAboutBytecode(bytes, report);
    return renderWithoutText(job, std::move(report));
  }
  if (code->text.size() >= maxDocumentBytes)
    return {.totals = {.failures = {tooLarge(job.input.path) + " as text"}}};
  Document document(viewOf(code->text), job.check);
  Report report = document.report({.fixes = false});
  for (Diagnostic &diagnostic : report.diagnostics) {
    auto place = code->places.find(
        document.outline()
            .positionOf(diagnostic.statement.begin, ColumnUnit::Byte)
            .line);
    if (place != code->places.end())
      diagnostic.message += " (" + place->second + ")";
  }
  compiler.askAboutBytecode(bytes, report);
  return render(job, document.outline(), std::move(report));
}

/// `file` is null for a pipe.
FileResult fixText(const FileJob &job, Document &document, StringRef original,
                   const SourceFile *file, CompilerCheck &compiler) {
  CompilerVerdict unfixedVerdict = document.compilerVerdict();
  FixOutcome outcome = fixInRounds(document, selectionOf(job));
  auto renderUnfixed = [&] {
    document.edit(outcome.undo);
    document.compilerVerdict() = unfixedVerdict;
    return render(job, document.outline(), document.report());
  };
  if (outcome.edits.empty())
    return render(job, document.outline(), std::move(outcome.remaining));
  if (job.options.diff) {
    FileResult result = renderUnfixed();
    result.product =
        unifiedDiff(job.patchName, original, outcome.edits, job.colourDiff);
    return result;
  }

  if (compiler.isWanted()) {
    compiler.ask(document);
    outcome.remaining = document.report();
  }
  FileResult result =
      render(job, document.outline(), std::move(outcome.remaining));
  result.totals.appliedFixes = outcome.count;
  result.totals.appliedHintFixes = outcome.hintCount;
  if (job.input.isStandardInput) {
    result.product = document.outline().text();
    return result;
  }
  if (llvm::Error error =
          file ? file->replace(document.outline().text())
               : llvm::createStringError("'" + job.input.path +
                                         "' was not fixed: it is no file")) {
    result = renderUnfixed();
    result.totals.failures.push_back(llvm::toString(std::move(error)));
  }
  return result;
}

/// `file` is null for a pipe.
FileResult refineText(const FileJob &job, Document &document,
                      StringRef original, const SourceFile *file) {
  auto fail = [&](llvm::Error error) {
    return FileResult{
        .totals = {.failures = {llvm::toString(std::move(error))}}};
  };
  llvm::Expected<RefineOutcome> outcome =
      refine(document, job.check, *job.options.refine);
  if (!outcome)
    return fail(llvm::createFileError(job.input.path, outcome.takeError()));
  FileResult result =
      render(job, document.outline(), std::move(outcome->report));
  if (!outcome->edits)
    return result;
  if (job.options.diff) {
    if (!outcome->edits->empty())
      result.product =
          unifiedDiff(job.patchName, original, *outcome->edits, job.colourDiff);
  } else if (!job.options.inPlace) {
    result.product = applyEdits(original, *outcome->edits);
  } else if (llvm::Error error =
                 file ? file->replace(applyEdits(original, *outcome->edits))
                      : llvm::createStringError(
                            "'" + job.input.path +
                            "' was not changed: it is no file")) {
    return fail(std::move(error));
  }
  return result;
}

FileResult lintContent(const FileJob &job, StringRef bytes,
                       const SourceFile *file, CompilerCheck &compiler) {
  if (isBytecode(bytes) && job.options.refine)
    return {.totals = {.failures = {"'" + job.input.path +
                                    "' is bytecode, and refine edits text"}}};
  if (isBytecode(bytes))
    return lintBytecode(job, bytes, compiler);
  // Too short to hold bytecode's four-byte signature.
  if (bytes.size() < 4 && job.input.path.ends_with(".mlirbc"))
    return renderWithoutText(
        job, reportBytecode("the bytecode is truncated", job.check));
  if (std::optional<Report> report = checkEncoding(bytes, job.check))
    return renderWithoutText(job, std::move(*report));
  auto document = std::make_unique<Document>(viewOf(bytes), job.check);
  compiler.ask(*document);
  FileResult result =
      job.options.refine ? refineText(job, *document, bytes, file)
      : job.options.fix || job.options.diff
          ? fixText(job, *document, bytes, file, compiler)
          : render(job, document->outline(), document->report());
  if (job.isLast)
    llvm::BuryPointer(std::move(document));
  return result;
}

FileResult lintBytes(const FileJob &job, StringRef bytes,
                     const SourceFile *file) {
  CompilerCheck compiler(job);
  FileResult result = lintContent(job, bytes, file, compiler);
  llvm::append_range(result.totals.failures, compiler.failures);
  return result;
}

} // namespace

FileResult lintFile(const FileJob &job) {
  if (job.input.isExcluded)
    return {};
  if (job.input.piped)
    return lintBytes(job, *job.input.piped, nullptr);
  llvm::Expected<SourceFile> file = SourceFile::open(job.input.path);
  if (!file)
    return {.totals = {.failures = {llvm::toString(file.takeError())}}};
  return lintBytes(job, file->bytes(), &*file);
}

std::string FileResult::encode() const {
  WireWriter out;
  out.string(entries);
  out.number(product ? 1 : 0);
  out.string(product ? StringRef(*product) : "");
  for (size_t Totals::*counter : Totals::counters)
    out.number(totals.*counter);
  for (auto counts : Totals::countsByDialect) {
    out.number((totals.*counts).size());
    for (const auto &[dialect, count] : totals.*counts) {
      out.string(dialect);
      out.number(count);
    }
  }
  for (const std::string &failure : totals.failures)
    out.string(failure);
  return std::move(out.bytes);
}

FileResult FileResult::decode(StringRef bytes) {
  WireReader in{bytes};
  FileResult result{in.string().str()};
  bool hasProduct = in.number() != 0;
  if (StringRef text = in.string(); hasProduct)
    result.product = text;
  for (size_t Totals::*counter : Totals::counters)
    result.totals.*counter = in.number();
  for (auto counts : Totals::countsByDialect)
    for (uint64_t dialects = in.number(); dialects > 0; --dialects) {
      std::string dialect = in.string().str();
      (result.totals.*counts)[dialect] = in.number();
    }
  while (!in.bytes.empty())
    result.totals.failures.emplace_back(in.string());
  return result;
}

} // namespace mlird
