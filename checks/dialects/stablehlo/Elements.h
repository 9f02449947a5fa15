// How the StableHLO specification classifies and compares types.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_ELEMENTS_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_ELEMENTS_H

#include "checks/base/Fact.h"

#include "mlir/IR/Types.h"

namespace mlird::stablehlo {

/// Whether the type, or its element type, is one that mlird cannot look into.
bool isOpaque(mlir::Type type);

/// The Trait of an element type, or 0 if StableHLO has no such elements.
uint32_t kindOfElement(mlir::Type element);

/// The Trait of the type of a value, or 0.
uint32_t kindOfValue(mlir::Type type);

/// Whether the element types are equal, apart from the scales and zero points
/// of quantized types.
bool sameBaseline(mlir::Type leftElement, mlir::Type rightElement);

/// Whether one value may have both types: `?` matches any size within its
/// bound, and elements need only the same baseline.
bool areCompatible(mlir::Type left, mlir::Type right);

/// Whether a reduction of `element` may accumulate in `accumulator`.
bool isPromotable(mlir::Type element, mlir::Type accumulator);

/// The width of an element: that of its storage if it is quantized, and of both
/// parts if it is complex.
Number bitsOf(mlir::Type element);

/// The type of each part of a complex element. Any other type is returned as
/// is.
mlir::Type partOf(mlir::Type element);

/// Whether the type, or its element type, is quantized.
bool isQuantized(mlir::Type type);

/// The type that a quantized element stands for. Any other is returned as is.
mlir::Type expressedType(mlir::Type element);

/// The zero points of a quantized element, one for each scale. Empty otherwise.
SmallVector<int64_t> zeroPointsOf(mlir::Type element);

/// The dimension of an element type that is quantized per axis.
Number quantizedAxis(mlir::Type element);

/// A tensor type with other elements. Null if `type` is no tensor.
mlir::Type withElement(mlir::Type type, mlir::Type element);

} // namespace mlird::stablehlo

#endif
