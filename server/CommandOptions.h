// The tables of mlird's commands and options, for parsing and for the help.

#ifndef MLIRD_SERVER_COMMANDOPTIONS_H
#define MLIRD_SERVER_COMMANDOPTIONS_H

#include "server/CommandLine.h"

namespace mlird {

struct CommandInfo {
  StringRef name;
  Command command;
  StringRef usage;
  StringRef summary;
};

/// In the order of `Command`.
extern const ArrayRef<CommandInfo> commands;

constexpr unsigned of(Command command) {
  return 1U << static_cast<unsigned>(command);
}
constexpr unsigned ofCheck = of(Command::Check);
constexpr unsigned ofReduce = of(Command::Reduce);
constexpr unsigned ofServe = of(Command::Serve);
constexpr unsigned ofRefine = of(Command::Refine);
constexpr unsigned ofFormat = of(Command::Format);
constexpr unsigned ofAll = ~0U;

struct Option {
  const char *name;
  /// The value's name in the help, or empty for a flag. A name such as `a|b`
  /// lists the only values that are allowed.
  StringRef value;
  unsigned commands;
  StringRef help;
  void (*set)(CommandLine &line, StringRef value);
};

extern const ArrayRef<Option> options;

/// What getopt returns for the option: its short form, if it has one.
int codeOf(const Option &option);
/// Whether it takes a value, as getopt's `has_arg`.
int argumentOf(const Option &option);

} // namespace mlird

#endif
