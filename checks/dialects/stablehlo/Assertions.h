// The `shape_assertion` calls with which JAX guards the sizes of a dynamic
// model.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_ASSERTIONS_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_ASSERTIONS_H

#include "checks/ops/OpContext.h"

namespace mlird::stablehlo {

/// If the op is an assertion whose condition is false, its own message, with
/// the known values in the places of `{0}`, `{1}` and so on.
std::optional<std::string> failedAssertion(const OpContext &ctx);

} // namespace mlird::stablehlo

#endif
