// What to show for the text under the pointer.

#ifndef MLIRD_CHECKS_QUERIES_HOVER_H
#define MLIRD_CHECKS_QUERIES_HOVER_H

#include "checks/queries/Markup.h"
#include "checks/syntax/Edit.h"

#include <optional>

namespace mlird {

class Analysis;

struct Hover {
  Range range;
  std::string text;
};

std::optional<Hover> hoverAt(Analysis &analysis, uint32_t offset,
                             MarkupKind kind);

} // namespace mlird

#endif
