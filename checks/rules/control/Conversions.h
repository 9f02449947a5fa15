// The op that a fix writes to give a value another type.

#ifndef MLIRD_CHECKS_RULES_CONTROL_CONVERSIONS_H
#define MLIRD_CHECKS_RULES_CONTROL_CONVERSIONS_H

#include "checks/Llvm.h"

#include "mlir/IR/Types.h"

namespace mlird {

/// The op that is customary beside the ops of `dialect`, and is written as
/// `name %x : A to B`. Empty if there is none.
StringRef conversionBetween(mlir::Type from, mlir::Type to, StringRef dialect);

} // namespace mlird

#endif
