#include "checks/fixes/refine/Relations.h"

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/fixes/Refinement.h"
#include "checks/fixes/refine/CountingTables.h"
#include "checks/fixes/refine/DroppedBatch.h"
#include "checks/fixes/refine/IndexingMaps.h"
#include "checks/fixes/refine/Lookups.h"
#include "checks/fixes/refine/Pads.h"
#include "checks/fixes/refine/Regrouping.h"
#include "checks/fixes/refine/Rounds.h"
#include "checks/fixes/refine/Slices.h"
#include "checks/fixes/refine/Windows.h"
#include "checks/flow/ControlFlow.h"
#include "checks/flow/Ties.h"
#include "checks/ops/Views.h"

#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mlird {

namespace {

constexpr StringLiteral unknownEffect =
    "mlird does not know how this op's result follows from its operands, which "
    "change";

/// Whether an exporter would have broadcast an operand of size 1, had the other
/// operands been larger.
bool leavesOutBroadcasts(const SizeTies &ties) {
  const OpModel &model = ties.context().model();
  return !stablehlo::mnemonicOf(model.name).empty() &&
         (ties.isElementWise || model.kind == OpKind::Concat);
}

class Relater {
public:
  Relater(Model &model, StepId id)
      : model(model), graph(model.graph), id(id), step(model.steps[id]),
        ctx(*step.piece) {}

  void run();

private:
  ArrayRef<SizeId> sizesOf(const NumberList &list) const {
    return model.sizesOf(step, list);
  }
  const Node &operand(unsigned index) const {
    return model.nodes[step.values[index]];
  }
  bool canTakeOtherSizes(unsigned index) const {
    return operand(index).isStretchable || operand(index).isGenerated;
  }

  ArrayRef<NodeId> inputs() const;
  void describeResults();
  void markGenerated();
  void markGenerated(const LoopView &loop);
  void keepWeights(const SizeTies &ties);
  void follow(SizeId from, SizeId to, bool isStretchable = false);
  void stretch(SizeId from, SizeId to);
  void compute(SizeId from, SizeId to, std::function<Number(Number)> formula);
  void addTies(const SizeTies &ties);
  void addRegrouping(ArrayRef<SizeId> source, ArrayRef<SizeId> result);
  void addByKind();
  void addConcat(const ConcatView &view);
  void addTile(const TileView &view);
  void addBroadcast(const BroadcastView &view);
  void addImplicitBroadcast(const ImplicitBroadcastView &view);
  void guess();

