// The operands that an op in destination-passing style writes to.

#ifndef MLIRD_CHECKS_OPS_DESTINATIONS_H
#define MLIRD_CHECKS_OPS_DESTINATIONS_H

#include "checks/Llvm.h"

#include "mlir/IR/Value.h"

namespace mlird {

/// Empty for an op of another style. The op need not be valid.
llvm::MutableArrayRef<mlir::OpOperand> destinationsOf(mlir::Operation *op);

/// The destination whose type `result` must have, or null.
mlir::OpOperand *destinationOf(mlir::OpResult result);

} // namespace mlird

#endif
