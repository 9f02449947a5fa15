// Where braces do not pair up, works out from the indentation which are
// missing, so that one lost brace does not move the rest of the file.

#ifndef MLIRD_CHECKS_SYNTAX_BRACEREPAIR_H
#define MLIRD_CHECKS_SYNTAX_BRACEREPAIR_H

#include "checks/syntax/Statement.h"

#include "llvm/ADT/DenseMap.h"

#include <optional>

namespace mlird {

struct BraceRepairs {
  /// How many regions end, with no `}`, just before a segment.
  llvm::DenseMap<const Segment *, unsigned> closedBefore;
  /// The `}` of the regions that start, with no `{`, just before a segment.
  /// Innermost first.
  llvm::DenseMap<const Segment *, SmallVector<Segment *, 1>> openedBefore;
};

/// The missing braces of the part that starts with `first`. Nothing if its
/// braces pair up.
std::optional<BraceRepairs> repairBraces(Segment &first);

} // namespace mlird

#endif
