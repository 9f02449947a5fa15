// `mlird reduce`.

#ifndef MLIRD_SERVER_COMPILER_REDUCE_H
#define MLIRD_SERVER_COMPILER_REDUCE_H

#include "server/lint/Lint.h"

namespace mlird {

/// Prints a reproducer for the one path of `options`, with their compiler.
/// Returns the exit code. It forks, so the process must have no other thread.
llvm::Expected<int> reduce(const LintOptions &options);

} // namespace mlird

#endif
