// The whole program as one function, for projects that build an mlird with
// their own dialects.

#ifndef MLIRD_SERVER_MLIRDMAIN_H
#define MLIRD_SERVER_MLIRDMAIN_H

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlird {

/// Runs the command that `argv` gives, and returns its exit code. `registry`
/// holds the dialects to check, and null stands for MLIR's upstream ones. It
/// forks, so call it before starting any thread.
int mlirdMain(int argc, char **argv,
              const mlir::DialectRegistry *registry = nullptr);

} // namespace mlird

#endif
