// Indents text as MLIR's printer does, and trims the ends of lines. It reads
// only the outline, so it works in any dialect and in broken files.
//
// The printer puts most ops on one line. Where a person has wrapped one, the
// later lines keep their distance from the first, so that what was aligned
// stays so.

#ifndef MLIRD_CHECKS_QUERIES_FORMATTING_H
#define MLIRD_CHECKS_QUERIES_FORMATTING_H

#include "checks/syntax/Edit.h"

#include <vector>

namespace mlird {

class Outline;

/// The edits for the lines that `range` touches, in order. They change only
/// spaces and tabs at the start or the end of a line.
std::vector<Edit> formatLines(const Outline &outline, Range range);

/// The edits for when the user has typed the `}` that ends at `offset`: those
/// for its op, if it closes a region or starts a line.
std::vector<Edit> formatAfterBrace(const Outline &outline, uint32_t offset);

} // namespace mlird

#endif
