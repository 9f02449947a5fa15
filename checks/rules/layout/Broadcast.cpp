// A broadcast gives each dimension a place, where only a size of 1 may grow.

#include "checks/fixes/PermutationSearch.h"
#include "checks/fixes/TransposeEdits.h"
#include "checks/flow/LayoutShapes.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule broadcastDimensions = {
    "broadcast-dimensions", Severity::Error,
    "A broadcast does not give each dimension a place of its own",
    R"(StableHLO's `broadcast_in_dim` lists, for each dimension of the operand, its
place in the result. `linalg.broadcast` lists the places that are new. Either way
each entry is a dimension of the result, and none appears twice.

```mlir
%y = stablehlo.broadcast_in_dim %x, dims = [1, 1]
    : (tensor<2x3xf32>) -> tensor<2x3x4xf32>
```

The fixes use the places at which the sizes agree.)"};

constexpr Rule broadcastShape = {
    "broadcast-shape", Severity::Error,
    "A size cannot be broadcast to the one that it meets",
    R"(A broadcast keeps each size of its operand, and only a size of 1 may grow; in
`linalg.broadcast` not even that. In PyTorch a `-1` keeps a size, and Triton's
broadcast keeps the rank. The element-wise ops of TOSA and CHLO broadcast their
operands to each other in the same way.

```mlir
%y = stablehlo.broadcast_in_dim %x, dims = [0] : (tensor<3xf32>) -> tensor<2x3xf32>
```

The fixes use the places at which the sizes agree, or change a type through its
uses.)"};

