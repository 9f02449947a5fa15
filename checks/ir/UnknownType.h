// The type of an operand or a result that is not written, and that only its
// dialect's C++ could work out. It must never be shown as a type.

#ifndef MLIRD_CHECKS_IR_UNKNOWNTYPE_H
#define MLIRD_CHECKS_IR_UNKNOWNTYPE_H

#include "mlir/IR/Types.h"

namespace mlird {

mlir::Type unknownType(mlir::MLIRContext &context);
bool isUnknownType(mlir::Type type);

} // namespace mlird

#endif
