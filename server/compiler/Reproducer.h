// A small file on which the user's compiler fails as it does on a large one.
// Making it runs MLIR, so that belongs in a worker.

#ifndef MLIRD_SERVER_COMPILER_REPRODUCER_H
#define MLIRD_SERVER_COMPILER_REPRODUCER_H

#include "server/compiler/Compiler.h"

namespace mlird {

struct Reproducer {
  /// A lit test, whose first lines give the command and the failure.
  std::string text;
  /// What happened, in one line for the user.
  std::string summary;
};

/// If the job stops being wanted, the result is the best so far. `progress` is
/// called after each run, with the lines of that best. Fails if the compiler
/// does not fail on `file`.
llvm::Expected<Reproducer>
makeReproducer(StringRef file, const CompilerJob &job,
               function_ref<void(unsigned runs, size_t lines)> progress = {});

/// The outcome as bytes, to pass it from a worker.
std::string encodeReproducer(llvm::Expected<Reproducer> reproducer);
llvm::Expected<Reproducer> decodeReproducer(StringRef bytes);

} // namespace mlird

#endif
