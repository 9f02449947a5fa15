// The element-wise integer arithmetic of every dialect. MLIR's folders are not
// used for it: they wrap on overflow, some rewrite their op in place, and none
// takes operands of which only a part is known.

#ifndef MLIRD_CHECKS_SHAPES_INTEGEROPS_H
#define MLIRD_CHECKS_SHAPES_INTEGEROPS_H

#include "checks/shapes/Fact.h"

namespace mlird {

class Site;

/// The `count` elements of the result, if the op is element-wise arithmetic, a
/// conversion, a comparison or a selection. `name` is its canonical name. The
/// results may not fit the result's type.
std::optional<Numbers> evaluateIntegerOp(const Site &site, StringRef name,
                                         size_t count);

/// Combines the numbers with the op `name`, if it is a sum, a product, a
/// maximum or a minimum.
Number foldIntegers(StringRef name, Number first, ArrayRef<Number> rest);

} // namespace mlird

#endif
