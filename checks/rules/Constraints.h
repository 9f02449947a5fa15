// The constraints that recur in specifications, as checks. Each returns whether
// it holds, and reports if it does not, so that a rule is a chain of `&&`. A
// constraint on something unknown counts as holding.
//
// TOSA and StableHLO call an op malformed whenever its real sizes break their
// constraints. tensor, memref and linalg say so only of what the op itself
// states, and leave the rest undefined. So their ops are checked twice: as
// written, for errors, and after the verifier with the facts, for warnings.

#ifndef MLIRD_CHECKS_RULES_CONSTRAINTS_H
#define MLIRD_CHECKS_RULES_CONSTRAINTS_H

#include "checks/fixes/Repair.h"
#include "checks/ops/ListReader.h"
#include "checks/rules/RuleFamily.h"

namespace mlird {

extern const Rule undefinedAtRunTime;

/// How closely a type must follow the sizes that an op computes.
enum class Match : uint8_t {
  Compatible,
  /// The type has a `?` exactly where a computed size is unknown.
  Exact,
};

class Constraints {
public:
  /// Adds repairs to those that a constraint proposes by itself.
  using MoreRepairs = function_ref<void(FixRanking &)>;

  /// At the stage AfterVerifier, a violation is reported as
  /// `undefinedAtRunTime` instead of `rule`.
  Constraints(RuleContext &ctx, const Rule &rule,
              Stage stage = Stage::BeforeVerifier);

  /// The same, but reporting under another rule.
  Constraints under(const Rule &other) const;
  /// Whether what is found is only undefined at run time.
  bool atRunTime() const { return late; }
  /// Whether the op's view must hold only written numbers, or inferred ones
  /// too.
  Knowledge knowledge() const { return known; }

  NumberList operandShape(unsigned operand) const {
    return NumberList::ofOperandShape(ctx, operand);
  }
  NumberList resultShape(unsigned result = 0) const {
    return NumberList::ofResultShape(ctx, result);
  }
  mlir::Type operandElement(unsigned operand) const;
  mlir::Type resultElement(unsigned result = 0) const;
  Range resultRange(unsigned result = 0) const;
  Range resultElementRange(unsigned result = 0) const;

  // These report, and return false.

  bool fail(Range range, const llvm::Twine &message) const;
  bool fail(const NumberList &list, std::optional<size_t> entry,
            const llvm::Twine &message) const;
  /// Reports at the culprit that the ranking finds, or else at an entry of
  /// `list`, and shows where the numbers come from.
  bool fail(FixRanking &ranking, const NumberList &list,
            std::optional<size_t> entry, const llvm::Twine &message) const;
  /// The same, where the written result type may be the fault.
  bool failResult(FixRanking &ranking, const NumberList &list, size_t entry,
                  const llvm::Twine &message) const;
  /// The same, for an entry whose one repair is to become `better`.
  bool failEntry(const NumberList &list, size_t entry, Number better,
                 const llvm::Twine &message) const;

  // Lists.

  /// `list` has `wanted` entries; `reason` completes "..., but ".
  bool hasLength(const NumberList &list, Number wanted,
                 const llvm::Twine &reason) const;
  bool haveSameLength(const NumberList &left, const NumberList &right) const;
  /// The list has `each` entries for every dimension of `owner`. The fix cuts
  /// it short, or appends from `model`, which is a whole list that would do.
  bool coversDimensionsOf(const NumberList &list, const NumberList &owner,
                          ArrayRef<Number> model, size_t each = 1) const;
  bool isPositive(const NumberList &list) const;
  bool isSorted(const NumberList &list) const;
  /// No number is in `list` twice, or in `other` too.
  bool isUnique(const NumberList &list, const NumberList &other = {}) const;
  /// The entries are different dimensions of `owner`. `guesses` are lists that
  /// may have been meant.
  bool areDimensionsOf(const NumberList &list, const NumberList &owner,
                       ArrayRef<Numbers> guesses = {}) const;
  /// The same for an op with several such lists, whose lengths are tied. The
  /// message names the list, and no fix removes an entry.
  bool areAxesOf(const NumberList &list, const NumberList &shape) const;
  /// An operand or attribute that lists sizes has no negative one.
  bool areSizes(const NumberList &sizes, const NumberList &result) const;
  /// If the op has the trait HasOneIndexType, the operands from `first` on have
  /// one element type.
  bool haveOneIndexType(const NumberList &first) const;

  // Shapes.

  bool hasRankAtLeast(const NumberList &shape, size_t least) const;
  /// Two dimensions, which play the given `role`, have one size.
  bool haveSameSize(const NumberList &left, size_t leftAxis,
                    const NumberList &right, size_t rightAxis, StringRef role,
                    MoreRepairs more = nullptr) const;
  /// The same for the dimensions that two lists of valid axes pair up.
  bool haveSameSizes(const NumberList &left, const NumberList &leftAxes,
                     const NumberList &right, const NumberList &rightAxes,
                     StringRef role) const;
  /// `result` has the `shape` that the op computes. The message starts with
  /// `cause`, as in "the slice". `propose` adds the repairs that keep `result`.
  bool hasShape(const NumberList &result, const std::optional<Shape> &shape,
                function_ref<std::string()> cause,
                MoreRepairs propose = nullptr,
                Match match = Match::Compatible) const;
  bool hasShape(const NumberList &result, const std::optional<Numbers> &sizes,
                function_ref<std::string()> cause) const {
    return !sizes || hasShape(result, toShape(*sizes), cause);
  }
  /// The same for every result, by the op's formula.
  bool resultsFollow(function_ref<std::string()> cause,
                     MoreRepairs more = nullptr) const;

  RuleContext &ctx;
  mlir::Operation *op;
  const Rule &rule;

private:
  Finding report(FixRanking &ranking, const NumberList &list,
                 std::optional<size_t> entry, Range fallback,
                 const llvm::Twine &message) const;

  bool late;
  Knowledge known;
};

/// `list`, with one entry replaced.
Numbers withEntry(const NumberList &list, size_t entry, Number value);
/// `%x (2x3)`
std::string labelWithShape(const NumberList &shape);

} // namespace mlird

#endif
