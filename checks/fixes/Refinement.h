// Writes known sizes into the types that leave them open.

#ifndef MLIRD_CHECKS_FIXES_REFINEMENT_H
#define MLIRD_CHECKS_FIXES_REFINEMENT_H

#include "checks/ops/OpContext.h"

namespace mlird {

/// How far a refinement goes beyond the value itself.
enum class Reach : uint8_t {
  /// To the values that must have the same type.
  Tied,
  /// Also to the results that follow from it, as far as they are known.
  Downstream,
};

/// Removes from an op of the kind Allocation the operands for the `?` that
/// `sizes` has a number for.
void dropSizeOperands(const OpContext &ctx, const Numbers &sizes,
                      std::vector<Edit> &edits);

/// The edits that give `result` the shape `sizes`, in its uses and the
/// function's signature too. Empty if that cannot be done, or would change too
/// many values.
std::vector<Edit> refineType(const OpContext &ctx, mlir::OpResult result,
                             const Numbers &sizes, Reach reach);

} // namespace mlird

#endif
