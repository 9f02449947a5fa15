#include "checks/flow/Ties.h"

#include "checks/dialects/Rows.h"
#include "checks/flow/ResultInference.h"
#include "checks/ops/LayoutViews.h"
#include "checks/ops/Views.h"

#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"

namespace mlird {

using namespace mlir;

namespace {

/// The value whose sizes the list holds, if it is of a type.
std::optional<unsigned> valueOf(const SizeTies &ties, const NumberList &list) {
  if (list.origin() == NumberList::Origin::OperandType)
    return list.position();
  if (list.origin() == NumberList::Origin::ResultType)
    return ties.result(list.position());
  return std::nullopt;
}

/// Ties `source[i]` to `result[places[i]]`, wherever that is known.
void tiePlaces(SizeTies &ties, const NumberList &source,
               const NumberList &result, ArrayRef<Number> places) {
  std::optional<unsigned> from = valueOf(ties, source);
  std::optional<unsigned> to = valueOf(ties, result);
  for (int64_t axis = 0; from && to && axis < std::ssize(places); ++axis)
    if (places[axis])
      ties.same({{*from, axis}, {*to, *places[axis]}});
}

void tieAxes(SizeTies &ties, const AxisView &view) {
  Numbers places;
  int64_t next = 0;
  for (int64_t axis = 0; axis < std::ssize(view.source); ++axis) {
    bool changes = view.effect != AxisEffect::Keeps &&
                   llvm::is_contained(view.axes.values(), axis);
    places.push_back(changes ? Number() : next);
    next += changes && view.effect == AxisEffect::Drops ? 0 : 1;
  }
  tiePlaces(ties, view.source, view.result, places);
}

void tieConcat(SizeTies &ties, const ConcatView &view) {
  for (int64_t axis = 0; axis < std::ssize(view.result); ++axis) {
    SmallVector<OpDimension> group;
    for (const NumberList &operand : view.operands)
      if (std::optional<unsigned> value = valueOf(ties, operand);
          value && operand.size() == view.result.size())
        group.push_back({*value, axis});
    group.push_back({ties.result(), axis});
    if (view.axis[0] != axis)
      ties.same(group);
  }
}

void tieByKind(SizeTies &ties) {
  const OpContext &ctx = ties.context();
  if (std::optional<TransposeView> view = viewTranspose(ctx)) {
    if (isPermutation(view->permutation.values()))
      tiePlaces(ties, view->result, view->source, view->permutation.values());
  } else if (std::optional<ConcatView> concat = viewConcat(ctx)) {
    tieConcat(ties, *concat);
  } else if (std::optional<BroadcastView> broadcast = viewBroadcast(ctx)) {
    if (!broadcast->stretches())
      tiePlaces(
          ties, broadcast->source, broadcast->result,
          broadcast->places(broadcast->result.size()).value_or(Numbers()));
  } else if (std::optional<SliceView> slice = viewSlice(ctx)) {
    std::optional<unsigned> source = valueOf(ties, slice->source);
    if (source && slice->updated.exists())
      ties.sameShape({*source, ties.result()});
  } else if (ctx.model().kind == OpKind::Resize) {
    ties.byLetters({"N..C"}, "N..C");
  } else if (std::optional<AxisView> axes = viewAxis(ctx)) {
    tieAxes(ties, *axes);
  }
}

/// For each loop of a structured op, the dimensions that it runs over.
using Loops = SmallVector<SmallVector<OpDimension, 3>>;

/// The loop and the factor of an index such as `d1 * 2`.
std::optional<std::pair<unsigned, int64_t>> scaledLoop(AffineExpr index) {
  int64_t factor = 1;
  if (auto scaled = dyn_cast<AffineBinaryOpExpr>(index);
      scaled && scaled.getKind() == AffineExprKind::Mul)
    if (auto constant = dyn_cast<AffineConstantExpr>(scaled.getRHS())) {
      factor = constant.getValue();
      index = scaled.getLHS();
    }
  auto loop = dyn_cast<AffineDimExpr>(index);
  return loop ? std::optional(std::pair(loop.getPosition(), factor))
              : std::nullopt;
}

/// An index such as `d1 * 2 + d4` slides a window. The loop that runs over the
/// later operand, which is the destination, counts its places.
void tieSlidingIndex(SizeTies &ties, OpDimension input, AffineExpr index,
                     const Loops &loops) {
  auto sum = dyn_cast<AffineBinaryOpExpr>(index);
  if (!sum || sum.getKind() != AffineExprKind::Add)
    return;
  auto place = scaledLoop(sum.getLHS());
  auto tap = scaledLoop(sum.getRHS());
  if (!place || !tap || std::max(place->first, tap->first) >= loops.size() ||
      loops[place->first].empty() || loops[tap->first].empty())
    return;
  if (loops[place->first].back().value < loops[tap->first].back().value)
    std::swap(place, tap);
  OpDimension kernel = loops[tap->first].front();
  ties.add(WindowTie{.input = input,
                     .output = loops[place->first].back(),
                     .kernel = ties.shapeOf(kernel.value),
                     .kernelEntry = static_cast<size_t>(kernel.axis),
                     .stride = place->second,
                     .dilation = tap->second});
}

/// Dimensions that one loop of the op runs over have one size.
void tieLoops(SizeTies &ties, ArrayRef<AffineMap> maps) {
  Loops loops;
  for (auto [operand, map] : llvm::enumerate(maps))
    for (auto [axis, index] : llvm::enumerate(map.getResults()))
      if (auto loop = dyn_cast<AffineDimExpr>(index)) {
        loops.resize(std::max<size_t>(loops.size(), map.getNumDims()));
        loops[loop.getPosition()].push_back(
            {static_cast<unsigned>(operand), static_cast<int64_t>(axis)});
      }
  for (ArrayRef<OpDimension> group : loops)
    ties.same(group);
  for (auto [operand, map] : llvm::enumerate(maps))
    for (auto [axis, index] : llvm::enumerate(map.getResults())) {
      OpDimension dimension{static_cast<unsigned>(operand),
                            static_cast<int64_t>(axis)};
      if (isa<AffineConstantExpr>(index))
        ties.unvisited.push_back(dimension);
      tieSlidingIndex(ties, dimension, index, loops);
    }
}

} // namespace

SizeTies findTies(const OpContext &ctx) {
  SizeTies ties(ctx);
  Operation *op = ctx.op();
  const OpModel &model = ctx.model();
  if (auto filler = dyn_cast<DestinationStyleOpInterface>(op))
    for (auto [init, result] :
         llvm::zip(filler.getDpsInitsMutable(), op->getResults()))
      ties.sameShape(
          {init.getOperandNumber(), ties.result(result.getResultNumber())});
  if (auto mapped = dyn_cast<IndexingMapOpInterface>(op);
      mapped &&
      llvm::none_of(op->getOperandTypes(), llvm::IsaPred<VectorType>)) {
    tieLoops(ties, mapped.getIndexingMapsArray());
    return ties;
  }
  tieByKind(ties);
  if (model.ties)
    model.ties(ties);
  if (model.kind == OpKind::ImplicitBroadcast || !ties.groups.empty())
    return ties;
  auto operands = llvm::to_vector(llvm::seq(op->getNumOperands()));
  if (model.shape == shapeOfFirstOperand) {
    ties.sameShape({0, ties.result()});
  } else if (model.shape == shapeOfMatchingOperand) {
    for (unsigned operand : operands)
      ties.sameShape({operand, ties.result(operand)});
  } else if (hasOneShape(op) || model.has(OpTraits::RunsOverOneShape)) {
    ties.sameShape(
        llvm::to_vector(llvm::seq(ties.result(op->getNumResults()))));
  } else if (op->hasTrait<OpTrait::SameOperandsShape>()) {
    ties.sameShape(operands);
  }
  return ties;
}

} // namespace mlird
