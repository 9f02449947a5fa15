// `mlird check`.

#ifndef MLIRD_SERVER_LINT_LINT_H
#define MLIRD_SERVER_LINT_LINT_H

#include "checks/CheckOptions.h"
#include "checks/Refine.h"
#include "protocol/LintReport.h"
#include "server/compiler/CompilerCommand.h"

#include "llvm/Support/Error.h"

namespace mlird {

/// mlird could not do its job.
constexpr int failureExitCode = 2;

struct LintOptions {
  /// Files, folders and `-`.
  std::vector<std::string> paths;
  /// Each file's configuration is added to these. `threads` is for all files.
  CheckOptions check;
  /// If not empty, the settings file to use for every input, instead of its
  /// nearest `.mlird.json`.
  std::string configurationPath;
  std::optional<std::string> stdinName;
  const ReportFormat *format = &textFormat;
  /// Left to the terminal and `NO_COLOR` if unset.
  std::optional<bool> colour;
  bool hints = false;
  bool warningsAsErrors = false;
  bool fix = false;
  bool diff = false;
  bool unsafeFixes = false;
  bool forceExclude = false;
  /// Set for `mlird refine`, which prints the new text unless `inPlace` or
  /// `diff` is set.
  std::optional<RefineRequest> refine;
  bool inPlace = false;
  CompilerCommand compiler;
};

/// Returns the exit code, or why nothing was checked. It forks, so the process
/// must have no other thread.
llvm::Expected<int> lint(const LintOptions &options);

bool wantsColour(const LintOptions &options, const llvm::raw_ostream &stream);

/// What is written to standard error when mlird cannot do its job.
std::string failureLine(StringRef message);

} // namespace mlird

#endif
