// Edits as a unified diff, which `patch` and `git apply` take.

#ifndef MLIRD_PROTOCOL_DIFF_H
#define MLIRD_PROTOCOL_DIFF_H

#include "checks/syntax/Edit.h"

namespace mlird {

/// `edits` are sorted and disjoint. With `colour` the diff is for a terminal,
/// and control characters are escaped too.
std::string unifiedDiff(StringRef path, StringRef text, ArrayRef<Edit> edits,
                        bool colour);

} // namespace mlird

#endif
