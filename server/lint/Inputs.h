// The files that the paths of a command line stand for.

#ifndef MLIRD_SERVER_LINT_INPUTS_H
#define MLIRD_SERVER_LINT_INPUTS_H

#include "server/Configuration.h"
#include "server/lint/Lint.h"

namespace mlird {

struct Input {
  /// The path as the report shows it.
  std::string path;
  std::shared_ptr<const Configuration> configuration;
  /// The contents, if the input is a pipe. A file is read by its worker
  /// instead.
  std::optional<std::string> piped;
  bool isStandardInput = false;
  /// Standard input that is not checked, and that `--fix` passes through.
  bool isExcluded = false;
};

struct Inputs {
  /// Sorted by path, and each file once.
  std::vector<Input> files;
  /// The folders that could not be listed, one line each.
  std::vector<std::string> failures;
};

/// Fails on a path that does not exist, and on a bad configuration.
llvm::Expected<Inputs> collectInputs(const LintOptions &options);

/// The message for an input of `maxDocumentBytes` or more.
std::string tooLarge(StringRef path);

} // namespace mlird

#endif
