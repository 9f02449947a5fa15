// A tile repeats each dimension a whole number of times.

#include "checks/flow/LayoutShapes.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird {
namespace {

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

/// The multiples that give the declared sizes, where there are such.
Numbers solveMultiples(const TileView &view) {
  Numbers multiples;
  for (size_t i = 0; i < view.source.size(); ++i)
    multiples.push_back(divideExactly(entryOf(view.result, i), view.source[i]));
  return multiples;
}

/// A multiple that is not known is still a whole number, and so is a size.
bool requireWholeTiles(const Constraints &must, const TileView &view) {
  for (auto [i, size] : llvm::enumerate(view.result.values())) {
    Number factor = entryOf(view.source, i);
    if (!factor)
      factor = entryOf(view.multiples, i);
    if (!size || factor < 1 || divideExactly(size, factor))
      continue;
    FixRanking ranking(must.ctx);
    return must.under(tileShape).fail(
        ranking, view.result, i,
        formatv("tiling {0} by {1} gives dimension {2} a multiple of {3}, but "
                "the result has {4}",
                labelWithShape(view.source), spellList(view.multiples.values()),
                i, *factor, *size));
  }
  return true;
}

void checkTile(RuleContext &ctx) {
  std::optional<TileView> view = viewTile(ctx);
  if (!view)
    return;
  Constraints must(ctx, tileMultiples);
  Numbers solved =
      fillUnknown(solveMultiples(*view), Numbers(view->source.size(), 1));
  if (!must.coversDimensionsOf(view->multiples, view->source, solved))
    return;
  for (auto [i, multiple] : llvm::enumerate(view->multiples.values())) {
    if (!multiple || *multiple >= 1 || *multiple == -1)
      continue;
    must.failEntry(
        view->multiples, i, i < solved.size() ? solved[i] : 1,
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
  auto proposeMultiples = [&](FixRanking &ranking) {
    Numbers multiples = mend(view->multiples, solveMultiples(*view));
    if (multiples != view->multiples.values())
      ranking.propose("use the multiples " + spellList(multiples))
          .set(view->multiples, multiples);
  };
  if (must.under(tileShape).hasShape(view->result, resultShapeOf(*view), cause,
                                     proposeMultiples))
    requireWholeTiles(must, *view);
}

} // namespace

constexpr const Rule *tileRules[] = {&tileMultiples, &tileShape};
extern const RuleFamily tiles = {tileRules, Stage::BeforeVerifier,
                                 isOfKind<OpKind::Tile>, checkTile,
                                 only(Aspects::Shapes)};

} // namespace mlird
