// The command line: what it may hold, and its help.

#ifndef MLIRD_SERVER_COMMANDLINE_H
#define MLIRD_SERVER_COMMANDLINE_H

#include "server/Serve.h"
#include "server/lint/Lint.h"

#include "llvm/Support/Error.h"

namespace mlird {

enum class Command : uint8_t {
  Serve,
  Check,
  Refine,
  Reduce,
  Rules,
  Explain,
  Format
};

struct CommandLine {
  Command command = Command::Serve;
  /// Whether the command was named, and is not just the default.
  bool named = false;
  bool help = false;
  bool version = false;
  bool markdown = false;
  /// `format --check`.
  bool checkLayout = false;
  /// The arguments that are not options: paths, or the name of a rule.
  std::vector<std::string> operands;
  /// How many of the operands came after `--`.
  size_t operandsAfterDashes = 0;
  std::vector<std::string> plugins;
  /// The values of `--function` and of each `--arg`.
  std::string function;
  std::vector<std::string> argumentSizes;
  /// These two apply to both `serve` and `check`.
  CheckOptions check;
  std::string configurationPath;
  ServeOptions serve;
  LintOptions lint;
};

/// On failure, the error is one line that says what to change.
llvm::Expected<CommandLine> parseCommandLine(int argc, char **argv);

} // namespace mlird

#endif
