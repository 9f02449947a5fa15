// Recognises a missing label line such as `^bb0(%a: f32, %b: f32):`. That is
// one fault, though each name that it would define is then undefined.

#ifndef MLIRD_CHECKS_REPORT_MISSINGLABELS_H
#define MLIRD_CHECKS_REPORT_MISSINGLABELS_H

#include "checks/Diagnostic.h"

namespace mlird {

class Outline;

/// Leaves one diagnostic for each missing label, with a fix if `fixes` is set.
void mergeMissingLabels(const Outline &outline, Report &report, bool fixes);

} // namespace mlird

#endif
