// The text of `mlird --help`.

#ifndef MLIRD_SERVER_HELP_H
#define MLIRD_SERVER_HELP_H

#include "server/CommandLine.h"

namespace mlird {

/// The help for the command that `line` names, or for all if it names none.
std::string helpText(const CommandLine &line);

} // namespace mlird

#endif
