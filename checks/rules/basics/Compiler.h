// The rules under which the findings of the user's own compiler are reported.

#ifndef MLIRD_CHECKS_RULES_BASICS_COMPILER_H
#define MLIRD_CHECKS_RULES_BASICS_COMPILER_H

#include "checks/base/Rule.h"

namespace mlird {

extern const Rule compilerError;
extern const Rule compilerCrash;

/// Whether its rule only stands for MLIR's parser or verifier, so that a
/// compiler of another revision may know better.
bool standsForMlir(const Diagnostic &diagnostic);

} // namespace mlird

#endif
