#include "server/lint/Lint.h"

#include "checks/rules/RuleFamily.h"
#include "protocol/Terminal.h"
#include "server/lint/LintFile.h"
#include "server/lint/PatchRoot.h"
#include "server/tablegen/ProjectDialects.h"
#include "server/worker/Jobs.h"
#include "server/worker/MemoryLimit.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Process.h"

namespace mlird {
namespace {

/// A file of this size gets every core, even while others are being checked.
constexpr uint64_t largeFileBytes = uint64_t{4} << 20;

/// Implements `--warnings-as-errors` by changing the rules' severities, as a
/// configuration would, so that `expected-error` comments match them too.
void promoteWarnings(CheckOptions &check) {
  for (const Rule *rule : allRules())
    if (rule->severity == Severity::Warning)
      check.severities.try_emplace(rule->name.str(), Severity::Warning);
  for (auto &[rule, severity] : check.severities)
    if (severity == Severity::Warning)
      severity = Severity::Error;
}

/// A line on the terminal that counts files, once a run has taken a while.
class Progress {
public:
  explicit Progress(size_t total) : total(total) {}

  void advance() {
    ++done;
    auto now = std::chrono::steady_clock::now();
    if (!isTerminal || now < nextUpdate || done == total)
      return;
    nextUpdate = now + std::chrono::milliseconds(100);
    llvm::outs().flush();
    llvm::errs() << "\rChecked " << done << " of " << total << " files";
    isShown = true;
  }

  /// To be called before anything else is printed.
  void clear() {
    if (std::exchange(isShown, false))
      llvm::errs() << "\r\033[K";
  }

private:
  size_t total;
  size_t done = 0;
  bool isTerminal = llvm::errs().is_displayed() &&
                    llvm::sys::Process::GetEnv("TERM") != "dumb";
  bool isShown = false;
  std::chrono::steady_clock::time_point nextUpdate =
      std::chrono::steady_clock::now() + std::chrono::milliseconds(500);
};

class Run {
public:
  Run(const LintOptions &options, Inputs found)
      : options(options), inputs(std::move(found.files)),
        report(outputIsTaken() ? llvm::errs() : llvm::outs()),
        style{options.hints, wantsColour(options, report)},
        colourDiff(wantsColour(options, llvm::outs())),
        progress(inputs.size()) {
    if (options.diff)
      patchRoot.emplace(inputs);
    record({.failures = std::move(found.failures)});
  }

  int checkAll();

private:
  /// Whether standard output is for a diff or for fixed text.
  bool outputIsTaken() const {
    return options.diff || options.refine ||
           (options.fix && llvm::any_of(inputs, [](const Input &input) {
              return input.isStandardInput;
            }));
  }

  FileJob jobFor(const Input &input, Watch &watch);
  void receive(size_t index, llvm::Expected<std::string> bytes);
  void print(const Input &input, const FileResult &result);
  void record(const Totals &more);

  const LintOptions &options;
  std::vector<Input> inputs;
  llvm::raw_ostream &report;
  ReportStyle style;
  bool colourDiff;
  Progress progress;
  Totals totals;
  /// Each worker fills its own copy of this cache.
  tablegen::DialectFinder dialects;
  /// Results wait here for those before them, which keeps the order stable.
  std::map<size_t, FileResult> waiting;
  size_t printed = 0;
  bool hasEntries = false;
  std::optional<PatchRoot> patchRoot;
  bool hasProduct = false;
};

FileJob Run::jobFor(const Input &input, Watch &watch) {
  CheckOptions check = input.configuration->applyTo(options.check);
  check.watch = &watch;
  check.findDialects = [this, &input, &watch] {
    const Configuration &settings = *input.configuration;
    return dialects.find(tablegen::findProject(input.path, settings.path,
                                               settings.tablegen, "."),
                         options.check.threads, watch);
  };
  if (options.warningsAsErrors)
    promoteWarnings(check);
  uint64_t size = 0;
  if (llvm::sys::fs::file_size(input.path, size) || size < largeFileBytes)
    check.threads = std::max<size_t>(check.threads / inputs.size(), 1);
  check.threads = threadsWithinMemoryLimit(check.threads);
  return {input,
          options,
          std::move(check),
          style,
          colourDiff,
          &input == &inputs.back(),
          patchRoot ? patchRoot->nameOf(input) : ""};
}

void Run::record(const Totals &more) {
  for (const std::string &failure : more.failures) {
    progress.clear();
    llvm::outs().flush();
    llvm::errs() << failureLine(failure);
  }
  totals.add(more);
}

void Run::print(const Input &input, const FileResult &result) {
  if (result.product || !result.entries.empty())
    progress.clear();
  hasProduct |= result.product.has_value();
  if (result.product)
    llvm::outs() << *result.product;
  else if (input.isStandardInput && options.fix && !options.diff)
    llvm::outs() << input.piped.value_or("");
  if (!result.entries.empty())
    report << (std::exchange(hasEntries, true) ? options.format->separator
                                               : StringLiteral(""))
           << result.entries;
  record(result.totals);
}

void Run::receive(size_t index, llvm::Expected<std::string> bytes) {
  if (bytes)
    waiting[index] = FileResult::decode(*bytes);
  else
    waiting[index].totals.failures.push_back(llvm::toString(
        llvm::createFileError(inputs[index].path, bytes.takeError())));
  while (auto next = waiting.extract(printed))
    print(inputs[printed++], next.mapped());
  // A worker that is forked later must not inherit unwritten output.
  llvm::outs().flush();
  progress.advance();
}

int Run::checkAll() {
  report << options.format->opening;
  report.flush();
  runJobs(
      inputs.size(), options.check.threads,
      [&](size_t index, Watch &watch) {
        return lintFile(jobFor(inputs[index], watch)).encode();
      },
      [&](size_t index, llvm::Expected<std::string> bytes) {
        receive(index, std::move(bytes));
      });
  progress.clear();
  report << options.format->closing(totals, style);
  if (hasProduct && patchRoot)
    report << patchRoot->advice();
  if (!totals.failures.empty())
    return failureExitCode;
  return totals.errors > 0 ? 1 : 0;
}

} // namespace

llvm::Expected<int> lint(const LintOptions &options) {

  llvm::Expected<Inputs> inputs = collectInputs(options);
  if (!inputs)
    return inputs.takeError();
  return Run(options, std::move(*inputs)).checkAll();
}

bool wantsColour(const LintOptions &options, const llvm::raw_ostream &stream) {
  return options.colour.value_or(
      stream.has_colors() &&
      llvm::sys::Process::GetEnv("NO_COLOR").value_or("").empty());
}

std::string failureLine(StringRef message) {
  return "mlird: " + printable(message) + "\n";
}

} // namespace mlird
