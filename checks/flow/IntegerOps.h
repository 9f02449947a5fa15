// The element-wise integer arithmetic of every dialect. MLIR's folders are not
// used for it: they wrap on overflow, some rewrite their op in place, and none
// takes operands of which only a part is known.

#ifndef MLIRD_CHECKS_FLOW_INTEGEROPS_H
#define MLIRD_CHECKS_FLOW_INTEGEROPS_H

#include "checks/ops/OpModel.h"

namespace mlird {

/// The `count` elements of the result, if the op is element-wise arithmetic, a
/// conversion, a comparison or a selection. The
/// results may not fit the result's type.
std::optional<Shape> evaluateIntegerOp(const OpContext &ctx, size_t count);

/// Combines the numbers, if `combiner` is a sum, a product, a
/// maximum or a minimum.
Size foldIntegers(Arithmetic combiner, Size first, ArrayRef<Size> rest);

} // namespace mlird

#endif
