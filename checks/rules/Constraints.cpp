#include "checks/rules/Constraints.h"

#include "checks/flow/ResultInference.h"
#include "checks/ops/Provenance.h"
#include "checks/ops/Views.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;
using llvm::Twine;

namespace mlird {

Numbers withEntry(const NumberList &list, size_t entry, Number value) {
  Numbers changed = list.values();
  if (entry < changed.size())
    changed[entry] = value;
  return changed;
}

std::string labelWithShape(const NumberList &shape) {
  return shape.known() ? shape.label() + " (" + spellShape(shape.values()) + ")"
                       : shape.label();
}

Constraints::Constraints(RuleContext &ctx, const Rule &rule, Stage stage)
    : ctx(ctx), op(ctx.op()), rule(rule), late(stage == Stage::AfterVerifier),
      known(!late && ctx.model().leavesSizesToRunTime() ? Knowledge::Written
                                                        : Knowledge::Inferred) {
}

Constraints Constraints::under(const Rule &other) const {
  return {ctx, other, late ? Stage::AfterVerifier : Stage::BeforeVerifier};
}

mlir::Type Constraints::operandElement(unsigned operand) const {
  return elementTypeOf(op->getOperand(operand).getType());
}

mlir::Type Constraints::resultElement(unsigned result) const {
  return elementTypeOf(op->getResult(result).getType());
}

Finding Constraints::report(FixRanking &ranking, const NumberList &list,
                            std::optional<size_t> entry, Range fallback,
                            const Twine &message) const {
  Finding finding =
      late ? ranking.report(undefinedAtRunTime, fallback,
                            message + "; this is undefined at run time")
           : ranking.report(rule, fallback, message);
  if (!ranking.wantsProposals())
    return finding;
  // If the ranking found a culprit, it has added these notes already.
  if (ctx.diagnostics().back().related.empty())
    list.explain(finding, entry);
  if (known == Knowledge::Inferred)
    noteProvenance(ctx, finding);
  return finding;
}

bool Constraints::fail(FixRanking &ranking, const NumberList &list,
                       std::optional<size_t> entry,
                       const Twine &message) const {
  report(ranking, list, entry, entry ? list.range(*entry) : list.range(),
         message);
  return false;
}

bool Constraints::failResult(FixRanking &ranking, const NumberList &list,
                             size_t entry, const Twine &message) const {
  Finding finding = report(ranking, list, entry, list.range(entry), message);
  if (!late)
    finding.doubtResults();
  return false;
}

bool Constraints::failEntry(const NumberList &list, size_t entry, Number better,
                            const Twine &message) const {
  FixRanking ranking(ctx);
  if (ranking.wantsProposals() && better)
    ranking
        .propose(
            formatv("change {0} to {1}", spellNumber(list[entry]), *better))
        .set(list, entry, better);
  return fail(ranking, list, entry, message);
}

bool Constraints::coversDimensionsOf(const NumberList &list,
                                     const NumberList &owner,
                                     ArrayRef<Number> model,
                                     size_t each) const {
  size_t wanted = owner.size() * each;
  if (!owner.known() || !conflict(list.length(), wanted))
    return true;
  FixRanking ranking(ctx);
  bool scalars = list.origin() == NumberList::Origin::Scalars;
  if (ranking.wantsProposals() && list.complete() && !scalars) {
    Numbers extended = list.values();
    extended.resize(wanted);
    extended = fillUnknown(extended, model);
    if (allKnown(extended))
      ranking.propose("use " + spellList(extended)).set(list, extended);
  }
  bool ofResult = owner.origin() == NumberList::Origin::ResultType;
  if (mlir::Type used = ranking.wantsProposals() && ofResult
                            ? typeWantedByUses(ctx, owner.position())
                            : nullptr)
    ranking.propose("make the result " + spell(used)).setType(owner, used);
  std::string found =
      scalars ? "the op has " +
                    spellCount(*list.length(), "start index", "start indices")
              : list.label() + " has " +
                    spellCount(*list.length(), "entry", "entries");
  Finding finding =
      report(ranking, list, std::nullopt, list.range(),
             formatv("{0}, but {1} has rank {2} and needs {3}", found,
                     labelWithShape(owner), owner.size(), wanted));
  if (ofResult && !late)
    finding.doubtResults();
  return false;
}

bool Constraints::areDimensionsOf(const NumberList &list,
                                  const NumberList &owner,
                                  ArrayRef<Numbers> guesses) const {
  constexpr int64_t maxOfferedDimensions = 8;
  auto rank = static_cast<int64_t>(owner.size());
  for (auto [i, dimension] : llvm::enumerate(list.values())) {
    if (!dimension)
      continue;
    bool repeated =
        llvm::is_contained(ArrayRef(list.values()).take_front(i), dimension);
    bool exists = *dimension >= 0 && (!owner.known() || *dimension < rank);
    if (exists && !repeated)
      continue;

    FixRanking ranking(ctx);
    // NumPy counts negative dimensions from the end.
    Numbers fromEnd = withEntry(list, i, Checked(dimension) + rank);
    auto propose = [&](const Numbers &guess) {
      Likelihood likelihood = countChanges(list, guess) > 1
                                  ? Likelihood::Unusual
                                  : Likelihood::Ordinary;
      ranking
          .propose(guess.size() == 1 && list.size() == 1
                       ? "use dimension " + spellNumber(guess[0])
                       : "use " + spellList(guess))
          .set(list, guess)
          .rate(guess == fromEnd ? Likelihood::Typical : likelihood);
    };
    if (ranking.wantsProposals()) {
      llvm::for_each(guesses, propose);
      int64_t nearest =
          *dimension < 0 && *dimension >= -rank
              ? *dimension + rank
              : std::min(std::max<int64_t>(*dimension, 0), rank - 1);
      if (guesses.empty() && !repeated && nearest >= 0)
        propose(withEntry(list, i, nearest));
      // The other dimensions may fit as well, and then the user must choose.
      if (guesses.empty() && rank <= maxOfferedDimensions)
        for (int64_t other = 0; other < rank; ++other)
          if (other != nearest && !llvm::is_contained(list.values(), other))
            propose(withEntry(list, i, other));
      if (guesses.empty() && list.size() > 1) {
        Numbers shorter = list.values();
        shorter.erase(shorter.begin() + i);
        ranking
            .propose(formatv("remove {0} {1}",
                             repeated ? "the repeated" : "dimension",
                             *dimension))
            .set(list, shorter);
      }
    }
    std::string message;
    if (repeated)
      message = formatv("dimension {0} appears twice in {1}", *dimension,
                        list.label());
    else if (!owner.known())
      message = formatv("dimension {0} is negative", *dimension);
    else if (rank == 0)
      message = formatv("{0} has rank 0, so it has no dimension {1}",
                        owner.label(), *dimension);
    else if (rank == 1)
      message = formatv("{0} has rank 1, so its only dimension is 0, not {1}",
                        owner.label(), *dimension);
    else
      message =
          formatv("{0} has no dimension {1}: it must be in {2}",
                  labelWithShape(owner), *dimension, list.spellAxisRange(rank));
    return fail(ranking, list, i, message);
  }
  return true;
}

bool Constraints::hasShape(const NumberList &result,
                           const std::optional<Shape> &shape,
                           function_ref<std::string()> cause,
                           function_ref<void(FixRanking &)> propose,
                           Match match) const {
  std::optional<Numbers> sizes = constantsOf(shape);
  bool exact = match == Match::Exact;
  if (!sizes || !result.known() ||
      (exact ? *sizes == result.values() : compatible(*sizes, result.values())))
    return true;
  FixRanking ranking(ctx);
  if (ranking.wantsProposals()) {
    Numbers mended = exact ? *sizes : mend(result, *sizes);
    ranking.propose("make " + result.label() + " " + spellShape(mended))
        .set(result, mended);
    if (propose)
      propose(ranking);
  }
  Finding finding =
      report(ranking, result, std::nullopt, result.rangeOfChange(*sizes),
             cause() + " gives " + spellShape(*sizes) + ", but " +
                 result.label() + " is " + spellShape(result.values()));
  if (!late && (result.origin() == NumberList::Origin::ResultType ||
                ctx.model().result.from == ListSource::From::OperandShape))
    finding.doubtResults();
  return false;
}

bool Constraints::areSizes(const NumberList &sizes,
                           const NumberList &result) const {
  for (auto [i, size] : llvm::enumerate(sizes.values()))
    if (size && *size < 0)
      return failEntry(sizes, i, entryOf(result, i),
                       formatv("{0} gives dimension {1} the negative size {2}",
                               sizes.label(), i, *size));
  return true;
}

bool Constraints::haveOneIndexType(const NumberList &first) const {
  if (!first.operandOf(0) || !ctx.model().has(OpTraits::HasOneIndexType))
    return true;
  unsigned model = first.position();
  auto elementOf = [&](unsigned operand) {
    return getElementTypeOrSelf(op->getOperand(operand));
  };
  for (unsigned i = model + 1; i < op->getNumOperands(); ++i) {
    if (elementOf(i) == elementOf(model))
      continue;
    FixRanking ranking(ctx);
    for (auto [odd, other] : {std::pair(i, model), std::pair(model, i)}) {
      mlir::Type type = op->getOperand(other).getType();
      ranking.propose("make " + ctx.operandName(odd) + " " + spell(type))
          .setOperandType(odd, type);
    }
    ranking.report(rule, ctx.operandRange(i),
                   formatv("the indices need one type, but {0} has {1} and {2} "
                           "has {3}",
                           ctx.operandName(model), spell(elementOf(model)),
                           ctx.operandName(i), spell(elementOf(i))));
    return false;
  }
  return true;
}

Range Constraints::resultRange(unsigned result) const {
  return ctx.resultTypeRange(result).value_or(ctx.opNameRange());
}

Range Constraints::resultElementRange(unsigned result) const {
  std::optional<Range> type = ctx.resultTypeRange(result);
  return type ? ctx.text().elementType(*type) : ctx.opNameRange();
}

bool Constraints::fail(Range range, const Twine &message) const {
  ctx.report(rule, range, message);
  return false;
}

bool Constraints::fail(const NumberList &list, std::optional<size_t> entry,
                       const Twine &message) const {
  list.report(ctx, rule, entry, message);
  return false;
}

bool Constraints::hasLength(const NumberList &list, Number wanted,
                            const Twine &reason) const {
  if (!conflict(list.length(), wanted))
    return true;
  return fail(list, std::nullopt,
              list.label() + " has " +
                  spellCount(*list.length(), "entry", "entries") + ", but " +
                  reason);
}

bool Constraints::haveSameLength(const NumberList &left,
                                 const NumberList &right) const {
  return !conflict(left.length(), right.length()) ||
         hasLength(right, left.length(),
                   left.label() + " has " + spellNumber(left.length()));
}

bool Constraints::isPositive(const NumberList &list) const {
  for (size_t i = 0; i < list.size(); ++i) {
    if (list[i].value_or(1) > 0)
      continue;
    FixRanking ranking(ctx);
    ranking.propose("use 1").set(list, i, 1);
    Finding finding = list.report(
        ctx, rule, i,
        formatv("{0} must be positive, but has {1}", list.label(), *list[i]));
    ranking.offer(finding);
    return false;
  }
  return true;
}

bool Constraints::isSorted(const NumberList &list) const {
  if (llvm::is_sorted(list.values()))
    return true;
  Numbers sorted = list.values();
  llvm::sort(sorted);
  FixRanking ranking(ctx);
  ranking.propose("use " + spellList(sorted)).set(list, sorted);
  ranking.report(rule, list.range(),
                 list.label() + " must be in increasing order, but is " +
                     spellList(list.values()));
  return false;
}

bool Constraints::isUnique(const NumberList &list,
                           const NumberList &other) const {
  ArrayRef<Number> entries = list.values();
  for (size_t i = 0; i < entries.size(); ++i) {
    if (llvm::is_contained(entries.take_front(i), entries[i]))
      return fail(list, i,
                  formatv("dimension {0} appears twice in {1}",
                          spellNumber(entries[i]), list.label()));
    if (llvm::is_contained(other.values(), entries[i]))
      return fail(list, i,
                  formatv("dimension {0} is in both {1} and {2}",
                          spellNumber(entries[i]), list.label(),
                          other.label()));
  }
  return true;
}

bool Constraints::areAxesOf(const NumberList &list,
                            const NumberList &shape) const {
  Number rank = shape.length();
  for (size_t i = 0; i < list.size(); ++i) {
    int64_t axis = list[i].value_or(0);
    if (axis >= 0 && (!rank || axis < *rank))
      continue;
    Finding finding = list.report(
        ctx, rule, i,
        formatv("{0} names dimension {1}, but {2}", list.label(), axis,
                rank ? formatv("{0} has rank {1}", labelWithShape(shape), *rank)
                           .str()
                     : "dimensions count from 0"));
    shape.explain(finding);
    FixRanking ranking(ctx);
    if (rank && axis < 0 && axis >= -*rank)
      ranking.propose(formatv("count from the start: {0}", axis + *rank))
          .set(list, i, axis + *rank)
          .rate(Likelihood::Typical);
    else if (axis == rank && axis > 0)
      ranking.propose(formatv("use the last dimension, {0}", axis - 1))
          .set(list, i, axis - 1);
    ranking.offer(finding);
    return false;
  }
  return isUnique(list);
}

bool Constraints::hasRankAtLeast(const NumberList &shape, size_t least) const {
  if (!shape.known() || shape.size() >= least)
    return true;
  return fail(shape, std::nullopt,
              formatv("{0} must have rank {1} or more, but has rank {2}",
                      shape.label(), least, shape.size()));
}

bool Constraints::haveSameSize(const NumberList &left, size_t leftAxis,
                               const NumberList &right, size_t rightAxis,
                               StringRef role,
                               function_ref<void(FixRanking &)> more) const {
  if (leftAxis >= left.size() || rightAxis >= right.size() ||
      !conflict(left[leftAxis], right[rightAxis]))
    return true;
  FixRanking ranking(ctx);
  auto propose = [&](const NumberList &shape, size_t axis, Number size) {
    ranking
        .propose(formatv("change dimension {0} of {1} to {2}", axis,
                         shape.label(), *size))
        .set(shape, axis, size)
        .risky(shape.origin() == NumberList::Origin::OperandType);
  };
  if (more && ranking.wantsProposals())
    more(ranking);
  propose(right, rightAxis, left[leftAxis]);
  propose(left, leftAxis, right[rightAxis]);
  Finding finding = ranking.report(
      rule, right.range(rightAxis),
      formatv("the {0} sizes differ: dimension {1} of {2} is {3}, and "
              "dimension {4} of {5} is {6}",
              role, leftAxis, left.label(), *left[leftAxis], rightAxis,
              right.label(), *right[rightAxis]));
  noteProvenance(ctx, finding);
  return false;
}

bool Constraints::haveSameSizes(const NumberList &left,
                                const NumberList &leftAxes,
                                const NumberList &right,
                                const NumberList &rightAxes,
                                StringRef role) const {
  for (auto [leftAxis, rightAxis] :
       llvm::zip(leftAxes.values(), rightAxes.values()))
    if (!haveSameSize(left, *leftAxis, right, *rightAxis, role))
      return false;
  return true;
}

bool Constraints::resultsFollow(function_ref<std::string()> cause,
                                function_ref<void(FixRanking &)> more) const {
  for (unsigned i = 0; i < op->getNumResults(); ++i)
    if (!hasShape(resultShape(i), inferShape(ctx, i), cause, more))
      return false;
  return true;
}

} // namespace mlird
