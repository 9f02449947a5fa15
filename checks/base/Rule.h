// A rule: the name that a diagnostic carries, and its page in the manual.

#ifndef MLIRD_CHECKS_BASE_RULE_H
#define MLIRD_CHECKS_BASE_RULE_H

#include "checks/Diagnostic.h"

namespace mlird {

struct Rule {
  /// Public and permanent: `transpose-permutation`.
  StringLiteral name;
  Severity severity;
  /// One line, with no full stop.
  StringLiteral summary;
  /// Markdown without headings: what is wrong, an example, and the fixes.
  StringLiteral explanation;
};

/// A diagnostic that is about `range` alone, and not about a statement.
inline Diagnostic diagnosticOf(const Rule &rule, Range range,
                               std::string message) {
  return {.rule = rule.name.str(),
          .severity = rule.severity,
          .message = std::move(message),
          .range = range,
          .statement = range,
          .source = &rule};
}

} // namespace mlird

#endif
