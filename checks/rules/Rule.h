// A rule is a name and a manual page. A family is one file of rules with the
// check that reports them.

#ifndef MLIRD_CHECKS_RULES_RULE_H
#define MLIRD_CHECKS_RULES_RULE_H

#include "checks/Diagnostic.h"

namespace mlird {

class Site;

struct Rule {
  /// Public and permanent: `transpose-permutation`.
  StringLiteral name;
  Severity severity;
  /// One line, with no full stop.
  StringLiteral summary;
  /// Markdown without headings: what is wrong, an example, and the fixes.
  StringLiteral explanation;
};

/// When a family's check runs. An error ends the checking of that op.
enum class Stage : uint8_t {
  /// On the text alone, for ops that would take MLIR's parser down. It is not
  /// run again unless the statement's text changes.
  BeforeParser,
  /// On an op that may have any number of operands, results and attributes.
  BeforeVerifier,
  /// On an op that MLIR accepts.
  AfterVerifier,
  /// On an accepted op with regions, once the statements in them are checked
  /// and their terminators accepted.
  AfterRegions,
};

struct RuleFamily {
  ArrayRef<const Rule *> rules;
  Stage stage = Stage::BeforeVerifier;
  /// Asked once for each op name. Null if the checker itself reports the rules.
  bool (*appliesTo)(StringRef opName) = nullptr;
  void (*check)(Site &site) = nullptr;
};

/// In the order in which they run.
ArrayRef<const RuleFamily *> ruleFamilies();

/// Sorted by name.
std::vector<const Rule *> allRules();

const Rule *findRule(StringRef name);

} // namespace mlird

#endif
