// The one place that infers an op's results from its operands and attributes.
// Facts, rules, fixes and completion all ask here. The op need not be valid.

#ifndef MLIRD_CHECKS_FLOW_RESULTINFERENCE_H
#define MLIRD_CHECKS_FLOW_RESULTINFERENCE_H

#include "checks/ops/OpContext.h"

#include "mlir/IR/TypeRange.h"

namespace mlird {

/// The shape of a result, which may contradict the written type. That type is
/// used only for sizes that the op does not otherwise state. No size is
/// negative.
std::optional<Shape> inferShape(const OpContext &ctx, unsigned result = 0);

/// The shape that a result would have if the operands had `operandTypes`.
/// The written result types are ignored.
std::optional<Shape> inferShapeFor(const OpContext &ctx,
                                   mlir::TypeRange operandTypes,
                                   unsigned result);

/// One type for each result, or none if they cannot be told. The written result
/// types are ignored, so they may be placeholders.
SmallVector<mlir::Type, 1> inferResultTypes(const OpContext &ctx);

/// Whether the op's MLIR traits give all its operands and results one shape.
bool hasOneShape(mlir::Operation *op);

/// Whether MLIR can verify the op and infer its results by their types alone.
bool isInferredByMlir(const OpContext &ctx);

} // namespace mlird

#endif
