// Works out the `?` sizes of a model, by running its arithmetic on shapes with
// the real sizes of the arguments.

#ifndef MLIRD_CHECKS_FIXES_REFINE_EVALUATION_H
#define MLIRD_CHECKS_FIXES_REFINE_EVALUATION_H

#include "checks/fixes/refine/Model.h"

namespace mlird {

struct FailedAssertion {
  StepId step = 0;
  std::string message;
};

/// Stops at the first assertion that fails.
std::optional<FailedAssertion> evaluate(Model &model);

} // namespace mlird

#endif
