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
  /// On an op that MLIR rejects. An error that it finds is shown in place of
  /// MLIR's. It runs only for a report, and so may look anywhere.
  OnRejection,
};

/// The sides of an op that can be wrong independently of each other.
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

/// What a family has to do with the other families of its stage.
struct Dependence {
  /// It runs unless an earlier family has found one of these wrong.
  Aspects needs = Aspects::All;
  /// An error of its own says that these are wrong.
  Aspects judges = Aspects::All;
};

/// For a family that judges `aspects`, and looks at no others.
constexpr Dependence only(Aspects aspects) {
  return {Aspects::Structure | aspects, aspects};
}

struct RuleFamily {
  ArrayRef<const Rule *> rules;
  Stage stage = Stage::BeforeVerifier;
  /// Asked once for each op name. Null if the checker itself reports the rules.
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
