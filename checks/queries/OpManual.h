// Which op a statement names, and what is documented of it.

#ifndef MLIRD_CHECKS_QUERIES_OPMANUAL_H
#define MLIRD_CHECKS_QUERIES_OPMANUAL_H

#include "checks/ops/OpReference.h"

#include <string>
#include <vector>

namespace mlir {
class MLIRContext;
} // namespace mlir

namespace mlird {

class OpContext;

/// `func.return` for `return`. Empty if the statement names no op.
std::string fullOpName(const OpContext &ctx);

/// One line on an op, or nothing.
std::string opSummary(mlir::MLIRContext &context, StringRef opName);

/// Empty if the op is not documented.
std::vector<OpParameter> opParameters(mlir::MLIRContext &context,
                                      StringRef opName);

/// What the parameter accepts, in words. An enum is given by its names.
std::string describeConstraint(const OpParameter &parameter);

} // namespace mlird

#endif
