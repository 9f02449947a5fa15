// Reads the forms that C++ parsers commonly have, recognised by the op's
// definition and by the shape of its text:
//
//     acme.func private @f(%a: i32) -> i32 { ... }      a function's header
//     %c = acme.constant 1 : i32                        a constant
//     %r = acme.add %a, %b {fast} : i32, i32 -> i32     a signature
//
// Text of another shape is never a fault: the op is then left unread.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_HANDWRITTEN_H
#define MLIRD_CHECKS_DIALECTS_ODS_HANDWRITTEN_H

#include "checks/dialects/ods/Dialect.h"

#include "mlir/IR/OpImplementation.h"

namespace mlird::ods {

constexpr StringLiteral functionTypeName = "function_type";

mlir::ParseResult parseHandWritten(KnownOp op, mlir::OpAsmParser &parser,
                                   mlir::OperationState &state);

} // namespace mlird::ods

#endif
