// Rewrites the numbers of an attribute or a constant.

#ifndef MLIRD_CHECKS_FIXES_LISTEDITS_H
#define MLIRD_CHECKS_FIXES_LISTEDITS_H

#include "checks/dialects/NumberList.h"

namespace mlird {

/// Makes a list that is not a type's sizes hold `values`. An unknown value
/// keeps its entry. A constant that has other uses is copied. Nothing if it
/// cannot be done.
std::optional<std::vector<Edit>>
changeList(const Site &site, const NumberList &list, ArrayRef<Number> values);

/// Whether the definition is used in one place only.
bool hasOneUse(const Definition &definition);

} // namespace mlird

#endif
