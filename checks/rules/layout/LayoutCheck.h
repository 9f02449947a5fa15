// What the rules for slices, pads, tiles, concatenations and broadcasts share.

#ifndef MLIRD_CHECKS_RULES_LAYOUT_LAYOUTCHECK_H
#define MLIRD_CHECKS_RULES_LAYOUT_LAYOUTCHECK_H

#include "checks/fixes/Repair.h"
#include "checks/ops/LayoutViews.h"
#include "checks/rules/RuleFamily.h"

namespace mlird {

extern const Rule dimensionIndex;
extern const Rule undefinedAtRunTime;

/// How closely a type must follow the sizes that an op computes.
enum class Match : uint8_t {
  Compatible,
  /// It has a `?` just where they do.
  Exact,
};

/// One run of a layout rule over one op. Each `require...` reports a breach and
/// then gives false.
///
/// TOSA and StableHLO call an op malformed whenever its real sizes break their
/// constraints. tensor, memref and linalg say so only of what the op itself
/// states, and leave the rest undefined. So their ops are checked twice: as
/// written, for errors, and after the verifier with the facts, for warnings.
class LayoutCheck {
public:
  explicit LayoutCheck(RuleContext &ctx, Stage stage = Stage::BeforeVerifier);

  RuleContext &ctx() const { return *subject; }
  /// Whether what is found is only undefined at run time.
  bool atRunTime() const { return late; }
  /// What the view must be made from.
  Knowledge knowledge() const { return known; }

  /// Reports at the culprit that the ranking finds, or else at an entry of
  /// `list`, and shows where the numbers come from. Always false.
  bool reject(FixRanking &ranking, const Rule &rule, const NumberList &list,
              std::optional<size_t> entry, const llvm::Twine &message) const;
  /// The same, where the written result type may be the fault.
  bool rejectResult(FixRanking &ranking, const Rule &rule,
                    const NumberList &list, size_t entry,
                    const llvm::Twine &message) const;
  /// The same, for an entry whose one repair is to become `better`.
  bool rejectEntry(const Rule &rule, const NumberList &list, size_t entry,
                   Number better, const llvm::Twine &message) const;

  /// The list has `each` entries for every dimension of `owner`. The fix cuts
  /// it short, or appends from `model`, which is a whole list that would do.
  bool requireLength(const Rule &rule, const NumberList &list,
                     const NumberList &owner, ArrayRef<Number> model,
                     size_t each = 1) const;
  /// The entries are different dimensions of `owner`. `guesses` are lists that
  /// may have been meant.
  bool requireDimensions(const Rule &rule, const NumberList &list,
                         const NumberList &owner,
                         ArrayRef<Numbers> guesses = {}) const;
  /// `result` has the `sizes` that the op computes. The message starts with
  /// `cause`, as in "the slice". `propose` adds the repairs that keep `result`.
  bool requireResult(const Rule &rule, const NumberList &result,
                     const std::optional<Shape> &shape,
                     function_ref<std::string()> cause,
                     function_ref<void(FixRanking &)> propose = nullptr,
                     Match match = Match::Compatible) const;
  /// An operand or attribute that lists sizes has no negative one.
  bool requireSizes(const Rule &rule, const NumberList &sizes,
                    const NumberList &result) const;
  /// If `first` is an operand of a StableHLO op, those that follow it have its
  /// element type.
  bool requireOneIndexType(const Rule &rule, const NumberList &first) const;

private:
  Finding report(FixRanking &ranking, const Rule &rule, const NumberList &list,
                 std::optional<size_t> entry, Range fallback,
                 const llvm::Twine &message) const;

  RuleContext *subject;
  bool late;
  Knowledge known;
};

/// `list`, with one entry replaced.
Numbers withEntry(const NumberList &list, size_t entry, Number value);
/// `%x (2x3)`
std::string labelWithShape(const NumberList &shape);

void checkReshapedCount(const LayoutCheck &check);
void checkSlice(const LayoutCheck &check);
void checkPad(const LayoutCheck &check);
void checkConcat(const LayoutCheck &check);
void checkBroadcast(const LayoutCheck &check);

} // namespace mlird

#endif
