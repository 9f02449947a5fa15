// Fixes that add one of the comments that `Suppressions` reads. They keep the
// `expected-` comments of MLIR's tests pointing at their lines.

#ifndef MLIRD_CHECKS_REPORT_COMMENTFIXES_H
#define MLIRD_CHECKS_REPORT_COMMENTFIXES_H

#include "checks/Diagnostic.h"

#include <optional>

namespace mlird {

class Outline;

/// Adds `// mlird: ignore[rule]` above the diagnostic's statement, if it is
/// about one.
std::optional<Fix> ignoreOnStatement(const Outline &outline,
                                     const Diagnostic &diagnostic);

/// Adds `// mlird: ignore-file[rule]` at the top of the file.
Fix ignoreInFile(const Outline &outline, const Diagnostic &diagnostic);

/// Adds `// expected-error` above the line on which MLIR reports the fault. The
/// comment quotes only what MLIR itself says. The outline's analysis must be up
/// to date.
std::optional<Fix> expectError(const Outline &outline,
                               const Diagnostic &diagnostic);

} // namespace mlird

#endif
