// The result types that an op's operands and attributes call for.

#ifndef MLIRD_CHECKS_SHAPES_RESULTTYPES_H
#define MLIRD_CHECKS_SHAPES_RESULTTYPES_H

#include "checks/Llvm.h"

#include "mlir/IR/Types.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace mlird {

class Site;

/// One type for each result, or none if they cannot be told. The written result
/// types are ignored, so they may be placeholders. `op` need not be valid, nor
/// be the op of `site`, which only has to be in the part that defines the
/// operands.
SmallVector<mlir::Type, 1> inferResultTypes(const Site &site,
                                            mlir::Operation *op);

} // namespace mlird

#endif