  Model &model;
  SizeGraph &graph;
  StepId id;
  const Step &step;
  OpContext ctx;
};

void Relater::run() {
  if (step.callee || step.passesTuple)
    return;
  if (!ctx.op())
    return guess();
  describeResults();
  relateRounds(model, id, ctx);
  if (std::optional<LoopView> loop = viewLoop(ctx))
    markGenerated(*loop);
  if (ctx.model().control != Control::None ||
      llvm::all_of(step.values, [&](NodeId node) {
        return model.nodes[node].sizes.empty();
      }))
    return;
  if (relateLookup(model, id, ctx))
    return;
  SizeTies ties = findTies(ctx);
  bool isDescribed = !ties.groups.empty() || !ties.windows.empty() ||
                     !ties.parts.empty() || ctx.model().axisEffect ||
                     ctx.model().kind != OpKind::Other || ctx.model().isListed;
  if (!ties.groups.empty() && ties.windows.empty() && ties.parts.empty() &&
      ctx.model().kind != OpKind::Concat)
    markGenerated();
  for (auto [from, to] : untieUnitIndices(model, step, ties))
    follow(from, to);
  addTies(ties);
  keepWeights(ties);
  addByKind();
  if (!isDescribed)
    guess();
}

/// The operands, without the destinations of a linalg op.
ArrayRef<NodeId> Relater::inputs() const {
  auto filler = llvm::dyn_cast<mlir::DestinationStyleOpInterface>(ctx.op());
  return filler && ctx.model().kind != OpKind::Slice
             ? step.operands().take_front(filler.getNumDpsInputs())
             : step.operands();
}

void Relater::describeResults() {
  OpKind kind = ctx.model().kind;
  bool isSplat = kind == OpKind::Constant && splatValueOf(*step.piece);
  bool makes = kind == OpKind::Broadcast || kind == OpKind::Allocation ||
               ctx.model().elements == ElementRule::Iota;
  auto isScalar = [&](NodeId node) { return model.nodes[node].sizes.empty(); };
  for (NodeId result : step.results()) {
    Node &node = model.nodes[result];
    node.isStretchable = makes || isSplat;
    node.isWeight = kind == OpKind::Constant ||
                    (!makes && kind != OpKind::Slice && kind != OpKind::Tile &&
                     ctx.model().control == Control::None &&
                     !llvm::all_of(inputs(), isScalar) &&
                     llvm::all_of(inputs(), [&](NodeId given) {
                       return model.nodes[given].isWeight;
                     }));
    if (kind == OpKind::Constant && !isSplat &&
        !relateCountingTable(model, id, ctx))
      model.keep(result, id);
  }
  if (makes || isSplat)
    markGenerated();
}

/// For an op whose result can take any sizes that its operands can.
void Relater::markGenerated() {
  if (llvm::all_of(step.operands(), [&](NodeId node) {
        return model.nodes[node].sizes.empty() || model.nodes[node].isGenerated;
      }))
    for (NodeId result : step.results())
      model.nodes[result].isGenerated = true;
}

void Relater::markGenerated(const LoopView &loop) {
  auto copyTo = [&](size_t index, std::optional<NodeId> node) {
    ArrayRef<NodeId> starts =
        step.operands().take_back(loop.start.arguments.size());
    if (node && index < starts.size())
      model.nodes[*node].isGenerated = model.nodes[starts[index]].isGenerated;
  };
  for (auto [index, result] : llvm::enumerate(step.results()))
    copyTo(index, result);
  for (auto [index, argument] :
       llvm::enumerate(loop.proceed.value_or(loop.start).arguments))
    copyTo(index, model.nodeOf(step, argument));
}

/// What a product sums over is learnt, even if the file holds a splat for it.
void Relater::keepWeights(const SizeTies &ties) {
  if (llvm::none_of(ties.groups, [&](ArrayRef<OpDimension> group) {
        return group.back().value < inputs().size();
      }))
    return;
  for (NodeId node : inputs())
    if (model.nodes[node].isWeight)
      model.keep(node, id);
}

/// Of two sizes of 1, `to` grows with `from`. `from` grows with `to` only if it
/// is stretchable, since it may as well stay 1 and be broadcast.
void Relater::follow(SizeId from, SizeId to, bool isStretchable) {
  graph.relate(from, to, [=, &graph = graph, id = id](Direction direction) {
    if (direction == Direction::Forward)
      graph.require(to, graph.after(from), id);
    else if (isStretchable && !graph.isDecided(from))
      graph.require(from, graph.after(to), id);
  });
}

/// For a dimension that may be broadcast.
void Relater::stretch(SizeId from, SizeId to) {
  if (!graph.before(from) || graph.before(from) != graph.before(to))
    return;
  if (graph.before(from) == 1)
    follow(from, to);
  else
    graph.tie(from, to, id);
}

void Relater::compute(SizeId from, SizeId to,
                      std::function<Number(Number)> formula) {
  graph.relate(
      from, {},
      [=, formula = std::move(formula), &graph = graph, id = id](Direction) {
        graph.require(to, formula(graph.after(from)), id);
      });
}

void Relater::addTies(const SizeTies &ties) {
  bool mayBroadcast = leavesOutBroadcasts(ties);
  for (ArrayRef<OpDimension> group : ties.groups) {
    std::optional<SizeId> first = model.sizeOf(step, group.front());
    std::optional<SizeId> last = model.sizeOf(step, group.back());
    bool isUnit = mayBroadcast && group.size() > 2 && last &&
                  graph.before(*last) == 1 && ties.isResult(group.back().value);
    for (OpDimension member : group) {
      std::optional<SizeId> size = model.sizeOf(step, member);
      if (size && isUnit && !ties.isResult(member.value))
        follow(*size, *last, canTakeOtherSizes(member.value));
      else if (size && first && !isUnit)
        graph.tie(*first, *size, id);
    }
  }
  for (const WindowTie &window : ties.windows)
    relateWindow(model, id, window);
  for (const PartTie &part : ties.parts)
    relatePart(model, id, part);
  for (OpDimension dimension : ties.unvisited)
    if (std::optional<SizeId> size = model.sizeOf(step, dimension))
      compute(*size, *size,
              [written = graph.before(*size)](Number) { return written; });
}

void Relater::addRegrouping(ArrayRef<SizeId> source, ArrayRef<SizeId> result) {
  auto written = [&](ArrayRef<SizeId> sizes) {
    return llvm::map_to_vector(sizes,
                               [&](SizeId size) { return graph.before(size); });
  };
  auto from = written(source);
  auto to = written(result);
  if (llvm::count(from, std::nullopt) == 1 &&
      llvm::count(to, std::nullopt) == 1 &&
      knownProduct(from) == knownProduct(to))
    graph.tie(source[llvm::find(from, std::nullopt) - from.begin()],
              result[llvm::find(to, std::nullopt) - to.begin()], id);
  bool isWeight = operand(0).isWeight && !operand(0).isStretchable;
  graph.relate(source, isWeight ? ArrayRef<SizeId>() : result,
               [source = SmallVector<SizeId, 4>(source),
                result = SmallVector<SizeId, 4>(result), &model = model,
                id = id](Direction direction) {
                 bool isForward = direction == Direction::Forward;
                 if (regroup(model.graph, isForward ? source : result,
                             isForward ? result : source, direction, id))
                   model.doubt(id, "this splits a size that changes, and the "
                                   "outermost part is taken to change with it");
               });
}

void Relater::addConcat(const ConcatView &view) {
  SmallVector<SizeId> parts;
  std::optional<SizeId> filler;
  for (const NumberList &list : view.operands) {
    if (!isIndex(view.axis[0], sizesOf(list).size()))
      return;
    parts.push_back(sizesOf(list)[*view.axis[0]]);
    if (list.origin() == NumberList::Origin::OperandType &&
        canTakeOtherSizes(list.position()) &&
        (!filler || graph.before(parts.back()) > graph.before(*filler)))
      filler = parts.back();
  }
  if (!isIndex(view.axis[0], sizesOf(view.result).size()))
    return;
  SizeId whole = sizesOf(view.result)[*view.axis[0]];
  graph.relate(parts, whole, [=, &graph = graph, id = id](Direction direction) {
    Checked total = 0;
    for (SizeId part : parts)
      total = total + graph.after(part);
    // Zeros that fill a sequence up take what is left.
    if (filler && !graph.isDecided(*filler) && graph.isDecided(whole)) {
      if (Number rest =
              Checked(graph.after(whole)) - total + graph.after(*filler);
          rest > 0)
        return graph.require(*filler, rest, id);
    }
    if (direction == Direction::Forward)
      graph.require(whole, total, id);
  });
}

void Relater::addTile(const TileView &view) {
  for (auto [from, to, multiple] : llvm::zip(
           sizesOf(view.source), sizesOf(view.result), view.multiples.values()))
    if (multiple > 0)
      compute(from, to, [multiple = multiple](Number size) {
        return Checked(size) * multiple;
      });
}

void Relater::addBroadcast(const BroadcastView &view) {
  ArrayRef<SizeId> result = sizesOf(view.result);
  if (!view.stretches())
    return;
  Numbers places = view.places(result.size()).value_or(Numbers());
  bool restoresBatch = relateRestoredBatch(model, id, ctx, view);
  for (auto [size, place] : llvm::drop_begin(
           llvm::zip(sizesOf(view.source), places), restoresBatch ? 1 : 0))
    stretch(size, result[*place]);
}

void Relater::addImplicitBroadcast(const ImplicitBroadcastView &view) {
  ArrayRef<SizeId> result = sizesOf(view.result);
  for (const NumberList &list : view.operands)
    for (auto [place, size] : llvm::enumerate(result))
      if (std::optional<size_t> axis =
              list.size() <= result.size()
                  ? view.dimensionAt(list, place, result.size())
                  : std::nullopt;
          axis && *axis < sizesOf(list).size())
        stretch(sizesOf(list)[*axis], size);
}

void Relater::addByKind() {
  if (std::optional<ReshapeView> reshape = viewReshape(ctx)) {
    addRegrouping(sizesOf(reshape->source), sizesOf(reshape->result));
  } else if (std::optional<ReassociationView> groups = viewReassociation(ctx)) {
    ArrayRef<SizeId> expanded = sizesOf(groups->expanded());
    for (auto [group, whole] :
         llvm::zip(groups->groups, sizesOf(groups->collapsed()))) {
      SmallVector<SizeId> parts;
      for (Number axis : group)
        if (isIndex(axis, expanded.size()))
          parts.push_back(expanded[*axis]);
      if (parts.size() == 1)
        graph.tie(whole, parts.front(), id);
      else if (groups->expands)
        addRegrouping(whole, parts);
      else
        addRegrouping(parts, whole);
    }
  } else if (std::optional<SliceView> slice = viewSlice(ctx)) {
    relateSlice(model, id, *slice);
  } else if (std::optional<ConcatView> concat = viewConcat(ctx)) {
    addConcat(*concat);
  } else if (std::optional<PadView> pad = viewPad(ctx)) {
    relatePad(model, id, *pad);
  } else if (std::optional<TileView> tile = viewTile(ctx)) {
    addTile(*tile);
  } else if (std::optional<BroadcastView> broadcast = viewBroadcast(ctx)) {
    addBroadcast(*broadcast);
  } else if (auto implicit = viewImplicitBroadcast(ctx)) {
    addImplicitBroadcast(*implicit);
  } else if (std::optional<ResizeView> resize = viewResize(ctx)) {
    for (unsigned which : {0, 1})
      if (sizesOf(resize->source).size() == 4 &&
          sizesOf(resize->result).size() == 4)
        compute(sizesOf(resize->source)[which + 1],
                sizesOf(resize->result)[which + 1],
                [axis = resize->axis(which)](Number size) mutable {
                  axis.input = size;
                  return axis.computedOutput();
                });
  } else if (llvm::is_contained({OpKind::Pack, OpKind::Unpack,
                                 OpKind::Reinterpret, OpKind::ByteView},
                                ctx.model().kind)) {
    model.doubtIfChanged(operand(0).sizes, id, unknownEffect);
  }
}

/// Of an op that nothing describes, a result is taken to keep the shape of the
/// first operand that has it.
void Relater::guess() {
  for (NodeId result : step.results()) {
    std::optional<Numbers> shape = mlird::sizesOf(model.nodes[result].type);
    const NodeId *twin = llvm::find_if(step.operands(), [&](NodeId node) {
      return mlird::sizesOf(model.nodes[node].type) == shape;
    });
    if (shape && twin != step.operands().end())
      for (auto [from, to] :
           llvm::zip(model.nodes[*twin].sizes, model.nodes[result].sizes))
        graph.tieIfFree(from, to, id);
    if (model.nodes[result].sizes.empty() &&
        model.nodes[result].members.empty())
      continue;
    for (NodeId node : step.operands())
      graph.relate(model.nodes[node].sizes, {},
                   [&model = model, id = id](Direction) {
                     model.doubt(id, unknownEffect);
                   });
  }
}

void restateTile(const Restatement &op, const TileView &view) {
  Numbers multiples;
  for (auto [from, to] : llvm::zip(op.model.sizesOf(op.step(), view.source),
                                   op.model.sizesOf(op.step(), view.result)))
    multiples.push_back(
        divideExactly(op.model.graph.after(to), op.model.graph.after(from)));
  op.set(view.multiples, multiples);
}

} // namespace

