// An op with a wrong result type passes it to its users, which may fail on it.
// A user's error is only an echo if the best fix for the op removes it too.

#ifndef MLIRD_CHECKS_REPORT_STALETYPES_H
#define MLIRD_CHECKS_REPORT_STALETYPES_H

#include "checks/report/FixTrial.h"

namespace mlird {

using FixAttempt =
    function_ref<std::optional<RemovedErrors>(const Diagnostic &, const Fix &)>;

/// Makes each echo a note on the error that it comes from.
void mergeStaleTypes(const Outline &outline, Report &report,
                     FixAttempt attempt);

} // namespace mlird

#endif
