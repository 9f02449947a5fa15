// Works out the elements of small integer results.

#ifndef MLIRD_CHECKS_FLOW_ELEMENTFLOW_H
#define MLIRD_CHECKS_FLOW_ELEMENTFLOW_H

#include "checks/base/Fact.h"

namespace mlir {
class Type;
} // namespace mlir

namespace mlird {

class OpContext;

/// Whether a value of `type` may have elements in its fact.
bool mayHaveElements(mlir::Type type);

/// Whether an element of `type` can hold `element`. An expression is taken to
/// fit in 32 bits, as the sizes of dimensions do.
bool fitsIn(Size element, mlir::Type type);

/// The elements of the only result of a valid op. `shape` is what is known of
/// that result's shape. Nothing unless at least one element is known.
std::optional<Shape> inferElements(const OpContext &ctx,
                                   const std::optional<Shape> &shape);

} // namespace mlird

#endif
