// Gathers the diagnostics of an analysis, as the user's settings want them.

#ifndef MLIRD_CHECKS_REPORT_FINDINGS_H
#define MLIRD_CHECKS_REPORT_FINDINGS_H

#include "checks/Diagnostic.h"

namespace mlird {

class Analysis;
struct Piece;
class Suppressions;

/// Its fixes are as the rules proposed them, and have not been tried.
Report gatherFindings(Analysis &analysis, const ReportOptions &options,
                      const Suppressions &suppressions);

/// Adds the place in the model's source that the statement's `loc(...)` names.
void noteOrigin(Diagnostic &diagnostic, Piece &piece);

} // namespace mlird

#endif
