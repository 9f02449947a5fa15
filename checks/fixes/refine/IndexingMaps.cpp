#include "checks/fixes/refine/IndexingMaps.h"

#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "llvm/Support/ScopedPrinter.h"

namespace mlird {

using namespace mlir;

namespace {

/// A dimension of size 1 in an input, and the one in the destination that it
/// goes with.
struct UnitIndex {
  OpDimension input;
  SizeId from = 0;
  SizeId to = 0;
  /// The index of the destination's dimension.
  AffineExpr loop;
};

/// Where each map is written. Empty unless the op lists one for each operand.
SmallVector<Range> findWrittenMaps(const OpContext &ctx) {
  std::optional<AttributeText> list = ctx.text().attribute("indexing_maps");
  SmallVector<Range> maps =
      list ? ctx.text().items(list->value) : SmallVector<Range>();
  if (maps.size() != ctx.op()->getNumOperands() ||
      ctx.statement().bodies.empty())
    maps.clear();
  return maps;
}

/// The axis of the destination that an index runs over. A 0 is aligned with the
/// last dimensions, as in a broadcast.
std::optional<unsigned> findTarget(AffineMap input, unsigned axis,
                                   AffineMap output) {
  AffineExpr index = input.getResult(axis);
  if (isa<AffineDimExpr>(index))
    return output.getResultPosition(index);
  if (index != 0 || input.getNumResults() > output.getNumResults())
    return std::nullopt;
  unsigned target = axis + output.getNumResults() - input.getNumResults();
  auto loop = dyn_cast<AffineDimExpr>(output.getResult(target));
  return loop && !input.isFunctionOfDim(loop.getPosition())
             ? std::optional(target)
             : std::nullopt;
}

SmallVector<UnitIndex> findUnitIndices(const Model &model, const Step &step,
                                       const OpContext &ctx) {
  auto mapped = dyn_cast<IndexingMapOpInterface>(ctx.op());
  auto filler = dyn_cast<DestinationStyleOpInterface>(ctx.op());
  if (!model.growsUnit || !mapped || !filler || filler.getNumDpsInits() == 0 ||
      findWrittenMaps(ctx).empty())
    return {};
  SmallVector<AffineMap> maps = mapped.getIndexingMapsArray();
  unsigned destination = filler.getNumDpsInputs();
  SmallVector<UnitIndex> found;
  for (unsigned operand = 0; operand < destination; ++operand)
    for (unsigned axis = 0; axis < maps[operand].getNumResults(); ++axis) {
      std::optional<unsigned> target =
          findTarget(maps[operand], axis, maps[destination]);
      std::optional<SizeId> from = model.sizeOf(step, {operand, axis});
      std::optional<SizeId> to =
          target ? model.sizeOf(step, {destination, *target}) : std::nullopt;
      if (from && to && model.graph.before(*from) == 1 &&
          model.graph.before(*to) == 1)
        found.push_back({{operand, axis},
                         *from,
                         *to,
                         maps[destination].getResult(*target)});
    }
  return found;
}

} // namespace

SmallVector<std::pair<SizeId, SizeId>>
untieUnitIndices(const Model &model, const Step &step, SizeTies &ties) {
  SmallVector<std::pair<SizeId, SizeId>> pairs;
  for (const UnitIndex &unit : findUnitIndices(model, step, ties.context())) {
    auto isUnit = [&](OpDimension other) {
      return other.value == unit.input.value && other.axis == unit.input.axis;
    };
    llvm::erase_if(ties.unvisited, isUnit);
    for (SmallVectorImpl<OpDimension> &group : ties.groups)
      llvm::erase_if(group, isUnit);
    pairs.emplace_back(unit.from, unit.to);
  }
  return pairs;
}

void restateUnitIndices(const Restatement &op) {
  SmallVector<UnitIndex> units = findUnitIndices(op.model, op.step(), op.ctx);
  if (units.empty())
    return;
  const SizeGraph &graph = op.model.graph;
  MLIRContext *context = op.ctx.op()->getContext();
  SmallVector<AffineMap> maps =
      cast<IndexingMapOpInterface>(op.ctx.op()).getIndexingMapsArray();
  for (auto [operand, map, place] :
       llvm::enumerate(maps, findWrittenMaps(op.ctx))) {
    SmallVector<AffineExpr> indices(map.getResults());
    for (const UnitIndex &unit : units)
      if (unit.input.value == operand && graph.changes(unit.to))
        indices[unit.input.axis] = graph.changes(unit.from)
                                       ? unit.loop
                                       : getAffineConstantExpr(0, context);
    AffineMap changed =
        AffineMap::get(map.getNumDims(), map.getNumSymbols(), indices, context);
    if (changed != map)
      op.edits.push_back({place, llvm::to_string(AffineMapAttr::get(changed))});
  }
}

} // namespace mlird
