// Tells the lines that hold code from those with only blanks and comments.

#ifndef MLIRD_CHECKS_SYNTAX_CODELINES_H
#define MLIRD_CHECKS_SYNTAX_CODELINES_H

#include "checks/syntax/Outline.h"

#include <optional>

namespace mlird {

uint32_t lineCount(const Outline &outline);

/// An index into `outline.parts()`. A separator belongs to the part it starts.
size_t partAt(const Outline &outline, uint32_t offset);

/// Calls `visit` on each segment that has code on `line`.
void forCodeOn(const Outline &outline, Range line,
               function_ref<void(const Segment &)> visit);

bool hasCode(const Outline &outline, Range line);

/// The nearest line with code in one direction, as `@below` and `@above` mean.
std::optional<Range> nextCode(const Outline &outline, uint32_t offset,
                              bool downward);

} // namespace mlird

#endif