constexpr Rule broadcastQuantization = {
    "broadcast-quantization", Severity::Error,
    "A broadcast changes how its elements are quantized",
    R"(A StableHLO broadcast keeps scales and zero points. If they are per axis, the
quantized dimension moves to its place in the result, and a single pair is
repeated along it.

```mlir
%y = stablehlo.broadcast_in_dim %x, dims = [0]
    : (tensor<2x!quant.uniform<i8:f32, 0.1>>) -> tensor<2x3x!quant.uniform<i8:f32, 0.2>>
```

The fix gives the result the operand's parameters.)"};

constexpr size_t maxGuesses = 3;
/// Shapes of higher rank are not searched, since the search is exponential.
constexpr size_t maxGuessedRank = 10;

/// The lists of dimensions, in order, under which `source` fits `sizes`. Those
/// that differ least from the written one come first.
SmallVector<Numbers> guessDimensions(const BroadcastView &view,
                                     const Numbers &sizes) {
  SmallVector<Numbers> guesses;
  if (!view.dimensions.exists() || !view.source.known() ||
      sizes.size() > maxGuessedRank)
    return guesses;
  for (unsigned taken = 0; taken < 1U << sizes.size(); ++taken) {
    if (static_cast<size_t>(llvm::popcount(taken)) != view.source.size())
      continue;
    Numbers places, others;
    bool fits = true;
    for (size_t place = 0; place < sizes.size(); ++place) {
      if ((taken >> place & 1U) == 0) {
        others.push_back(place);
        continue;
      }
      Number size = view.source[places.size()];
      fits &= !conflict(size, sizes[place]) || (size == 1 && view.stretches());
      places.push_back(place);
    }
    if (fits)
      guesses.push_back(view.placement == Placement::Added ? others : places);
  }
  llvm::stable_sort(guesses, [&](const Numbers &left, const Numbers &right) {
    return countChanges(view.dimensions, left) <
           countChanges(view.dimensions, right);
  });
  guesses.truncate(std::min(guesses.size(), maxGuesses));
  return guesses;
}

void proposeDimensions(FixRanking &ranking, const BroadcastView &view,
                       const Numbers &sizes) {
  SmallVector<Numbers> guesses = guessDimensions(view, sizes);
  for (const Numbers &guess : guesses)
    ranking.propose("use the dimensions " + spellList(guess))
        .set(view.dimensions, guess)
        .rate(countChanges(view.dimensions, guess) >
                      countChanges(view.dimensions, guesses.front())
                  ? Likelihood::Unusual
                  : Likelihood::Ordinary);
}

bool requirePlaces(const Constraints &must, const BroadcastView &view,
                   const Numbers &sizes) {
  size_t listed = view.dimensions.size();
  size_t rank = view.source.size();
  std::string fault;
  if (!view.source.known())
    return must.under(broadcastDimensions)
        .areDimensionsOf(view.dimensions, view.result);
  bool keepsRank = must.ctx.model().has(OpTraits::KeepsRank);
  if (rank > sizes.size() || (keepsRank && rank < sizes.size())) {
    FixRanking ranking(must.ctx);
    return must.fail(
        ranking, view.result, std::nullopt,
        formatv("cannot broadcast {0}, of rank {1}, to rank {2}{3}",
                labelWithShape(view.source), rank, sizes.size(),
                rank < sizes.size() ? ": this op adds no dimension" : ""));
  }
  if (view.placement == Placement::Mapped && listed != rank)
    fault = formatv("{0} has rank {1}", labelWithShape(view.source), rank);
  if (view.placement == Placement::Added && listed != sizes.size() - rank)
    fault = formatv("going from rank {0} to {1} adds {2}", rank, sizes.size(),
                    sizes.size() - rank);
  if (fault.empty())
    return view.places(sizes.size()) ||
           must.under(broadcastDimensions)
               .areDimensionsOf(view.dimensions, view.result,
                                guessDimensions(view, sizes));
  FixRanking ranking(must.ctx);
  if (ranking.wantsProposals())
    proposeDimensions(ranking, view, sizes);
  return must.under(broadcastDimensions)
      .fail(ranking, view.dimensions, std::nullopt,
            formatv("{0} has {1}, but {2}", view.dimensions.label(),
                    spellCount(listed, "entry", "entries"), fault));
}

bool requireKeptSizes(const Constraints &must, const BroadcastView &view,
                      const Numbers &sizes) {
  std::optional<Numbers> places = view.places(sizes.size());
  if (!places)
    return true;
  Numbers grown = sizes;
  Numbers shrunk = view.source.values();
  for (auto [size, place] : llvm::zip(shrunk, *places)) {
    if (conflict(size, sizes[*place]) && (size != 1 || !view.stretches())) {
      grown[*place] = size;
      size = sizes[*place];
    }
  }
  std::optional<size_t> first = firstConflict(shrunk, view.source.values());
  if (!first)
    return true;

  size_t place = *(*places)[*first];
  FixRanking ranking(must.ctx);
  if (ranking.wantsProposals()) {
    proposeDimensions(ranking, view, sizes);
    Repair &repair = ranking.propose(
        view.target.known() && compatible(view.result.values(), grown)
            ? "use the sizes " + spellList(grown)
            : "make " + view.result.label() + " " + spellShape(grown));
    if (view.target.known())
      repair.set(view.target, mend(view.target, grown));
    if (view.result.known())
      repair.set(view.result, mend(view.result, grown));
    ranking.propose("make " + view.source.label() + " " + spellShape(shrunk))
        .set(view.source, shrunk);
  }
  return must.failResult(
      ranking, entryOf(view.result, place) ? view.result : view.target, place,
      formatv(
          "cannot broadcast {0} to {1}: its dimension {2} has size {3}, but "
          "becomes dimension {4} of size {5}",
          labelWithShape(view.source), spellShape(sizes), *first,
          *view.source[*first], place, *sizes[place]));
}

/// `dynamic_broadcast_in_dim` may say which of the operand's sizes grow.
bool requireHints(const Constraints &must, const BroadcastView &view) {
  NumberList growing =
      NumberList::ofAttribute(must.ctx, "known_expanding_dimensions");
  NumberList staying =
      NumberList::ofAttribute(must.ctx, "known_nonexpanding_dimensions");
  if (!must.under(broadcastDimensions).areDimensionsOf(growing, view.source) ||
      !must.under(broadcastDimensions).areDimensionsOf(staying, view.source))
    return false;
  for (auto [i, dimension] : llvm::enumerate(staying.values()))
    if (llvm::is_contained(growing.values(), dimension))
      return must.under(broadcastDimensions)
          .failEntry(staying, i, std::nullopt,
                     formatv("dimension {0} is said both to expand and not to",
                             spellNumber(dimension)));
  return true;
}

/// The element type of the result, where that of the operand is `element`.
Type broadcastElement(Type element, const BroadcastView &view,
                      const Numbers &sizes) {
  auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(element);
  if (!perAxis)
    return element;
  Number place = entryOf(view.dimensions, perAxis.getQuantizedDimension());
  auto declared = dyn_cast<quant::UniformQuantizedPerAxisType>(
      getElementTypeOrSelf(view.result.type()));
  if (!place || !declared || !view.places(sizes.size()))
    return {};
  SmallVector<double> scales(perAxis.getScales());
  SmallVector<int64_t> zeroPoints(perAxis.getZeroPoints());
  if (scales.size() == 1) {
    scales.assign(declared.getScales().size(), perAxis.getScales().front());
    zeroPoints.assign(scales.size(), perAxis.getZeroPoints().front());
  }
  return quant::UniformQuantizedPerAxisType::get(
      perAxis.getFlags(), perAxis.getStorageType(), perAxis.getExpressedType(),
      scales, zeroPoints, static_cast<int32_t>(*place),
      perAxis.getStorageTypeMin(), perAxis.getStorageTypeMax());
}

void requireQuantization(RuleContext &ctx, const BroadcastView &view,
                         const Numbers &sizes) {
  auto result = dyn_cast<ShapedType>(view.result.type());
  Type element = getElementTypeOrSelf(view.source.type());
  if (!result || !isa<quant::QuantizedType>(element))
    return;
  Type wanted = broadcastElement(element, view, sizes);
  if (!wanted || wanted == result.getElementType())
    return;
  FixRanking ranking(ctx);
  if (ranking.wantsProposals())
    ranking
        .propose("give the result the quantization of " + view.source.label())
        .setResultType(0, result.clone(wanted));
  ranking
      .report(broadcastQuantization, view.result.range(),
              formatv("broadcasting {0} gives elements of {1}, but the result "
                      "has {2}",
                      view.source.label(), spell(wanted),
                      spell(result.getElementType())))
      .doubtResults();
}

/// Where an operand or attribute states the result's sizes.
bool requireTarget(const Constraints &must, const BroadcastView &view) {
  bool prepends = view.placement == Placement::Prepended;
  if ((!prepends && !must.coversDimensionsOf(view.target, view.result,
                                             view.result.values())) ||
      !must.areSizes(view.target, view.result))
    return false;
  if (!view.target.known())
    return true;
  return must.hasShape(
      view.result, prepends ? resultShapeOf(view) : view.target.shape(),
      [&] {
        return prepends ? "adding " + spellList(view.target.values()) +
                              " before " + labelWithShape(view.source)
                        : view.target.label();
      },
      [&](FixRanking &ranking) {
        size_t kept = prepends ? view.source.size() : 0;
        if (kept > view.result.size())
          return;
        Numbers sizes =
            mend(view.target, ArrayRef(view.result.values()).drop_back(kept));
        if (sizes != view.target.values())
          ranking.propose("use the sizes " + spellList(sizes))
              .set(view.target, sizes);
      });
}

/// Proposes the transposes that give `odd` the layout of `model`: either it has
/// the same sizes in another order, or it is a bias along the wrong dimension.
void proposeLayouts(FixRanking &ranking, const OpContext &ctx,
                    const NumberList &odd, const NumberList &model) {
  if (odd.size() != model.size() || !allKnown(odd.values()))
    return;
  SmallVector<Numbers> shapes = {model.values()};
  for (auto [place, size] : llvm::enumerate(model.values())) {
    shapes.emplace_back(model.size(), 1);
    shapes.back()[place] = size;
  }
  for (const Numbers &shape : shapes)
    if (std::optional<Numbers> axes = stablePermutation(odd.values(), shape))
      proposeTranspose(ranking, ctx, odd, *axes);
}

bool requireCommonSize(const Constraints &must,
                       const ImplicitBroadcastView &view, size_t place,
                       size_t rank) {
  const NumberList *model = nullptr;
  size_t modelDimension = 0;
  for (const NumberList &operand : view.operands) {
    std::optional<size_t> dimension = view.dimensionAt(operand, place, rank);
    if (!dimension || !operand[*dimension] || operand[*dimension] == 1)
      continue;
    if (!model) {
      model = &operand;
      modelDimension = *dimension;
    }
    if (operand[*dimension] == (*model)[modelDimension])
      continue;

    // Of the two operands, the one that the result agrees with is taken to be
    // right.
    const NumberList *odd = &operand;
    size_t oddDimension = *dimension;
    if (entryOf(view.result, place) == operand[*dimension]) {
      std::swap(odd, model);
      std::swap(oddDimension, modelDimension);
    }
    Number size = (*model)[modelDimension];
    FixRanking ranking(must.ctx);
    if (ranking.wantsProposals()) {
      proposeLayouts(ranking, must.ctx, *odd, *model);
      for (Number better : {size, Number(1)}) {
        Numbers mended = withEntry(*odd, oddDimension, better);
        ranking.propose("make " + odd->label() + " " + spellShape(mended))
            .set(*odd, mended);
      }
    }
    return must.fail(
        ranking, *odd, oddDimension,
        formatv("cannot broadcast {0} with {1}: in dimension {2} the sizes {3} "
                "and {4} differ, and neither is 1",
                labelWithShape(*odd), labelWithShape(*model), place,
                *(*odd)[oddDimension], *size));
  }
  return true;
}

/// The usual case, which needs no view: all sizes are written, and the same.
bool isPlainlyUniform(Operation *op) {
  auto result = op->getNumResults() == 1
                    ? dyn_cast<RankedTensorType>(op->getResult(0).getType())
                    : nullptr;
  return result && result.hasStaticShape() &&
         llvm::all_of(op->getOperandTypes(),
                      [&](Type type) { return type == result; });
}

void checkImplicitBroadcast(RuleContext &ctx) {
  if (isPlainlyUniform(ctx.op()))
    return;
  std::optional<ImplicitBroadcastView> view = viewImplicitBroadcast(ctx);
  std::optional<size_t> rank = view ? view->rank() : std::nullopt;
  if (!rank)
    return;
  Constraints must(ctx, broadcastShape);
  for (const NumberList &operand : view->operands)
    if (operand.size() < *rank && !view->dimensions.empty() &&
        !(must.under(broadcastDimensions)
              .coversDimensionsOf(view->dimensions, operand, {}) &&
          must.under(broadcastDimensions)
              .areDimensionsOf(view->dimensions, view->result)))
      return;
  for (size_t place = 0; place < *rank; ++place)
    if (!requireCommonSize(must, *view, place, *rank))
      return;
  must.hasShape(view->result, resultShapeOf(*view), [&] {
    return "broadcasting " +
           llvm::join(llvm::map_range(view->operands, labelWithShape),
                      " with ");
  });
}

} // namespace

