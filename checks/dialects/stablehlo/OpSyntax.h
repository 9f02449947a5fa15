// Parses the custom form of the ops in the table.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_OPSYNTAX_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_OPSYNTAX_H

#include "mlir/IR/OpImplementation.h"

namespace mlird::stablehlo {

/// The op that `state` names must be in the table. It takes any number of
/// operands and results, and leaves it to the rules to count them.
mlir::ParseResult parseCustomOp(mlir::OpAsmParser &parser,
                                mlir::OperationState &state);

} // namespace mlird::stablehlo

#endif
