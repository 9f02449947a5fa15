// A family is one file of rules, with the check that reports them.

#ifndef MLIRD_CHECKS_RULES_RULEFAMILY_H
#define MLIRD_CHECKS_RULES_RULEFAMILY_H

#include "checks/base/Rule.h"
#include "checks/ops/OpModel.h"

namespace mlird {

class RuleContext;

/// When a family's check runs. An error ends the checking of that op after the
/// stage.
enum class Stage : uint8_t {
  /// Runs on the text alone, for ops that would crash MLIR's parser. The check
  /// is not run again unless the statement's text changes.
  BeforeParser,
  /// Runs on a parsed op, which may have any number of operands, results and
  /// attributes.
  BeforeVerifier,
  /// Runs on an op that MLIR accepts.
  AfterVerifier,
  /// Runs on an accepted op with regions, once the statements in them are
  /// checked and their terminators accepted.
  AfterRegions,
  /// On an op that MLIR rejects. An error that it finds is shown in place of
  /// MLIR's. It runs only for a report, and so may look anywhere.
  OnRejection,
};

/// The aspects of an op that can be wrong independently of each other.
enum class Aspects : uint8_t {
  None = 0,
  /// How many operands, results and regions it has, and which attributes.
  Structure = 1 << 0,
  /// Ranks and sizes, and the axes and other numbers that relate them.
  Shapes = 1 << 1,
  ElementTypes = 1 << 2,
  /// Attributes and constants that are not about shapes, such as a shift.
  Values = 1 << 3,
  All = Structure | Shapes | ElementTypes | Values,
  LLVM_MARK_AS_BITMASK_ENUM(Values)
};

/// How a family depends on the other families of its stage.
struct Dependence {
  /// The family runs unless an earlier one has found one of these wrong.
  Aspects needs = Aspects::All;
  /// The aspects that count as wrong once the family reports an error.
  Aspects judges = Aspects::All;
};

/// For a family that judges `aspects`, and looks at no others.
constexpr Dependence only(Aspects aspects) {
  return {Aspects::Structure | aspects, aspects};
}

struct RuleFamily {
  ArrayRef<const Rule *> rules;
  Stage stage = Stage::BeforeVerifier;
  /// Whether `check` applies to an op; asked once for each op name. Null for
  /// rules that the checker reports directly.
  bool (*appliesTo)(const OpModel &op) = nullptr;
  void (*check)(RuleContext &ctx) = nullptr;
  Dependence dependence;
};

/// A value for `appliesTo`: the ops of any of these kinds.
template <OpKind... Kinds>
bool isOfKind(const OpModel &op) {
  return ((op.kind == Kinds) || ...);
}

inline bool isAnyOp(const OpModel &) { return true; }

/// In the order of Families.def.
ArrayRef<const RuleFamily *> ruleFamilies();

/// Sorted by name.
std::vector<const Rule *> allRules();

const Rule *findRule(StringRef name);

} // namespace mlird

#endif
