// Finds the permutation that was meant.

#ifndef MLIRD_CHECKS_FIXES_PERMUTATIONSEARCH_H
#define MLIRD_CHECKS_FIXES_PERMUTATIONSEARCH_H

#include "checks/base/Number.h"

namespace mlird {

/// Of the permutations that can turn `source` into `result`, the one that
/// changes the fewest entries of `written`, which may hold anything. A tie goes
/// to one that moves some axis, then to one that keeps axes of equal size in
/// their order, and then to the one that moves the fewest.
std::optional<Numbers> nearestPermutation(ArrayRef<Number> written,
                                          ArrayRef<Number> source,
                                          ArrayRef<Number> result);

/// The permutation that turns `source` into `result` and keeps axes of equal
/// size in their order. An unknown size matches only another.
std::optional<Numbers> stablePermutation(ArrayRef<Number> source,
                                         ArrayRef<Number> result);
/// The same for two types. Nothing unless they differ, and only in the order of
/// their sizes.
std::optional<Numbers> permutationBetween(mlir::Type source, mlir::Type result);

/// The permutation that undoes `axes`.
Numbers invertPermutation(ArrayRef<Number> axes);

/// Whether two permutations of `sizes` leave the elements in the same order.
/// They do if they differ only in where they put the axes of size 1.
bool orderElementsAlike(ArrayRef<Number> sizes, ArrayRef<Number> left,
                        ArrayRef<Number> right);
/// Whether permuting `sizes` by `axes` does more than a reshape would.
bool movesElements(ArrayRef<Number> sizes, ArrayRef<Number> axes);

} // namespace mlird

#endif
