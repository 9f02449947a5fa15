// Works out the elements of small integer results.

#ifndef MLIRD_CHECKS_SHAPES_ELEMENTFLOW_H
#define MLIRD_CHECKS_SHAPES_ELEMENTFLOW_H

#include "checks/shapes/Fact.h"

namespace mlir {
class Type;
} // namespace mlir

namespace mlird {

class Site;

/// Whether a value of `type` may have elements in its fact.
bool mayHaveElements(mlir::Type type);

/// The elements of the one result of an accepted op. `sizes` is what is known
/// of that result's shape. Nothing unless at least one element is known.
std::optional<Numbers> inferElements(const Site &site,
                                     const std::optional<Numbers> &sizes);

} // namespace mlird

#endif
