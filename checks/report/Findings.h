// Gathers the diagnostics of an analysis, as the user's settings want them.

#ifndef MLIRD_CHECKS_REPORT_FINDINGS_H
#define MLIRD_CHECKS_REPORT_FINDINGS_H

#include "checks/Diagnostic.h"

namespace mlird {

class Analysis;
struct Piece;
class Suppressions;

/// The report's fixes are as the rules proposed them, and have not been tried.
Report gatherFindings(Analysis &analysis, const ReportOptions &options,
                      const Suppressions &suppressions);

/// Adds the place in the model's source that the statement's `loc(...)` names.
void noteOrigin(Diagnostic &diagnostic, Piece &piece);

/// Adds diagnostics that no check of a statement gives, and that therefore need
/// no trial of their fixes.
void addFindings(std::vector<Diagnostic> diagnostics, Analysis &analysis,
                 const ReportOptions &options, const Suppressions &suppressions,
                 Report &report);

} // namespace mlird

#endif
