// The fix for a function whose argument has been given other sizes in its
// header.

#ifndef MLIRD_CHECKS_FIXES_REFINE_EDITEDARGUMENTS_H
#define MLIRD_CHECKS_FIXES_REFINE_EDITEDARGUMENTS_H

#include "checks/ops/RuleContext.h"

namespace mlird {

/// If `use` still gives such an argument its old sizes, puts the fix that
/// carries the new ones through the model first among those of the latest
/// diagnostic.
void offerEditedArguments(RuleContext &ctx, const Use &use);

} // namespace mlird

#endif
