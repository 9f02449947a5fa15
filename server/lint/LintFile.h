// What a worker does with one file of `mlird check`.

#ifndef MLIRD_SERVER_LINT_LINTFILE_H
#define MLIRD_SERVER_LINT_LINTFILE_H

#include "server/lint/Inputs.h"

namespace mlird {

struct FileResult {
  /// The file's part of the report.
  std::string entries;
  /// The file's diff, or the fixed text of standard input. Unset if nothing
  /// changed.
  std::optional<std::string> product;
  Totals totals;

  std::string encode() const;
  static FileResult decode(StringRef bytes);
};

struct FileJob {
  const Input &input;
  const LintOptions &options;
  /// The options for this file, with its configuration applied.
  CheckOptions check;
  ReportStyle style;
  bool colourDiff = false;
  /// The worker ends after this job, so nothing needs to be freed.
  bool isLast = false;
  /// What the diff calls the file.
  std::string patchName;
};

/// Checks the file, and fixes it if asked. Failures go into the totals.
FileResult lintFile(const FileJob &job);

} // namespace mlird

#endif
