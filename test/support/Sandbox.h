// A temporary folder in which a test writes files and runs real programs.

#ifndef MLIRD_TEST_SUPPORT_SANDBOX_H
#define MLIRD_TEST_SUPPORT_SANDBOX_H

#include "checks/Llvm.h"

#include <ostream>
#include <string>

namespace mlird::test {

struct RunResult {
  /// Negative if the program could not start, or ended on a signal.
  int exitCode = -1;
  std::string out;
  std::string err;
};

std::ostream &operator<<(std::ostream &stream, const RunResult &result);

/// A file's bytes. Fails the test if it cannot be read.
std::string readFile(StringRef path);

/// The absolute path of a file in the source tree.
std::string sourcePath(StringRef relative);

/// The folder is removed with the object. Names are relative to it.
class Sandbox {
public:
  Sandbox();
  ~Sandbox();
  Sandbox(const Sandbox &) = delete;
  Sandbox &operator=(const Sandbox &) = delete;

  /// Absolute, and free of symlinks.
  std::string path(StringRef name = "") const;
  /// Makes missing folders too. Returns the file's absolute path.
  std::string write(StringRef name, StringRef bytes) const;
  std::string read(StringRef name) const { return readFile(path(name)); }

  /// Runs the built `mlird` in the folder, with `input` as standard input.
  RunResult mlird(ArrayRef<StringRef> arguments, StringRef input = "") const;
  /// The same for any command. As in a shell, `NAME=value` words may lead it.
  RunResult run(ArrayRef<StringRef> command, StringRef input = "") const;

private:
  /// Holds the folder, and beside it the files behind the standard streams.
  std::string root;
};

} // namespace mlird::test

#endif
