#include "checks/rules/layout/LayoutCheck.h"

#include "checks/ops/Provenance.h"
#include "checks/ops/Views.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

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

LayoutCheck::LayoutCheck(RuleContext &ctx, Stage stage)
    : subject(&ctx), late(stage == Stage::AfterVerifier),
      known(!late && ctx.model().leavesSizesToRunTime() ? Knowledge::Written
                                                        : Knowledge::Inferred) {
}

Finding LayoutCheck::report(FixRanking &ranking, const Rule &rule,
                            const NumberList &list, std::optional<size_t> entry,
                            Range fallback, const llvm::Twine &message) const {
  Finding finding =
      late ? ranking.report(undefinedAtRunTime, fallback,
                            message + "; this is undefined at run time")
           : ranking.report(rule, fallback, message);
  if (!ranking.wantsProposals())
    return finding;
  // The ranking explains the culprit that it finds.
  if (subject->diagnostics().back().related.empty())
    list.explain(finding, entry);
  if (known == Knowledge::Inferred)
    noteProvenance(*subject, finding);
  return finding;
}

bool LayoutCheck::reject(FixRanking &ranking, const Rule &rule,
                         const NumberList &list, std::optional<size_t> entry,
                         const llvm::Twine &message) const {
  report(ranking, rule, list, entry, entry ? list.range(*entry) : list.range(),
         message);
  return false;
}

bool LayoutCheck::rejectResult(FixRanking &ranking, const Rule &rule,
                               const NumberList &list, size_t entry,
                               const llvm::Twine &message) const {
  Finding finding =
      report(ranking, rule, list, entry, list.range(entry), message);
  if (!late)
    finding.doubtResults();
  return false;
}

bool LayoutCheck::rejectEntry(const Rule &rule, const NumberList &list,
                              size_t entry, Number better,
                              const llvm::Twine &message) const {
  FixRanking ranking(*subject);
  if (ranking.wantsProposals() && better)
    ranking
        .propose(
            formatv("change {0} to {1}", spellNumber(list[entry]), *better))
        .set(list, entry, better);
  return reject(ranking, rule, list, entry, message);
}

bool LayoutCheck::requireLength(const Rule &rule, const NumberList &list,
                                const NumberList &owner, ArrayRef<Number> model,
                                size_t each) const {
  size_t wanted = owner.size() * each;
  if (!owner.known() || !conflict(list.length(), wanted))
    return true;
  FixRanking ranking(*subject);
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
                            ? typeWantedByUses(*subject, owner.position())
                            : nullptr)
    ranking.propose("make the result " + spell(used)).setType(owner, used);
  std::string found =
      scalars ? "the op has " +
                    spellCount(*list.length(), "start index", "start indices")
              : list.label() + " has " +
                    spellCount(*list.length(), "entry", "entries");
  Finding finding =
      report(ranking, rule, list, std::nullopt, list.range(),
             formatv("{0}, but {1} has rank {2} and needs {3}", found,
                     labelWithShape(owner), owner.size(), wanted));
  if (ofResult && !late)
    finding.doubtResults();
  return false;
}

bool LayoutCheck::requireDimensions(const Rule &rule, const NumberList &list,
                                    const NumberList &owner,
                                    ArrayRef<Numbers> guesses) const {
  auto rank = static_cast<int64_t>(owner.size());
  for (auto [i, dimension] : llvm::enumerate(list.values())) {
    if (!dimension)
      continue;
    bool repeated =
        llvm::is_contained(ArrayRef(list.values()).take_front(i), dimension);
    bool exists = *dimension >= 0 && (!owner.known() || *dimension < rank);
    if (exists && !repeated)
      continue;

    FixRanking ranking(*subject);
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
      message = formatv("{0} has no dimension {1}: it must be in [0, {2}]",
                        labelWithShape(owner), *dimension, rank - 1);
    return reject(ranking, rule, list, i, message);
  }
  return true;
}

bool LayoutCheck::requireResult(const Rule &rule, const NumberList &result,
                                const std::optional<Shape> &shape,
                                function_ref<std::string()> cause,
                                function_ref<void(FixRanking &)> propose,
                                Match match) const {
  std::optional<Numbers> sizes = constantsOf(shape);
  bool exact = match == Match::Exact;
  if (!sizes || !result.known() ||
      (exact ? *sizes == result.values() : compatible(*sizes, result.values())))
    return true;
  FixRanking ranking(*subject);
  if (ranking.wantsProposals()) {
    Numbers mended = exact ? *sizes : mend(result, *sizes);
    ranking.propose("make " + result.label() + " " + spellShape(mended))
        .set(result, mended);
    if (propose)
      propose(ranking);
  }
  Finding finding =
      report(ranking, rule, result, std::nullopt, result.rangeOfChange(*sizes),
             cause() + " gives " + spellShape(*sizes) + ", but " +
                 result.label() + " is " + spellShape(result.values()));
  if (!late)
    finding.doubtResults();
  return false;
}

bool LayoutCheck::requireSizes(const Rule &rule, const NumberList &sizes,
                               const NumberList &result) const {
  for (auto [i, size] : llvm::enumerate(sizes.values()))
    if (size && *size < 0)
      return rejectEntry(
          rule, sizes, i, entryOf(result, i),
          formatv("{0} gives dimension {1} the negative size {2}",
                  sizes.label(), i, *size));
  return true;
}

bool LayoutCheck::requireOneIndexType(const Rule &rule,
                                      const NumberList &first) const {
  mlir::Operation *op = subject->op();
  if (!first.operandOf(0) || !subject->model().has(OpTraits::HasOneIndexType))
    return true;
  unsigned model = first.position();
  auto elementOf = [&](unsigned operand) {
    return getElementTypeOrSelf(op->getOperand(operand));
  };
  for (unsigned i = model + 1; i < op->getNumOperands(); ++i) {
    if (elementOf(i) == elementOf(model))
      continue;
    FixRanking ranking(*subject);
    for (auto [odd, other] : {std::pair(i, model), std::pair(model, i)}) {
      mlir::Type type = op->getOperand(other).getType();
      ranking.propose("make " + subject->operandName(odd) + " " + spell(type))
          .setOperandType(odd, type);
    }
    ranking.report(rule, subject->operandRange(i),
                   formatv("the indices need one type, but {0} has {1} and {2} "
                           "has {3}",
                           subject->operandName(model), spell(elementOf(model)),
                           subject->operandName(i), spell(elementOf(i))));
    return false;
  }
  return true;
}

} // namespace mlird
