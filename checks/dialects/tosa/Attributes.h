// TOSA's attribute and type classes. `TosaOps.h` has them too, along with ops
// that take ten times as long to compile. A file must not include both.

#ifndef MLIRD_CHECKS_DIALECTS_TOSA_ATTRIBUTES_H
#define MLIRD_CHECKS_DIALECTS_TOSA_ATTRIBUTES_H

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/OpImplementation.h"

#include "mlir/Dialect/Tosa/IR/TosaEnums.h.inc"

#define GET_ATTRDEF_CLASSES
#include "mlir/Dialect/Tosa/IR/TosaAttributes.h.inc"
#define GET_TYPEDEF_CLASSES
#include "mlir/Dialect/Tosa/IR/TosaOpsTypesBase.h.inc"

#endif