void relate(Model &model, StepId id) { Relater(model, id).run(); }

void restate(const Restatement &op) {
  const OpContext &ctx = op.ctx;
  const OpModel &row = ctx.model();
  const Step &step = op.step();
  auto sizesOfResult = [&] {
    return llvm::to_vector_of<std::optional<SizeId>>(
        op.model.sizesOf(step, step.operandCount));
  };
  if (std::optional<SliceView> slice = viewSlice(ctx)) {
    restateSlice(op, *slice);
  } else if (std::optional<PadView> pad = viewPad(ctx)) {
    restatePad(op, *pad);
  } else if (std::optional<TileView> tile = viewTile(ctx)) {
    restateTile(op, *tile);
  } else if (row.kind == OpKind::Allocation) {
    if (!step.results().empty())
      if (std::optional<Numbers> sizes = op.model.sizesAfter(step.results()[0]))
        dropSizeOperands(ctx, *sizes, op.edits);
  } else if (row.kind == OpKind::Constant) {
    restateCountingTable(op);
  } else if (row.kind != OpKind::Other || row.elements == ElementRule::Iota) {
    op.setSizes(readList(ctx, row.sizes), sizesOfResult());
    restateRestoredBatch(op);
  } else if (llvm::isa<mlir::IndexingMapOpInterface>(ctx.op())) {
    restateUnitIndices(op);
  } else if (row.ties) {
    SizeTies ties = findTies(ctx);
    restateWindows(op, ties.windows);
    restateParts(op, ties.parts);
  }
}

std::optional<Numbers> sizesTaken(const Model &model, const Step &step,
                                  unsigned operand) {
  std::optional<Numbers> sizes = model.sizesAfter(step.values[operand]);
  if (!sizes || !llvm::is_contained(*sizes, 1) || !step.piece->op() ||
      step.results().size() != 1 || step.callee ||
      !model.changes(step.results().front()))
    return sizes;
  OpContext ctx(*step.piece);
  if (stablehlo::mnemonicOf(ctx.model().name).empty())
    return sizes;
  SizeTies ties = findTies(ctx);
  for (ArrayRef<OpDimension> group : ties.groups)
    for (OpDimension member : group)
      if (std::optional<SizeId> result = model.sizeOf(step, group.back());
          result && member.value == operand && leavesOutBroadcasts(ties) &&
          entryOf(ties.shapeOf(operand), member.axis) == 1 &&
          isIndex(member.axis, sizes->size()))
        (*sizes)[member.axis] = model.graph.after(*result);
  return sizes;
}

} // namespace mlird
