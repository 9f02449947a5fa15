// Works out affine expressions for given numbers or sizes.

#ifndef MLIRD_CHECKS_OPS_AFFINEVALUES_H
#define MLIRD_CHECKS_OPS_AFFINEVALUES_H

#include "checks/base/Size.h"

#include "mlir/IR/AffineMap.h"

namespace mlird {

/// The operands are the map's dimensions, and then its symbols. Unknown on
/// overflow, and for a divisor that may not be positive.
Size evaluateAffineSize(mlir::AffineExpr expression, unsigned dimensions,
                        function_ref<Size(unsigned)> operand);
Number evaluateAffine(mlir::AffineExpr expression, unsigned dimensions,
                      ArrayRef<Number> operands);
Numbers evaluateAffine(mlir::AffineMap map, ArrayRef<Number> operands);

/// Whether it is a `floordiv`, a `ceildiv` or a `mod`.
bool isDivision(mlir::AffineExpr expression);

} // namespace mlird

#endif
