// The rules of `mlird refine`, which `mlird check` never reports.

#ifndef MLIRD_CHECKS_RULES_REFINING_H
#define MLIRD_CHECKS_RULES_REFINING_H

#include "checks/base/Rule.h"

namespace mlird {

extern const Rule cannotRefine;
extern const Rule derivedConstant;
extern const Rule refineGuess;

} // namespace mlird

#endif
