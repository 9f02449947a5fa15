// The shapes and element types of TOSA's results, for the rows in Ops.cpp.

#ifndef MLIRD_CHECKS_DIALECTS_TOSA_FORMULAS_H
#define MLIRD_CHECKS_DIALECTS_TOSA_FORMULAS_H

#include "checks/ops/OpModel.h"

namespace mlird::tosa {

std::optional<Shape> convolvedShape(const OpContext &ctx, unsigned result);
std::optional<Shape> depthwiseShape(const OpContext &ctx, unsigned result);
std::optional<Shape> pooledShape(const OpContext &ctx, unsigned result);
std::optional<Shape> fullyConnectedShape(const OpContext &ctx, unsigned result);
std::optional<Shape> matmulShape(const OpContext &ctx, unsigned result);

/// Integers accumulate in i32, or in i48 if they are i16.
mlir::Type accumulatedElementType(const OpContext &ctx, unsigned result);
mlir::Type productElementType(const OpContext &ctx, unsigned result);
mlir::Type tableElementType(const OpContext &ctx, unsigned result);
mlir::Type resizedElementType(const OpContext &ctx, unsigned result);
mlir::Type selectedElementType(const OpContext &ctx, unsigned result);
mlir::Type booleanElementType(const OpContext &ctx, unsigned result);
mlir::Type indexElementType(const OpContext &ctx, unsigned result);
/// Always null: the op may convert to any element type.
mlir::Type chosenElementType(const OpContext &ctx, unsigned result);

} // namespace mlird::tosa

#endif
