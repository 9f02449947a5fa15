// Searches for the sizes that would give a shape the right number of elements.

#ifndef MLIRD_CHECKS_FIXES_SIZESEARCH_H
#define MLIRD_CHECKS_FIXES_SIZESEARCH_H

#include "checks/base/Number.h"

namespace mlird {

/// The ways to change one of `sizes` so that it can hold as many elements as
/// `other`, the likeliest first.
SmallVector<Numbers> mendOneSize(ArrayRef<Number> sizes,
                                 ArrayRef<Number> other);

/// The same, for where one change is not enough.
SmallVector<Numbers> mendTwoSizes(ArrayRef<Number> sizes,
                                  ArrayRef<Number> other);

} // namespace mlird

#endif
