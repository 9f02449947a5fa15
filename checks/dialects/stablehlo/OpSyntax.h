// Parses the custom form of the ops in the table.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_OPSYNTAX_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_OPSYNTAX_H

#include "mlir/IR/OpImplementation.h"

namespace mlird::stablehlo {

/// The op that `state` names must be in the table. Any number of operands and
/// results is accepted here, and the rules check the counts.
mlir::ParseResult parseCustomOp(mlir::OpAsmParser &parser,
                                mlir::OperationState &state);

} // namespace mlird::stablehlo

#endif
