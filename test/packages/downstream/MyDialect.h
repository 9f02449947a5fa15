// A dialect of one op, with a verifier that no other mlird has.

#ifndef DOWNSTREAM_MYDIALECT_H
#define DOWNSTREAM_MYDIALECT_H

#include "mlir/IR/Dialect.h"
#include "mlir/IR/OpDefinition.h"

struct EvenOp : mlir::Op<EvenOp> {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(EvenOp)
  using Op::Op;

  static llvm::StringRef getOperationName() { return "mine.even"; }
  static llvm::ArrayRef<llvm::StringRef> getAttributeNames() { return {}; }

  llvm::LogicalResult verify() {
    auto value = (*this)->getAttrOfType<mlir::IntegerAttr>("value");
    if (!value || value.getValue()[0])
      return emitOpError("needs an even value");
    return llvm::success();
  }
};

struct MyDialect : mlir::Dialect {
  MLIR_DEFINE_EXPLICIT_INTERNAL_INLINE_TYPE_ID(MyDialect)

  explicit MyDialect(mlir::MLIRContext *context)
      : Dialect(getDialectNamespace(), context, resolveTypeID()) {
    addOperations<EvenOp>();
  }

  static llvm::StringRef getDialectNamespace() { return "mine"; }
};

#endif
