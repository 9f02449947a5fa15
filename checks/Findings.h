// Gathers the diagnostics of an analysis, as the user's settings want them.

#ifndef MLIRD_CHECKS_FINDINGS_H
#define MLIRD_CHECKS_FINDINGS_H

#include "checks/Document.h"

namespace mlird {

class Suppressions;

/// Its fixes are as the rules proposed them, and have not been tried.
Report gatherFindings(Analysis &analysis, const ReportOptions &options,
                      const Suppressions &suppressions);

} // namespace mlird

#endif
