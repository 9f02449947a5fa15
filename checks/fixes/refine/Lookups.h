// `tosa.gather` wants a table for each item of the batch. An embedding has just
// one, so a larger batch of indices is looked up as one long row.

#ifndef MLIRD_CHECKS_FIXES_REFINE_LOOKUPS_H
#define MLIRD_CHECKS_FIXES_REFINE_LOOKUPS_H

#include "checks/fixes/refine/Model.h"

namespace mlird {

/// If the op looks a batch of 1 up in a table of weights, ties its result to
/// the indices alone. Returns whether it did.
bool relateLookup(Model &model, StepId id, const OpContext &ctx);

/// If that batch has grown, puts a reshape before the op and one after it, and
/// edits its types. Returns whether it did.
bool flattenLookup(const Model &model, const Step &step, const OpContext &ctx,
                   std::vector<Edit> &edits);

} // namespace mlird

#endif
