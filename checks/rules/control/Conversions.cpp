#include "checks/rules/control/Conversions.h"

#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace mlird {

namespace {

struct NumberConversions {
  StringLiteral dialect;
  StringLiteral widensBoolean;
  StringLiteral widensInteger;
  StringLiteral narrowsInteger;
  StringLiteral widensFloat;
  StringLiteral narrowsFloat;
};

/// The first serves every dialect that has no row.
constexpr NumberConversions conversions[] = {
    {"arith", "arith.extui", "arith.extsi", "arith.trunci", "arith.extf",
     "arith.truncf"},
    {"llvm", "llvm.zext", "llvm.sext", "llvm.trunc", "llvm.fpext",
     "llvm.fptrunc"},
    {"spirv", "", "spirv.SConvert", "spirv.SConvert", "spirv.FConvert",
     "spirv.FConvert"},
    {"emitc", "emitc.cast", "emitc.cast", "emitc.cast", "emitc.cast",
     "emitc.cast"},
};

StringRef convertNumber(Type from, Type to, StringRef dialect) {
  if (from.isSignlessIntOrIndex() && to.isSignlessIntOrIndex() &&
      from.isIndex() != to.isIndex())
    return "arith.index_cast";
  if (!from.isIntOrFloat() || !to.isIntOrFloat() ||
      from.isInteger() != to.isInteger())
    return {};
  const NumberConversions *own =
      llvm::find_if(conversions, [&](const NumberConversions &row) {
        return row.dialect == dialect;
      });
  const NumberConversions &ops =
      own == std::end(conversions) ? conversions[0] : *own;
  if (from.getIntOrFloatBitWidth() >= to.getIntOrFloatBitWidth())
    return from.isInteger() ? ops.narrowsInteger : ops.narrowsFloat;
  if (from.isInteger(1))
    return ops.widensBoolean;
  return from.isInteger() ? ops.widensInteger : ops.widensFloat;
}

} // namespace

StringRef conversionBetween(Type from, Type to, StringRef dialect) {
  if (!isa<TensorType, BaseMemRefType>(from)) {
    bool keepsLanes = isa<VectorType>(from) && isa<VectorType>(to) &&
                      sizesOf(from) == sizesOf(to);
    return keepsLanes
               ? convertNumber(elementTypeOf(from), elementTypeOf(to), dialect)
               : convertNumber(from, to, dialect);
  }
  if (elementTypeOf(from) != elementTypeOf(to) ||
      isa<TensorType>(from) != isa<TensorType>(to) ||
      failed(verifyCompatibleShape(from, to)))
    return {};
  return isa<TensorType>(from) ? "tensor.cast" : "memref.cast";
}

} // namespace mlird
