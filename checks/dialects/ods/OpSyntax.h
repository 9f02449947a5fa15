// Reads an op in custom form by its `assemblyFormat`, as the parser that
// TableGen generates from it would.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_OPSYNTAX_H
#define MLIRD_CHECKS_DIALECTS_ODS_OPSYNTAX_H

#include "checks/dialects/ods/Dialect.h"

#include "mlir/IR/OpImplementation.h"

namespace mlird::ods {

/// The parser hook of every op in the table.
mlir::ParseResult parseOp(mlir::OpAsmParser &parser,
                          mlir::OperationState &state);

/// Whether a `custom<...>` directive reads operands, or results whose number
/// may vary. Which value belongs to which slot is then unknown.
bool leavesValuesToCpp(KnownOp op);

/// Whether the op's syntax may put other things than ops between braces.
bool mayHoldListItems(KnownOp op);

} // namespace mlird::ods

#endif
