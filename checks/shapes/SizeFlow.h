// Works out the sizes of results.

#ifndef MLIRD_CHECKS_SHAPES_SIZEFLOW_H
#define MLIRD_CHECKS_SHAPES_SIZEFLOW_H

#include "checks/shapes/Fact.h"

namespace mlir {
class Operation;
} // namespace mlir

namespace mlird {

class Site;

/// The sizes that the op's operands and attributes give a result. They may
/// contradict its written type. None is negative. The op need not be valid.
std::optional<Numbers> inferSizes(const Site &site, unsigned result = 0);

/// Whether its traits give all its shaped operands and results one shape.
bool hasOneShape(mlir::Operation *op);

/// The first of the operands that give the `?` sizes of a tensor or buffer that
/// the op makes, as in `tensor.empty(%n)`. Nothing for other ops.
std::optional<unsigned> firstSizeOperand(StringRef opName);

} // namespace mlird

#endif
