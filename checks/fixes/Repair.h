// Fixes for shape faults, and the vote between them. A shape is stated several
// times: by the operand, an attribute or constant, the result and each use. A
// rule proposes one repair for each reading of the fault, and the reading that
// overrules the fewest statements wins. Among equals the likelier mistake wins,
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

/// One fix in the making. A step that cannot be done voids it, and a step that
/// changes nothing is free. The first step that changes something names the
/// culprit.
class Repair {
public:
  Repair(const OpContext &ctx, std::string title);

  /// Makes a list hold `values`, of any length. A shared constant is copied,
  /// and a type is carried through its uses. An unknown value is a `?` in a
  /// type, and keeps the entry elsewhere. The list must outlive the ranking.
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
  /// Edits of the rule's own making, which count as one statement overruled.
  Repair &edit(std::vector<Edit> more);
  /// Names the culprit outright.
  Repair &blame(Range range);
  /// Says how common the mistake is that the repair undoes.
  Repair &rate(Likelihood rating);
  /// For an implausible reading: it has no part in the vote, comes last, and is
  /// never applied unasked.
  Repair &lastResort();
  /// For a plausible reading that does harm if it is wrong, such as resizing
  /// weights. It too comes after the others and is never applied unasked, but
  /// no repair with as many votes against it is preferred either.
  Repair &risky(bool applies = true);

private:
  friend class FixRanking;

  void changeType(mlir::Value value, mlir::Type type,
                  std::optional<Range> written);
  /// All of its edits, with types carried as far as `limit` places.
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

/// Whether an operand comes from an unknown op that does not spell the type
/// which the op of `ctx` gives it.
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

  /// False when only the verdict is wanted: then propose nothing.
  bool wantsProposals() const { return ctx->detail() != Detail::Verdict; }
  /// Of repairs that tie, the one proposed first is listed first.
  Repair &propose(const llvm::Twine &title);

  /// Reports at the winner's culprit, or else at `fallback`, and offers the
  /// repairs in order.
  Finding report(const Rule &rule, Range fallback, const llvm::Twine &message);
  /// Offers the repairs in order, for a fault whose place is beyond doubt.
  void offer(Finding &finding);
  /// Ranks the repairs among the fixes of the site's latest diagnostic.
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