void checkBroadcast(const Constraints &must) {
  std::optional<BroadcastView> view = viewBroadcast(must.ctx, must.knowledge());
  if (!view || !requireTarget(must, *view) ||
      view->placement == Placement::Prepended ||
      (!view->result.known() && !view->target.known()) ||
      (view->placement != Placement::Trailing && !view->dimensions.known()))
    return;
  Numbers sizes = view->result.known() ? fillUnknown(view->result.values(),
                                                     view->target.values())
                                       : view->target.values();
  if (requirePlaces(must, *view, sizes) &&
      requireKeptSizes(must, *view, sizes) && requireHints(must, *view) &&
      view->placement == Placement::Mapped)
    requireQuantization(must.ctx, *view, sizes);
}

constexpr const Rule *broadcastRules[] = {&broadcastDimensions, &broadcastShape,
                                          &broadcastQuantization};
extern const RuleFamily broadcasts = {
    broadcastRules, Stage::BeforeVerifier, isOfKind<OpKind::Broadcast>,
    [](RuleContext &ctx) { checkBroadcast(Constraints(ctx, broadcastShape)); },
    only(Aspects::Shapes)};
extern const RuleFamily implicitBroadcasts = {
    broadcastRules, Stage::BeforeVerifier, isOfKind<OpKind::ImplicitBroadcast>,
    checkImplicitBroadcast, only(Aspects::Shapes)};

} // namespace mlird
