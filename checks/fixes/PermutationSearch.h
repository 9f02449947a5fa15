// Finds the permutation that was meant.

#ifndef MLIRD_CHECKS_FIXES_PERMUTATIONSEARCH_H
#define MLIRD_CHECKS_FIXES_PERMUTATIONSEARCH_H

#include "checks/shapes/Fact.h"

namespace mlird {

/// Of the permutations that can turn `source` into `result`, the one that
/// changes the fewest entries of `written`, which may hold anything. A tie goes
/// to the one that moves the fewest axes, but moves some.
std::optional<Numbers> nearestPermutation(ArrayRef<Number> written,
                                          ArrayRef<Number> source,
                                          ArrayRef<Number> result);

} // namespace mlird

#endif
