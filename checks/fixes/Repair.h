// Fixes for shape faults, and their ranking. A shape is stated in several
// places: by the operand, an attribute or constant, the result and each use. A
// rule proposes one repair for each possible cause of the fault, and the repair
// that changes the fewest places wins. Among equals the likelier mistake wins,
// and if that leaves a tie, the user chooses.
//
//     FixRanking ranking(ctx);
//     if (ranking.wantsProposals()) {
//       ranking.propose("make the result 4x6").set(view.result, sizes);
//       ranking.propose("use [5, 6]").set(view.target, declared);
//     }
//     ranking.report(rule, view.result.range(), message).doubtResults();

#ifndef MLIRD_CHECKS_FIXES_REPAIR_H
#define MLIRD_CHECKS_FIXES_REPAIR_H

#include "checks/fixes/Ranking.h"
#include "checks/fixes/Retype.h"
#include "checks/ops/NumberList.h"

#include <deque>

namespace mlird {

/// Builds one fix, step by step. If a step cannot be done, the repair is
/// dropped. A step that changes nothing adds no cost. The first step that
/// changes something sets the culprit, where the diagnostic points if this
/// repair wins.
class Repair {
public:
  Repair(const OpContext &ctx, std::string title);

  /// Makes a list hold `values`, of any length. A shared constant is copied,
  /// and a new type is propagated to the uses. An unknown value is a `?` in a
  /// type, and elsewhere leaves the entry as it is. The list must outlive the
  /// ranking.
  Repair &set(const NumberList &list, ArrayRef<Number> values);
  Repair &set(const NumberList &list, size_t entry, Number value);
  /// Changes only the sizes of a type that contradict `sizes`, so that a `?` or
  /// a `*` stays.
  Repair &conform(const NumberList &list, ArrayRef<Number> sizes);
  /// Gives a result, or an operand and its definition, another type.
  Repair &setResultType(unsigned result, mlir::Type type);
  Repair &setOperandType(unsigned operand, mlir::Type type);
  /// The same for a value of any statement.
  Repair &setValueType(mlir::Value value, mlir::Type type);
  /// The same for the operand or result whose sizes `list` holds.
  Repair &setType(const NumberList &list, mlir::Type type);
  /// Changes the sizes of an operand. That is a last resort, unless an unknown
  /// op defines it and does not spell its type.
  Repair &setSource(const NumberList &source, ArrayRef<Number> sizes);
  /// Adds edits that the rule has made itself. Together they cost one place.
  Repair &edit(std::vector<Edit> more);
  /// Sets the culprit explicitly.
  Repair &blame(Range range);
  /// Says how common the mistake is that the repair undoes.
  Repair &rate(Likelihood rating);
  /// Marks the repair as implausible. It is not ranked, comes last, and is
  /// never applied without asking.
  Repair &lastResort();
  /// Marks a plausible repair that does harm if it is wrong, such as resizing
  /// weights. It too comes after the others and is never applied without
  /// asking. But it keeps its cost, so no repair that costs as much is
  /// preferred.
  Repair &risky(bool applies = true);

private:
  friend class FixRanking;

  void changeType(mlir::Value value, mlir::Type type,
                  std::optional<Range> written);
  /// All edits of the repair, with new types propagated to at most `limit`
  /// places.
  std::optional<Retyping> carryOut(unsigned limit) const;

  const OpContext *ctx;
  std::string title;
  std::vector<Edit> edits;
  SmallVector<NewType, 1> newTypes;
  std::optional<Range> culprit;
  const NumberList *culpritList = nullptr;
  std::optional<size_t> culpritEntry;
  unsigned places = 0;
  Likelihood likelihood = Likelihood::Ordinary;
  bool unlikely = false;
  bool isRisky = false;
  bool possible = true;
};

/// Whether an operand comes from an unchecked op whose text does not contain
/// the type that the op of `ctx` gives the operand.
bool hasUnconfirmedType(const OpContext &ctx, unsigned operand);

/// `list`, with each known number that `computed` contradicts replaced.
Numbers mend(const NumberList &list, ArrayRef<Number> computed);
/// In how many entries `values` differs from `list`.
size_t countChanges(const NumberList &list, ArrayRef<Number> values);
/// The title of a repair that resizes a type: `make the result 4x6`.
std::string describeResizing(const NumberList &list, ArrayRef<Number> sizes);

class FixRanking {
public:
  explicit FixRanking(RuleContext &ctx) : ctx(&ctx) {}

  /// False when only the verdict is wanted, and a rule can skip its proposals.
  bool wantsProposals() const { return ctx->detail() != Detail::Verdict; }
  /// Of repairs that tie, the one proposed first is listed first.
  Repair &propose(const llvm::Twine &title);

  /// Reports at the best repair's culprit, or else at `fallback`, and offers
  /// the repairs in order.
  Finding report(const Rule &rule, Range fallback, const llvm::Twine &message);
  /// Offers the repairs in order on `finding`, without moving it to a culprit.
  void offer(Finding &finding);
  /// Adds the repairs, by rank, to the fixes of the context's latest
  /// diagnostic.
  void amend();

private:
  struct Tally {
    const Repair *repair = nullptr;
    Retyping outcome;
    unsigned cost = 0;
  };

  std::vector<Tally> count() const;
  void offer(std::vector<Tally> ranked);

  RuleContext *ctx;
  std::deque<Repair> repairs;
};

} // namespace mlird

#endif
