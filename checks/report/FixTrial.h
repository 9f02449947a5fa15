// Tries a fix for real: makes its edits, checks the statements that they
// affect, and undoes them.

#ifndef MLIRD_CHECKS_REPORT_FIXTRIAL_H
#define MLIRD_CHECKS_REPORT_FIXTRIAL_H

#include "checks/Diagnostic.h"

#include <optional>

namespace mlird {

class Analysis;
class Outline;

/// The errors that a fix removes besides its own: the offset of each one's
/// statement, and its rule.
using RemovedErrors = std::vector<std::pair<uint32_t, const Rule *>>;

/// Tries the sorted `edits`. Returns nothing unless they remove the diagnostic
/// and add no error. Sets `reachedFar` if the trial's cost grows with the file:
/// if it checked many statements, or rebuilt the tree of a large outline.
std::optional<RemovedErrors> tryFix(Outline &outline, Analysis &analysis,
                                    const Diagnostic &diagnostic,
                                    ArrayRef<Edit> edits, bool &reachedFar);

/// A rule stops at an op's first fault, so the fix for its height may reveal a
/// fault in its width. This adds to `fix` the proposal at `rank` for that next
/// fault. Fails if there is none, or if it touches the edits of `fix`.
bool extendFix(Outline &outline, Analysis &analysis,
               const Diagnostic &diagnostic, Fix &fix, size_t rank);

} // namespace mlird

#endif
