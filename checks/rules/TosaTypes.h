// Element types that no TOSA target allows.

#ifndef MLIRD_CHECKS_RULES_TOSATYPES_H
#define MLIRD_CHECKS_RULES_TOSATYPES_H

#include "checks/ir/Site.h"

namespace mlird {

/// Why no target takes the types of `op`, a valid op of TOSA 1.0. Older
/// releases let such types pass, so for their ops this only bars the upgrade.
std::optional<std::string> objectionToTosaTypes(mlir::Operation *op);

} // namespace mlird

#endif
