// A pad adds amounts at the edges of each dimension, and between elements.

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/fixes/PaddingRepairs.h"
#include "checks/flow/LayoutShapes.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule padAmount = {
    "pad-amount", Severity::Error, "An amount of padding is missing or too low",
    R"(A pad has a low and a high amount for each dimension. In TOSA none is
negative. In StableHLO a negative amount at an edge removes elements, but not
more than there are, and interior padding is never negative. The three amounts of
`dynamic_pad` have one element type.

```mlir
%y = stablehlo.pad %x, %zero, low = [-5], high = [0], interior = [0]
    : (tensor<3xf32>, tensor<f32>) -> tensor<3xf32>
```

The fixes use the amount that gives the declared size, or else 0.)"};

constexpr Rule padShape = {
    "pad-shape", Severity::Error, "The result of a pad has the wrong shape",
    R"(A dimension of size n becomes low + n + high, and StableHLO adds the
interior padding n - 1 times.

```mlir
%y = stablehlo.pad %x, %zero, low = [1], high = [1], interior = [0]
    : (tensor<3xf32>, tensor<f32>) -> tensor<4xf32>
```

The fixes change the result through its uses, or the amounts. Amounts that pad one
edge, or both alike, come before others, and those that crop come last.)"};

/// The amount at one edge that would give the declared size.
Number solveEdge(const PadView &view, size_t dimension, Number amount) {
  return Checked(amount) + entryOf(view.result, dimension) -
         view.pad(dimension, view.source.sizeAt(dimension)).constant();
}

/// Amounts for a list that is too short: the last edge of each dimension makes
/// up the declared size.
Numbers completeAmounts(const PadView &view, const NumberList &list) {
  Numbers amounts(view.source.size() * (view.paired ? 2 : 1), 0);
  for (auto [i, size] : llvm::enumerate(view.source.values())) {
    Checked gaps = std::max<Number>(Checked(size) - 1, 0);
    Checked added = Checked(entryOf(view.result, i)) - size -
                    entryOf(view.low, view.lowEntry(i)).value_or(0) -
                    entryOf(view.high, view.highEntry(i)).value_or(0) -
                    gaps * view.interiorOf(i).value_or(0);
    Number amount =
        &list == &view.interior ? divideExactly(added, gaps) : Number(added);
    amounts[view.highEntry(i)] = amount.value_or(0);
  }
  return amounts;
}

bool rejectAmount(const Constraints &must, const PadView &view,
                  size_t dimension, const NumberList &list, size_t entry,
                  const llvm::Twine &message) {
  FixRanking ranking(must.ctx);
  if (ranking.wantsProposals()) {
    Number source = entryOf(view.source, dimension);
    Number padded = view.pad(dimension, source).constant();
    // How much the size grows if this amount grows by one.
    Number weight = &list == &view.interior ? Checked(source) - 1 : Checked(1);
    Number solved =
        Checked(list[entry]) +
        divideExactly(Checked(entryOf(view.result, dimension)) - padded,
                      weight);
    bool mayCrop = view.allowsCropping && &list != &view.interior;
    if (solved && (*solved >= 0 || mayCrop))
      ranking
          .propose(
              formatv("pad by {0}, which gives the declared size", *solved))
          .set(list, entry, solved);
    if (solved != 0) {
      Repair &repair = ranking.propose("pad by 0").set(list, entry, 0);
      Number size = Checked(padded) - Checked(list[entry]) * weight;
      if (conflict(size, entryOf(view.result, dimension)))
        repair.set(view.result, dimension, size);
    }
  }
  return must.fail(ranking, list, entry, message);
}

bool requireAmounts(const Constraints &must, const PadView &view,
                    size_t dimension) {
  struct Amount {
    StringRef side;
    const NumberList &list;
    size_t entry;
    bool mayBeNegative;
  };
  Number size = entryOf(view.source, dimension);
  Numbers bounds = stablehlo::boundsOf(view.source.type());
  if (!size && dimension < bounds.size())
    size = bounds[dimension];
  Number padded = view.pad(dimension, size).constant();

  const Amount amounts[] = {
      {"interior", view.interior, dimension, false},
      {"low", view.low, view.lowEntry(dimension), view.allowsCropping},
      {"high", view.high, view.highEntry(dimension), view.allowsCropping}};
  auto spellOthers = [&](const Amount &culprit) {
    std::string others;
    for (const Amount &other : amounts)
      if (Number value = entryOf(other.list, other.entry);
          &other != &culprit && value.value_or(0) != 0)
        others += formatv("{0} {1} {2}", others.empty() ? ", with" : " and",
                          other.side, *value);
    return others.empty() ? others : others + ",";
  };

  for (const Amount &amount : amounts) {
    Number value = entryOf(amount.list, amount.entry);
    if (!value || *value >= 0)
      continue;
    if (!amount.mayBeNegative)
      return rejectAmount(
          must, view, dimension, amount.list, amount.entry,
          formatv("the {0} padding of dimension {1} is {2}, but must be at "
                  "least 0",
                  amount.side, dimension, *value));
    if (padded && *padded < 0)
      return rejectAmount(
          must, view, dimension, amount.list, amount.entry,
          formatv("the {0} padding {1}{2} takes dimension {3} of {4} from size "
                  "{5} to {6}",
                  amount.side, *value, spellOthers(amount), dimension,
                  view.source.label(), *size, *padded));
  }
  return true;
}

