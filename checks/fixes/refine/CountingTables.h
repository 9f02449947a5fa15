// TOSA has no iota, so an exporter writes positions as a constant `[0, 1, 2,
// ...]`. Unlike other data, such a table can be continued or cut to any length.

#ifndef MLIRD_CHECKS_FIXES_REFINE_COUNTINGTABLES_H
#define MLIRD_CHECKS_FIXES_REFINE_COUNTINGTABLES_H

#include "checks/fixes/refine/Restatement.h"

namespace mlird {

/// If the constant counts, lets its length change. Returns whether it does.
bool relateCountingTable(Model &model, StepId id, const OpContext &ctx);
void restateCountingTable(const Restatement &op);

} // namespace mlird

#endif
