#include "checks/rules/linalg/LoopNest.h"

#include "checks/ir/MlirError.h"
#include "checks/ops/Destinations.h"
#include "checks/ops/ListReader.h"

#include "mlir/Interfaces/IndexingMapOpInterface.h"

using namespace mlir;

namespace mlird {

namespace {

/// The maps of a reduction along `axes`: its outputs lack those loops.
SmallVector<AffineMap> reductionMaps(const LoopNest &nest, MLIRContext *context,
                                     ArrayRef<Number> axes) {
  size_t rank = nest.shapes.front().size();
  AffineMap whole = AffineMap::getMultiDimIdentityMap(rank, context);
  SmallVector<unsigned> kept;
  for (unsigned loop = 0; loop < rank; ++loop)
    if (!llvm::is_contained(axes, loop))
      kept.push_back(loop);
  SmallVector<AffineMap> maps(nest.firstOutput, whole);
  maps.resize(nest.shapes.size(), whole.getSubMap(kept));
  return maps;
}

std::optional<SmallVector<AffineMap>> mapsOf(const OpContext &ctx,
                                             const LoopNest &nest) {
  Operation *op = ctx.op();
  if (ctx.model().has(OpTraits::RunsOverOneShape))
    return SmallVector<AffineMap>(
        nest.shapes.size(), AffineMap::getMultiDimIdentityMap(
                                nest.shapes.back().size(), op->getContext()));
  auto mapped = dyn_cast<IndexingMapOpInterface>(op);
  if (!mapped)
    return std::nullopt;
  if (ctx.model().axisEffect == AxisEffect::Drops)
    return reductionMaps(nest, op->getContext(),
                         readList(ctx, ctx.model().axes).values());
  auto written = dyn_cast_if_present<ArrayAttr>(
      op->getInherentAttr("indexing_maps").value_or(nullptr));
  if (written && llvm::all_of(written, llvm::IsaPred<AffineMapAttr>))
    return llvm::to_vector(written.getAsValueRange<AffineMapAttr>());
  // The op computes its maps, and trusts its attributes to be valid.
  if (written ||
      captureFirstError([&] { (void)op->getName().verifyInvariants(op); }))
    return std::nullopt;
  return mapped.getIndexingMapsArray();
}

/// The index of each loop's last iteration.
Numbers lastIteration(const LoopNest &nest) {
  Numbers last;
  for (unsigned loop = 0; loop < nest.loopCount(); ++loop) {
    std::optional<OperandDimension> witness = nest.witnessOf(loop);
    last.push_back(Checked(witness ? nest.sizeAt(*witness) : Number()) - 1);
  }
  return last;
}

SmallVector<OperandDimension> allPlaces(const LoopNest &nest) {
  SmallVector<OperandDimension> places;
  for (unsigned operand = 0; operand < nest.shapes.size(); ++operand)
    for (unsigned i = 0; i < nest.shapes[operand].size(); ++i)
      places.push_back({operand, i});
  return places;
}

} // namespace

std::optional<LoopNest> LoopNest::of(const OpContext &ctx, bool withFacts) {
  Operation *op = ctx.op();
  if (op->getNumOperands() == 0)
    return std::nullopt;
  MutableArrayRef<OpOperand> outputs = destinationsOf(op);
  LoopNest nest;
  // The accumulator of a contraction of vectors comes last.
  nest.firstOutput = outputs.empty() ? op->getNumOperands() - 1
                                     : outputs.front().getOperandNumber();
  for (unsigned operand = 0; operand < op->getNumOperands(); ++operand) {
    Type type = op->getOperand(operand).getType();
    // To an op on tensors or buffers, a vector is one element.
    if (!isShaped(type) || (isa<VectorType>(type) && !outputs.empty())) {
      nest.shapes.emplace_back();
      continue;
    }
    NumberList sizes = NumberList::ofOperandShape(ctx, operand);
    if (!withFacts)
      sizes = std::move(sizes).withoutFacts();
    if (!sizes.known())
      return std::nullopt;
    nest.shapes.push_back(sizes.values());
  }
  std::optional<SmallVector<AffineMap>> maps = mapsOf(ctx, nest);
  if (!maps)
    return std::nullopt;
  nest.maps = std::move(*maps);
  return nest;
}

bool LoopNest::isWellFormed() const {
  return llvm::equal(maps, shapes, [&](AffineMap map, const Numbers &sizes) {
    return map.getNumResults() == sizes.size() &&
           map.getNumDims() == loopCount() && map.getNumSymbols() == 0;
  });
}

std::optional<unsigned> LoopNest::loopAt(OperandDimension place) const {
  auto loop = dyn_cast<AffineDimExpr>(indexAt(place));
  return loop ? std::optional(loop.getPosition()) : std::nullopt;
}

SmallVector<OperandDimension> LoopNest::placesOf(unsigned loop) const {
  SmallVector<OperandDimension> places = allPlaces(*this);
  llvm::erase_if(places,
                 [&](OperandDimension place) { return loopAt(place) != loop; });
  return places;
}

std::optional<OperandDimension>
LoopNest::witnessOf(unsigned loop, std::optional<unsigned> ignored) const {
  SmallVector<OperandDimension> places = placesOf(loop);
  llvm::erase_if(places, [&](OperandDimension place) {
    return !sizeAt(place) || place.operand == ignored;
  });
  auto votes = [&](OperandDimension place) {
    return llvm::count_if(places, [&](OperandDimension other) {
      return sizeAt(other) == sizeAt(place);
    });
  };
  const OperandDimension *best = llvm::max_element(
      places, [&](OperandDimension left, OperandDimension right) {
        return votes(left) < votes(right);
      });
  return places.empty() ? std::nullopt : std::optional(*best);
}

bool LoopNest::isReduction(unsigned loop) const {
  return llvm::none_of(llvm::drop_begin(maps, firstOutput), [&](AffineMap map) {
    return map.isFunctionOfDim(loop);
  });
}

std::optional<unsigned> LoopNest::findUnsizedLoop() const {
  for (unsigned loop = 0; loop < loopCount(); ++loop)
    if (placesOf(loop).empty())
      return loop;
  return std::nullopt;
}

std::pair<Number, Number> LoopNest::reachAt(OperandDimension place) const {
  Numbers last = lastIteration(*this);
  // Without an iteration, nothing is reached.
  if (llvm::is_contained(last, -1))
    return {};
  return {evaluateAffine(indexAt(place), loopCount(), Numbers(loopCount(), 0)),
          evaluateAffine(indexAt(place), loopCount(), last)};
}

std::optional<SlidingWindow> LoopNest::windowAt(OperandDimension place) const {
  auto sum = dyn_cast<AffineBinaryOpExpr>(indexAt(place));
  if (!sum || sum.getKind() != AffineExprKind::Add)
    return std::nullopt;
  SlidingWindow window;
  unsigned reductions = 0;
  for (AffineExpr term : {sum.getLHS(), sum.getRHS()}) {
    int64_t factor = 1;
    if (auto scaled = dyn_cast<AffineBinaryOpExpr>(term);
        term.getKind() == AffineExprKind::Mul) {
      factor = evaluateAffine(scaled.getRHS(), 0, {}).value_or(0);
      term = scaled.getLHS();
    }
    auto loop = dyn_cast<AffineDimExpr>(term);
    if (!loop || factor < 1 || !witnessOf(loop.getPosition()))
      return std::nullopt;
    bool reduces = isReduction(loop.getPosition());
    (reduces ? window.filter : window.output) = loop.getPosition();
    (reduces ? window.dilation : window.stride) = factor;
    reductions += reduces ? 1 : 0;
  }
  return reductions == 1 ? std::optional(window) : std::nullopt;
}

Number LoopNest::windowCount(OperandDimension place,
                             const SlidingWindow &window) const {
  Checked span =
      Checked(lastIteration(*this)[window.filter]) * window.dilation + 1;
  return (Checked(sizeAt(place)) - span) / window.stride + 1;
}

SmallVector<LoopFault> LoopNest::faults() const {
  SmallVector<LoopFault> found;
  SmallVector<LoopFault> overruns;
  for (OperandDimension place : allPlaces(*this)) {
    // MLIR asks nothing of an empty dimension.
    Number size = sizeAt(place);
    if (size.value_or(0) == 0)
      continue;
    if (std::optional<unsigned> loop = loopAt(place)) {
      std::optional<OperandDimension> witness = witnessOf(*loop);
      if (sizeAt(*witness) != size)
        found.push_back({place, witness});
      continue;
    }
    auto [first, last] = reachAt(place);
    if ((first && !isIndex(first, *size)) || (last && !isIndex(last, *size)))
      overruns.push_back({place, std::nullopt});
  }
  found.append(overruns);
  return found;
}

bool LoopNest::fitsTightly() const {
  return isWellFormed() && !findUnsizedLoop() && faults().empty() &&
         llvm::none_of(allPlaces(*this), [&](OperandDimension place) {
           std::optional<SlidingWindow> window = windowAt(place);
           return window && conflict(windowCount(place, *window),
                                     sizeAt(*witnessOf(window->output)));
         });
}

} // namespace mlird
