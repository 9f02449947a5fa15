#include "checks/ir/UnknownType.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"

namespace mlird {

constexpr llvm::StringLiteral unknownTypeDialect = "mlird_unknown";

mlir::Type unknownType(mlir::MLIRContext &context) {
  return mlir::OpaqueType::get(
      mlir::StringAttr::get(&context, unknownTypeDialect), "type");
}

bool isUnknownType(mlir::Type type) {
  auto opaque = llvm::dyn_cast_if_present<mlir::OpaqueType>(type);
  return opaque && opaque.getDialectNamespace() == unknownTypeDialect;
}

} // namespace mlird
