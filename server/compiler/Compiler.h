// Runs the user's compiler on copies of a text, and says how each run failed.

#ifndef MLIRD_SERVER_COMPILER_COMPILER_H
#define MLIRD_SERVER_COMPILER_COMPILER_H

#include "checks/reduce/Reducer.h"
#include "server/compiler/CompilerCommand.h"
#include "server/compiler/CompilerOutput.h"
#include "server/compiler/Subprocess.h"

#include <functional>

namespace mlird {

struct CompilerRun {
  int exitCode = 0;
  /// Not 0 for a crash.
  int signal = 0;
  CrashReport crash;
  /// A failure that prints no error has one here too, without a place.
  std::vector<CompilerMessage> errors;

  bool isAccepted() const { return signal == 0 && errors.empty(); }
  /// `crashes (SIGSEGV) in the pass CSE`, or `fails: MESSAGE`.
  std::string describe() const;
};

/// What a worker gives to the code that runs a compiler in it.
struct CompilerJob {
  const CompilerCommand &command;
  /// The copies get this file's name, as some tools go by its extension.
  StringRef path;
  const CheckOptions &options;
  /// Once this is false, the run under way is ended and no other starts.
  std::function<bool()> isWanted = [] { return true; };
};

class Compiler {
public:
  static llvm::Expected<Compiler> start(const CompilerJob &job);

  const CompilerJob &job() const { return task; }
  unsigned runs() const { return count; }

  /// Fails if the compiler gave no verdict: it did not start, took too long,
  /// flooded its output, or was no longer wanted.
  llvm::Expected<CompilerRun> run(StringRef text) {
    return run(text, task.command.timeout, /*symbolizes=*/true);
  }

  /// A test for a `Reducer` of `text`, on which the compiler has just failed
  /// with `first`. It gives up after `maxRuns` further runs.
  std::function<Trial(const Candidate &)>
  testFor(StringRef text, const CompilerRun &first, unsigned maxRuns);

private:
  Compiler(const CompilerJob &job, std::string program,
           std::unique_ptr<Subprocesses> processes);

  /// Naming the frames of a crash takes longer than most runs.
  llvm::Expected<CompilerRun>
  run(StringRef text, std::chrono::milliseconds timeLimit, bool symbolizes);

  CompilerJob task;
  std::string program;
  std::unique_ptr<Subprocesses> processes;
  std::string copy;
  unsigned count = 0;
  std::chrono::milliseconds lastDuration{};
};

} // namespace mlird

#endif
