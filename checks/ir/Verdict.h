// What the checks concluded about a statement.

#ifndef MLIRD_CHECKS_IR_VERDICT_H
#define MLIRD_CHECKS_IR_VERDICT_H

#include "checks/Diagnostic.h"
#include "checks/base/Fact.h"

#include <optional>

namespace mlird {

enum class Verdict : uint8_t {
  /// Neither accepted nor rejected: it was not parsed, its op is unknown, or
  /// its failure may be due to something else.
  Unverified,
  /// The rules and the verifier accept it. Other statements see only the
  /// results of a valid op, and get stand-ins for the rest.
  Valid,
  /// A rule or the verifier rejects it.
  Invalid,
  /// Invalid, and the result types may be what is wrong. A use that gives a
  /// result another type is then not reported.
  InvalidResults,
};

inline bool isInvalid(Verdict verdict) {
  return verdict == Verdict::Invalid || verdict == Verdict::InvalidResults;
}

/// All that is kept of a statement's checks. A report runs them again to get
/// their messages.
struct CheckResult {
  /// The verdict on the op itself, which is checked before the statements in
  /// its regions.
  Verdict onEntry = Verdict::Unverified;
  /// The verdict on its terminators, regions and symbol uses, which are checked
  /// after those statements.
  Verdict onExit = Verdict::Unverified;
  std::optional<Severity> worstOnEntry;
  std::optional<Severity> worstOnExit;
  /// The worst finding that holds only under the assumptions of its scope.
  std::optional<Severity> worstAssumed;
  /// Under those assumptions its results come of a fault, and say nothing.
  bool followsAssumedFault = false;
  /// It is a call that may lead back to its own function.
  bool isRecursiveCall = false;
  /// One for each result, or none. For a terminator, one for each operand; for
  /// a function, one for each value that it returns.
  std::vector<Fact> facts;

  bool isValidOnEntry() const { return onEntry == Verdict::Valid; }
  bool isValidThroughout() const {
    return isValidOnEntry() && !isInvalid(onExit);
  }
  /// The most severe finding, if there is any.
  std::optional<Severity> worst() const {
    return worse(worse(worstOnEntry, worstOnExit), worstAssumed);
  }

  static std::optional<Severity> worse(std::optional<Severity> left,
                                       std::optional<Severity> right) {
    if (left && right)
      return std::min(left, right);
    return left ? left : right;
  }
};

} // namespace mlird

#endif
