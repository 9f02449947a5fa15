// `mlird format`.

#ifndef MLIRD_SERVER_LINT_FORMAT_H
#define MLIRD_SERVER_LINT_FORMAT_H

#include "server/lint/Lint.h"

namespace mlird {

/// Re-indents the files that `options` names, and returns the exit code. With
/// `options.fix` it writes them. Otherwise it lists those that would change, or
/// prints the patch if `options.diff` asks for that.
llvm::Expected<int> formatFiles(const LintOptions &options);

} // namespace mlird

#endif
