// Runs a program within limits, and leaves none of its processes behind: not
// even if mlird itself is killed.

#ifndef MLIRD_SERVER_COMPILER_SUBPROCESS_H
#define MLIRD_SERVER_COMPILER_SUBPROCESS_H

#include "checks/Llvm.h"

#include "llvm/Support/Error.h"

#include <chrono>
#include <sys/types.h>

namespace mlird {

struct ProcessLimits {
  std::chrono::milliseconds time;
  uint64_t outputBytes = 0;
  uint64_t errorBytes = 0;
};

struct ProcessResult {
  enum Ending : uint8_t { Exited, Signalled, TimedOut, Flooded, Cancelled };

  Ending ending = Exited;
  /// The exit code, or the signal.
  int code = 0;
  /// Its standard error. Its standard output is only counted.
  std::string errors;
};

/// Owns a temporary folder, and a process that cleans up once this one is gone.
class Subprocesses {
public:
  static llvm::Expected<std::unique_ptr<Subprocesses>> start();
  ~Subprocesses();
  Subprocesses(const Subprocesses &) = delete;
  Subprocesses &operator=(const Subprocesses &) = delete;

  const std::string &folder() const { return scratch; }

  /// `words` start with the program's path. `variable` is added to its
  /// environment unless null. `isWanted` is asked many times a second.
  llvm::Expected<ProcessResult> run(ArrayRef<std::string> words,
                                    const char *variable,
                                    const ProcessLimits &limits,
                                    function_ref<bool()> isWanted) const;

private:
  Subprocesses() = default;

  std::string scratch;
  pid_t janitor = -1;
  /// Tells the janitor which process group runs. It acts when this closes.
  int lifeline = -1;
};

} // namespace mlird

#endif
