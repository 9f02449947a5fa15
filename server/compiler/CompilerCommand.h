// The command that runs the user's own compiler. Only the command line and the
// user's settings give one, and never a file of a repository.

#ifndef MLIRD_SERVER_COMPILER_COMPILERCOMMAND_H
#define MLIRD_SERVER_COMPILER_COMPILERCOMMAND_H

#include "checks/Llvm.h"

#include "llvm/Support/Error.h"

#include <chrono>
#include <string>
#include <vector>

namespace mlird {

struct CompilerCommand {
  /// As the user gave them. Empty if there is no compiler.
  std::vector<std::string> words;
  /// For one run.
  std::chrono::seconds timeout{60};

  /// Splits at blanks, with quotes and backslashes as in a shell.
  static std::vector<std::string> split(StringRef command);

  /// The path of the program, or why it cannot be run.
  llvm::Expected<std::string> findProgram() const;
  /// The words, with `path` in place of each `{}`, or else at the end.
  std::vector<std::string> wordsFor(StringRef path) const;
  /// `name` is without dashes, as in `split-input-file`.
  bool hasFlag(StringRef name) const;
  /// The program without its folder.
  std::string name() const;
  /// The name and the start of the arguments.
  std::string summary() const;
};

} // namespace mlird

#endif
