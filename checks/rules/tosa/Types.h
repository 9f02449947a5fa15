// Element types that no TOSA target allows.

#ifndef MLIRD_CHECKS_RULES_TOSA_TYPES_H
#define MLIRD_CHECKS_RULES_TOSA_TYPES_H

#include "checks/ops/OpContext.h"

namespace mlird {

/// Why no target accepts the types of `op`, a valid op of TOSA 1.0. Older
/// releases allowed such types, so for an old op this is no error, and only
/// prevents the upgrade.
std::optional<std::string> objectionToTosaTypes(mlir::Operation *op);

} // namespace mlird

#endif
