#include "checks/dialects/Views.h"
#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/rules/LayoutCheck.h"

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

The fixes change the result through its uses, or the amounts.)"};

constexpr Rule tileMultiples = {
    "tile-multiples", Severity::Error,
    "A multiple of a tile is missing or below 1",
    R"(`tosa.tile` has one multiple for each dimension, and each is at least 1. MLIR
also accepts -1, for a multiple that is not known.

```mlir
%times = tosa.const_shape {values = dense<0> : tensor<1xindex>} : () -> !tosa.shape<1>
%y = tosa.tile %x, %times : (tensor<3xf32>, !tosa.shape<1>) -> tensor<6xf32>
```

The fix uses the multiple that gives the declared size, or else 1.)"};

constexpr Rule tileShape = {
    "tile-shape", Severity::Error, "The result of a tile has the wrong shape",
    R"(Each size of the result is that of the operand times its multiple. MLIR's
verifier does not check this.

```mlir
%times = tosa.const_shape {values = dense<2> : tensor<1xindex>} : () -> !tosa.shape<1>
%y = tosa.tile %x, %times : (tensor<3xf32>, !tosa.shape<1>) -> tensor<7xf32>
```

The fixes change the result through its uses, or the multiples.)"};

/// The amount at one edge that would give the declared size.
Number solveEdge(const PadView &view, size_t dimension, Number amount) {
  return Checked(amount) + entryOf(view.result, dimension) -
         view.pad(dimension, entryOf(view.source, dimension));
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

bool rejectAmount(const LayoutCheck &check, const PadView &view,
                  size_t dimension, const NumberList &list, size_t entry,
                  const llvm::Twine &message) {
  Ballot ballot(check.site());
  if (ballot.isOpen()) {
    Number source = entryOf(view.source, dimension);
    Number padded = view.pad(dimension, source);
    // What one more of this amount adds to the size.
    Number weight = &list == &view.interior ? Checked(source) - 1 : Checked(1);
    Number solved =
        Checked(list[entry]) +
        divideExactly(Checked(entryOf(view.result, dimension)) - padded,
                      weight);
    bool mayCrop = view.allowsCropping && &list != &view.interior;
    if (solved && (*solved >= 0 || mayCrop))
      ballot
          .propose(
              formatv("pad by {0}, which gives the declared size", *solved))
          .set(list, entry, solved);
    if (solved != 0) {
      Repair &repair = ballot.propose("pad by 0").set(list, entry, 0);
      Number size = Checked(padded) - Checked(list[entry]) * weight;
      if (conflict(size, entryOf(view.result, dimension)))
        repair.set(view.result, dimension, size);
    }
  }
  return check.reject(ballot, padAmount, list, entry, message);
}

bool requireAmounts(const LayoutCheck &check, const PadView &view,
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
  Number padded = view.pad(dimension, size);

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
          check, view, dimension, amount.list, amount.entry,
          formatv("the {0} padding of dimension {1} is {2}, but must be at "
                  "least 0",
                  amount.side, dimension, *value));
    if (padded && *padded < 0)
      return rejectAmount(
          check, view, dimension, amount.list, amount.entry,
          formatv("the {0} padding {1}{2} takes dimension {3} of {4} from size "
                  "{5} to {6}",
                  amount.side, *value, spellOthers(amount), dimension,
                  view.source.label(), *size, *padded));
  }
  return true;
}

void proposeEdges(Ballot &ballot, const PadView &view, const Numbers &sizes) {
  if (sizes.size() != view.result.size())
    return;
  for (bool high : {true, false}) {
    const NumberList &list = high ? view.high : view.low;
    Numbers amounts = list.values();
    for (size_t i = 0; i < sizes.size(); ++i) {
      size_t entry = high ? view.highEntry(i) : view.lowEntry(i);
      if (conflict(sizes[i], view.result[i]))
        amounts[entry] = solveEdge(view, i, amounts[entry]);
    }
    ballot
        .propose(formatv("use the {0}padding {1}",
                         view.paired ? ""
                         : high      ? "high "
                                     : "low ",
                         spellList(amounts)))
        .set(list, amounts);
  }
}

