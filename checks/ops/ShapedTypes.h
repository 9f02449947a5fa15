// The one adapter through which views, flow and fixes see a type's sizes and
// elements, so that they need not know which types have them. It knows MLIR's
// shaped types, and PyTorch's tensors, which MLIR holds as text.

#ifndef MLIRD_CHECKS_OPS_SHAPEDTYPES_H
#define MLIRD_CHECKS_OPS_SHAPEDTYPES_H

#include "checks/base/Size.h"

#include "mlir/IR/Types.h"

namespace mlird {

bool isShaped(mlir::Type type);
/// The sizes that the type states. Nothing if it is unranked or not shaped.
std::optional<Numbers> sizesOf(mlir::Type type);
/// Whether it is a shaped type with a `?` or `*` that flow may fill in.
bool hasUnknownSizes(mlir::Type type);
/// Whether the type is known to hold at most so many elements. Unlike MLIR's
/// own count, this does not overflow.
bool hasAtMost(mlir::Type type, int64_t elements);
/// The element type of a shaped type; any other type itself.
mlir::Type elementTypeOf(mlir::Type type);
/// Whether it is an integer, an index, or PyTorch's `!torch.int`.
bool isIntegerScalar(mlir::Type type);
/// Whether the type marks an omitted optional operand: `none` or `!torch.none`.
bool isAbsent(mlir::Type type);

/// A shaped `type` with other sizes. Null if it cannot have them.
mlir::Type withSizes(mlir::Type type, ArrayRef<Number> sizes);
/// A shaped `type` with other elements. For any other type, `element` itself.
mlir::Type withElementType(mlir::Type type, mlir::Type element);
/// A type of the same kind, but unranked if it can be.
mlir::Type withoutSizes(mlir::Type type);

/// The type as MLIR prints it.
std::string spell(mlir::Type type);

} // namespace mlird

#endif
