// What a reproducer may do without, other than whole statements. Unless it says
// otherwise, a function gives edits that can be made alone or together.

#ifndef MLIRD_CHECKS_REDUCE_TRIMMINGS_H
#define MLIRD_CHECKS_REDUCE_TRIMMINGS_H

#include "checks/syntax/Edit.h"

#include <vector>

namespace mlird {

class Outline;

/// Drops comments and blank lines, and indents by depth.
std::vector<Edit> plainLayout(const Outline &outline);
/// Each `loc(...)` of an op or an argument.
std::vector<Edit> withoutLocations(const Outline &outline);
/// The `// -----` lines.
std::vector<Edit> withoutSeparators(const Outline &outline);
/// The lists of a generic function that tie it to its number of arguments.
std::vector<Edit> withoutArgumentAttributes(const Outline &outline);
/// Each dictionary of attributes, but not those of properties.
std::vector<Edit> withoutDictionaries(const Outline &outline);
/// The resources that no `dense_resource` names.
std::vector<Edit> withoutUnusedResources(const Outline &outline);
/// Long lists of elements become splats.
std::vector<Edit> withSplats(const Outline &outline);
/// The blocks of each region become one, without their branches, and stand-ins
/// define their arguments. These edits can only be made together.
std::vector<Edit> withMergedBlocks(const Outline &outline);

} // namespace mlird

#endif
