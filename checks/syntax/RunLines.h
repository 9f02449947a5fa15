// The `RUN:` lines of a lit test. They are only read, to learn how the file is
// meant to be split and checked. mlird never runs them.

#ifndef MLIRD_CHECKS_SYNTAX_RUNLINES_H
#define MLIRD_CHECKS_SYNTAX_RUNLINES_H

#include "checks/Llvm.h"

#include <string>
#include <vector>

namespace mlird {

/// The words of one command of a pipeline.
struct RunCommand {
  std::vector<std::string> words;

  /// The value of each `-name=value` or `--name=value`. It is empty for a flag
  /// without one, unless `takesValue` makes the next word the value.
  SmallVector<StringRef> option(StringRef name, bool takesValue = false) const;
  bool has(StringRef name) const { return !option(name).empty(); }
  /// Whether a word is the program, under any folder, version or substitution.
  bool runs(StringRef program) const;
};

/// The commands of the `RUN:` lines, and of the `DEFINE:` lines that those may
/// stand for. Empty if the text has no `RUN:` line.
std::vector<RunCommand> readRunLines(StringRef text);

/// Whether `readRunLines` may find something in this piece of a text.
bool mayHoldRunLine(StringRef text);

} // namespace mlird

#endif
