// What the body of a structured op accumulates.

#ifndef MLIRD_CHECKS_RULES_LINALG_ACCUMULATOR_H
#define MLIRD_CHECKS_RULES_LINALG_ACCUMULATOR_H

#include "mlir/IR/BuiltinAttributeInterfaces.h"

namespace mlird {

/// The value that the op's reduction into its destination `output` should start
/// from, such as 0 for a sum. Null if the body is not such a reduction.
mlir::TypedAttr neutralElementOf(mlir::Operation *op, unsigned output);

} // namespace mlird

#endif
