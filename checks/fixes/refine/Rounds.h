// A loop that visits each element of a dimension has as many rounds as that has
// elements, so its bound changes with the size.

#ifndef MLIRD_CHECKS_FIXES_REFINE_ROUNDS_H
#define MLIRD_CHECKS_FIXES_REFINE_ROUNDS_H

#include "checks/fixes/refine/Model.h"

namespace mlird {

/// Notes the bound of a loop, the indices that follow from its counter, and the
/// dimensions that those run over.
void relateRounds(Model &model, StepId id, const OpContext &ctx);

} // namespace mlird

#endif