void proposeEdges(FixRanking &ranking, const PadView &view,
                  const Numbers &sizes) {
  if (sizes.size() != view.result.size())
    return;
  // Propose the interior padding first, since making up the difference at an
  // edge would drop elements.
  if (llvm::any_of(view.interior.values(),
                   [](Number amount) { return amount != 0; })) {
    Numbers amounts = view.interior.values();
    for (size_t i = 0; i < sizes.size() && i < amounts.size(); ++i)
      if (conflict(sizes[i], view.result[i]))
        amounts[i] = Checked(amounts[i]) +
                     divideExactly(Checked(view.result[i]) - sizes[i],
                                   Checked(entryOf(view.source, i)) - 1);
    if (llvm::all_of(amounts, [](Number amount) { return amount >= 0; }))
      ranking.propose("use the interior padding " + spellList(amounts))
          .set(view.interior, amounts);
  }
  for (bool high : {true, false}) {
    const NumberList &list = high ? view.high : view.low;
    Numbers amounts = list.values();
    Likelihood likelihood = Likelihood::Ordinary;
    for (size_t i = 0; i < sizes.size(); ++i) {
      size_t entry = high ? view.highEntry(i) : view.lowEntry(i);
      if (!conflict(sizes[i], view.result[i]))
        continue;
      amounts[entry] = solveEdge(view, i, amounts[entry]);
      Number opposite = high ? entryOf(view.low, view.lowEntry(i))
                             : entryOf(view.high, view.highEntry(i));
      // Cropping that is written already does not count against the fix.
      bool stillCrops = list[entry] < 0 && amounts[entry] < 0;
      likelihood = std::max(
          likelihood, stillCrops ? Likelihood::Ordinary
                                 : ratePadding(amounts[entry],
                                               std::max<Number>(opposite, 0)));
    }
    ranking
        .propose(formatv("use the {0}padding {1}",
                         view.paired ? ""
                         : high      ? "high "
                                     : "low ",
                         spellList(amounts)))
        .set(list, amounts)
        .rate(likelihood);
  }
}

} // namespace

void checkPad(const Constraints &must) {
  std::optional<PadView> view = viewPad(must.ctx, must.knowledge());
  if (!view || !must.haveOneIndexType(view->low))
    return;
  size_t each = view->paired ? 2 : 1;

  for (const NumberList *list : {&view->low, &view->high, &view->interior})
    if (conflict(list->length(), view->source.size() * each) &&
        !must.coversDimensionsOf(*list, view->source,
                                 completeAmounts(*view, *list), each))
      return;
  std::optional<Shape> sizes = resultShapeOf(*view);
  if (!sizes)
    return;
  for (size_t i = 0; i < sizes->size(); ++i)
    if (!requireAmounts(must, *view, i))
      return;
  // The result of tensor.pad may not have a `?` for a size that the op
  // determines, but may be static where the op leaves a size open.
  bool exact = must.knowledge() == Knowledge::Written;
  must.under(padShape).hasShape(
      view->result,
      exact ? fillUnknown(*sizes, toShape(view->result.values())) : sizes,
      [&] {
        std::string cause = "padding " + labelWithShape(view->source) + " by " +
                            spellList(view->low.values());
        if (!view->paired)
          cause += " and " + spellList(view->high.values());
        if (llvm::any_of(view->interior.values(),
                         [](Number amount) { return amount != 0; }))
          cause += ", with " + spellList(view->interior.values()) + " between,";
        return cause;
      },
      [&](FixRanking &ranking) {
        proposeEdges(ranking, *view, constantsOf(*sizes));
      },
      exact ? Match::Exact : Match::Compatible);
}

constexpr const Rule *padRules[] = {&padAmount, &padShape};
extern const RuleFamily pads = {
    padRules, Stage::BeforeVerifier, isOfKind<OpKind::Pad>,
    [](RuleContext &ctx) { checkPad(Constraints(ctx, padAmount)); },
    only(Aspects::Shapes)};

} // namespace mlird
