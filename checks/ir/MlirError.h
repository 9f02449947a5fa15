// Captures the errors that MLIR emits on the calling thread.

#ifndef MLIRD_CHECKS_IR_MLIRERROR_H
#define MLIRD_CHECKS_IR_MLIRERROR_H

#include "checks/Llvm.h"

#include "mlir/IR/Location.h"
#include "mlir/IR/Types.h"

#include <optional>

namespace mlird {

/// An error of MLIR's.
struct MlirError {
  std::string message;
  mlir::LocationAttr location;
  /// The types that the message names, in order.
  SmallVector<mlir::Type, 2> types;
  /// The message names a type or attribute of an unknown dialect.
  bool involvesUnknown = false;
};

/// Call once for a context, before `captureFirstError` is used with it.
void installErrorHandler(mlir::MLIRContext &context);

/// Runs `action`, and gives the first error that MLIR emits meanwhile.
std::optional<MlirError> captureFirstError(function_ref<void()> action);

/// Whether the argument is or contains a type or attribute of an unknown
/// dialect.
bool involvesUnknown(mlir::Type type);
bool involvesUnknown(mlir::Attribute attribute);

} // namespace mlird

#endif
