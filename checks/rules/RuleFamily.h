// A family is one file of rules, with the check that reports them.

#ifndef MLIRD_CHECKS_RULES_RULEFAMILY_H
#define MLIRD_CHECKS_RULES_RULEFAMILY_H

#include "checks/base/Rule.h"
#include "checks/ops/OpModel.h"

namespace mlird {

class RuleContext;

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
  /// On an op that MLIR rejects, and only for a report, so it may look
  /// anywhere.
  /// An error that it finds is shown in place of MLIR's.
  OnRejection,
};

struct RuleFamily {
  ArrayRef<const Rule *> rules;
  Stage stage = Stage::BeforeVerifier;
  /// Asked once for each op name. Null if the checker itself reports the rules.
  bool (*appliesTo)(const OpModel &op) = nullptr;
  void (*check)(RuleContext &ctx) = nullptr;
};

/// A value for `appliesTo`: the ops of any of these kinds.
template <OpKind... Kinds>
bool isOfKind(const OpModel &op) {
  return ((op.kind == Kinds) || ...);
}

/// In the order in which they run.
ArrayRef<const RuleFamily *> ruleFamilies();

/// Sorted by name.
std::vector<const Rule *> allRules();

const Rule *findRule(StringRef name);

} // namespace mlird

#endif
