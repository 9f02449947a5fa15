// Comments that silence diagnostics.

#ifndef MLIRD_CHECKS_SUPPRESSION_H
#define MLIRD_CHECKS_SUPPRESSION_H

#include "checks/Diagnostic.h"

namespace mlird {

class Outline;

/// Built for each report from the outline's directives.
class Suppressions {
public:
  explicit Suppressions(const Outline &outline);

  /// Whether the diagnostic is left out of the report.
  bool silences(const Diagnostic &diagnostic) const;
  /// Whether a fix must be withheld, since it edits a statement on which a test
  /// expects an error.
  bool protects(const Fix &fix) const;
};

} // namespace mlird

#endif
