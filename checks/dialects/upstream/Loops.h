// The bounds of loops and the conditions of `affine.if`, in one form.

#ifndef MLIRD_CHECKS_DIALECTS_UPSTREAM_LOOPS_H
#define MLIRD_CHECKS_DIALECTS_UPSTREAM_LOOPS_H

#include "checks/Llvm.h"

#include "mlir/IR/AffineMap.h"
#include "mlir/IR/Value.h"

namespace mlird {

/// The results of an affine map for some values.
struct AppliedMap {
  mlir::AffineMap map;
  SmallVector<mlir::Value, 2> operands;
};

/// `variable` counts from the greatest result of `lower` up to the least of
/// `upper`, which it does not reach.
struct CountedLoop {
  mlir::Value variable;
  AppliedMap lower;
  AppliedMap upper;
  AppliedMap step;
  /// The loop takes a negative bound or step as a large number.
  bool isUnsigned = false;
};

/// One for each induction variable of a valid op. Empty for any other op.
SmallVector<CountedLoop, 1> countedLoopsOf(mlir::Operation *op);

/// The first region runs if no result of `terms` is negative, and those that
/// `mustBeZero` marks are 0. Otherwise the second does.
struct AffineCondition {
  AppliedMap terms;
  ArrayRef<bool> mustBeZero;
};
std::optional<AffineCondition> affineConditionOf(mlir::Operation *op);

} // namespace mlird

#endif
