// Where the FileCheck directives of a test name one of its symbols.

#ifndef MLIRD_CHECKS_QUERIES_CHECKMENTIONS_H
#define MLIRD_CHECKS_QUERIES_CHECKMENTIONS_H

#include "checks/syntax/Edit.h"

#include <vector>

namespace mlird {

struct Piece;

/// The edits that keep the directives matching once the symbol that `definer`
/// defines is called `newName`. That has no sigil, and has quotes if it needs
/// them.
std::vector<Edit> renameInCheckLines(const Piece &definer, StringRef newName);

} // namespace mlird

#endif