/// The multiples that give the declared sizes, where there are such.
Numbers solveMultiples(const TileView &view) {
  Numbers multiples;
  for (size_t i = 0; i < view.source.size(); ++i)
    multiples.push_back(divideExactly(entryOf(view.result, i), view.source[i]));
  return multiples;
}

/// A multiple that is not known is still a whole number, and so is a size.
bool requireWholeTiles(const LayoutCheck &check, const TileView &view) {
  for (auto [i, size] : llvm::enumerate(view.result.values())) {
    Number factor = entryOf(view.source, i);
    if (!factor)
      factor = entryOf(view.multiples, i);
    if (!size || factor < 1 || divideExactly(size, factor))
      continue;
    Ballot ballot(check.site());
    return check.reject(
        ballot, tileShape, view.result, i,
        formatv("tiling {0} by {1} gives dimension {2} a multiple of {3}, but "
                "the result has {4}",
                labelWithShape(view.source), spellList(view.multiples.values()),
                i, *factor, *size));
  }
  return true;
}

void checkTile(Site &site) {
  std::optional<TileView> view = viewTile(site);
  if (!view)
    return;
  LayoutCheck check(site);
  Numbers solved =
      fillUnknown(solveMultiples(*view), Numbers(view->source.size(), 1));
  if (!check.requireLength(tileMultiples, view->multiples, view->source,
                           solved))
    return;
  for (auto [i, multiple] : llvm::enumerate(view->multiples.values())) {
    if (!multiple || *multiple >= 1 || *multiple == -1)
      continue;
    check.rejectEntry(
        tileMultiples, view->multiples, i, i < solved.size() ? solved[i] : 1,
        formatv(
            "dimension {0} is repeated {1} times, but a multiple must be at "
            "least 1",
            i, *multiple));
    return;
  }
  auto cause = [&] {
    return "tiling " + labelWithShape(view->source) + " by " +
           spellList(view->multiples.values());
  };
  auto proposeMultiples = [&](Ballot &ballot) {
    Numbers multiples = mend(view->multiples, solveMultiples(*view));
    if (multiples != view->multiples.values())
      ballot.propose("use the multiples " + spellList(multiples))
          .set(view->multiples, multiples);
  };
  if (check.requireResult(tileShape, view->result, tiledSizes(*view), cause,
                          proposeMultiples))
    requireWholeTiles(check, *view);
}

} // namespace

void checkPad(const LayoutCheck &check) {
  std::optional<PadView> view = viewPad(check.site(), check.knowledge());
  if (!view || !check.requireOneIndexType(padAmount, view->low))
    return;
  size_t each = view->paired ? 2 : 1;

  for (const NumberList *list : {&view->low, &view->high, &view->interior})
    if (conflict(list->length(), view->source.size() * each) &&
        !check.requireLength(padAmount, *list, view->source,
                             completeAmounts(*view, *list), each))
      return;
  std::optional<Numbers> sizes = paddedSizes(*view);
  if (!sizes)
    return;
  for (size_t i = 0; i < sizes->size(); ++i)
    if (!requireAmounts(check, *view, i))
      return;
  // tensor.pad may not hide a size that it states, but may state one more.
  bool exact = check.knowledge() == Knowledge::Written;
  check.requireResult(
      padShape, view->result,
      exact ? fillUnknown(*sizes, view->result.values()) : sizes,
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
      [&](Ballot &ballot) { proposeEdges(ballot, *view, *sizes); },
      exact ? Match::Exact : Match::Compatible);
}

constexpr const Rule *padRules[] = {&padAmount, &padShape};
extern const RuleFamily pads = {
    padRules, Stage::BeforeVerifier, isPad,
    [](Site &site) { checkPad(LayoutCheck(site)); }};

constexpr const Rule *tileRules[] = {&tileMultiples, &tileShape};
extern const RuleFamily tiles = {
    tileRules, Stage::BeforeVerifier,
    [](StringRef opName) { return tosaMnemonic(opName) == "tile"; }, checkTile};

} // namespace mlird
