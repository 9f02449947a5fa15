// How each op passes a new size on, and which of its numbers change with it.

#ifndef MLIRD_CHECKS_FIXES_REFINE_RELATIONS_H
#define MLIRD_CHECKS_FIXES_REFINE_RELATIONS_H

#include "checks/fixes/refine/Restatement.h"

namespace mlird {

/// Adds the step's ties and relations to the graph. The steps before it must
/// have theirs.
void relate(Model &model, StepId id);

/// Changes the numbers that the op states, other than those of its types.
void restate(const Restatement &op);

/// The sizes with which the step takes an operand. They are not the operand's
/// own if a size of 1 must now be broadcast.
std::optional<Numbers> sizesTaken(const Model &model, const Step &step,
                                  unsigned operand);

} // namespace mlird

#endif
