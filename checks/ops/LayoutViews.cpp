#include "checks/ops/LayoutViews.h"

#include "checks/ops/ValueLists.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {

namespace {

/// Which of `sizes` a rank-reducing slice keeps, to have the rank of `window`.
std::optional<SmallVector<size_t, 4>> keptDimensions(const NumberList &sizes,
                                                     const NumberList &window) {
  if (!sizes.known() || !window.known() || window.size() >= sizes.size())
    return std::nullopt;
  SmallVector<size_t, 4> kept;
  size_t spare = sizes.size() - window.size();
  for (size_t i = 0; i < sizes.size(); ++i) {
    if (spare > 0 && sizes[i] == 1 && entryOf(window, kept.size()) != 1)
      --spare;
    else
      kept.push_back(i);
  }
  return kept;
}

bool isScalable(Type type) {
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.isScalable();
}

bool hasScalableVectors(Operation *op) {
  return llvm::any_of(op->getOperandTypes(), isScalable) ||
         llvm::any_of(op->getResultTypes(), isScalable);
}

SmallVector<NumberList, 2> joinedShapes(const OpContext &ctx,
                                        ListReader &lists) {
  SmallVector<NumberList, 2> shapes;
  if (!ctx.model().has(OpTraits::JoinsList))
    for (unsigned i = 0; i < ctx.op()->getNumOperands(); ++i)
      shapes.push_back(lists.read(operandShape(i)));
  else if (std::optional<OpContext> items = findListOf(ctx, 0))
    for (unsigned i = 0; i < items->op()->getNumOperands(); ++i)
      shapes.push_back(NumberList::ofItemShape(ctx, 0, i));
  if (!ctx.model().has(OpTraits::SkipsEmptyVectors))
    return shapes;

  // An operand that may have shape [0] is skipped when the others have a higher
  // rank. Among vectors it needs no skipping, since it adds nothing.
  bool onlyVectors = llvm::all_of(
      shapes, [](const NumberList &shape) { return shape.length() == 1; });
  auto mayBeEmptyVector = [](const NumberList &shape) {
    return shape.length() == 1 && !conflict(shape[0], 0);
  };
  if (!onlyVectors)
    llvm::erase_if(shapes, mayBeEmptyVector);
  else if (llvm::all_of(shapes,
                        [](const NumberList &shape) { return shape[0] == 0; }))
    shapes.clear();
  return shapes;
}

/// Makes each -1 of the target stand for the size that lies at its place.
void copyKeptSizes(BroadcastView &view) {
  size_t length = view.target.size();
  for (size_t i = 0; i < length; ++i)
    if (view.target[i] == -1 &&
        (!view.source.known() || i + view.source.size() >= length))
      view.target.copyEntry(i, view.source, i + view.source.size() - length);
}

} // namespace

Number countSteps(Number start, Number limit, Number stride) {
  Number span = Checked(limit) - start;
  if (!span || *span < 0 || (stride && *stride < 1))
    return std::nullopt;
  if (*span <= 1)
    return span;
  return (Checked(span) - 1) / stride + 1;
}

Number SliceView::strideOf(size_t dimension) const {
  return stride.exists() ? entryOf(stride, dimension) : 1;
}

Numbers SliceView::keep(ArrayRef<Number> sizes) const {
  if (!kept)
    return Numbers(sizes);
  Numbers remaining;
  for (size_t dimension : *kept)
    if (dimension < sizes.size())
      remaining.push_back(sizes[dimension]);
  return remaining;
}

std::optional<SliceView> viewSlice(const OpContext &ctx, Knowledge knowledge) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::Slice || hasScalableVectors(ctx.op()))
    return std::nullopt;
  ListReader lists(ctx, knowledge);
  SliceView view{
      .source = lists.read(model.source),
      .start = lists.read(model.start),
      .limit = lists.read(model.limit),
      .size = lists.read(model.sizes),
      .stride = lists.read(model.stride),
      .window = lists.read(model.inserted ? model.inserted : model.result),
      .updated = model.inserted ? lists.read(model.result) : NumberList(),
      .allowsEmpty = !model.has(OpTraits::ForbidsZeroSize),
      .allowsInferred = model.has(OpTraits::InfersMinusOne),
      .clampsStart = model.has(OpTraits::ClampsStart),
      .allowsShortLists = model.has(OpTraits::AllowsShortLists)};
  if (!lists.foundAll())
    return std::nullopt;
  if (model.has(OpTraits::MayDropUnitSizes))
    view.kept = keptDimensions(NumberList(view.size).withoutFacts(),
                               NumberList(view.window).withoutFacts());
  return view;
}

Number PadView::interiorOf(size_t dimension) const {
  return interior.exists() ? entryOf(interior, dimension) : 0;
}

Size PadView::pad(size_t dimension, Size size) const {
  Size between = size == 0 || size == 1 || interiorOf(dimension) == 0
                     ? Size(0)
                     : (size - 1) * interiorOf(dimension);
  return between + size + low.sizeAt(lowEntry(dimension)) +
         high.sizeAt(highEntry(dimension));
}

std::optional<PadView> viewPad(const OpContext &ctx, Knowledge knowledge) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::Pad)
    return std::nullopt;
  ListReader lists(ctx, knowledge);
  PadView view{.source = lists.read(model.source),
               .low = lists.read(model.low),
               .high = lists.read(model.high),
               .interior = lists.read(model.interior),
               .result = lists.read(model.result),
               .paired = model.has(OpTraits::PairsPadding),
               .allowsCropping = !model.has(OpTraits::ForbidsNegativePadding)};
  return lists.foundAll() ? std::optional(std::move(view)) : std::nullopt;
}

std::optional<TileView> viewTile(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::Tile)
    return std::nullopt;
  ListReader lists(ctx);
  TileView view{lists.read(model.source), lists.read(model.sizes),
                lists.read(model.result)};
  return lists.foundAll() ? std::optional(std::move(view)) : std::nullopt;
}

std::optional<ConcatView> viewConcat(const OpContext &ctx,
                                     Knowledge knowledge) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::Concat)
    return std::nullopt;
  ListReader lists(ctx, knowledge);
  ConcatView view{.operands = joinedShapes(ctx, lists),
                  .result = lists.read(model.result)};
  const auto *ranked =
      llvm::find_if(view.operands, std::mem_fn(&NumberList::known));
  view.axis = lists.readAxes(
      model.axes,
      (ranked == view.operands.end() ? view.result : *ranked).length());
  if (!lists.foundAll() || view.operands.empty() || view.axis.size() != 1 ||
      !view.axis.complete())
    return std::nullopt;
  return view;
}

std::optional<Numbers> BroadcastView::places(size_t rank) const {
  if (!source.known() || source.size() > rank)
    return std::nullopt;
  Numbers found;
  if (placement == Placement::Mapped) {
    found = dimensions.values();
  } else {
    for (size_t place = 0; place < rank; ++place)
      if (placement == Placement::Added
              ? !llvm::is_contained(dimensions.values(), Number(place))
              : place + source.size() >= rank)
        found.push_back(place);
  }
  auto isOwnPlace = [&](Number place) {
    return isIndex(place, rank) && llvm::count(found, place) == 1;
  };
  if (found.size() != source.size() || !llvm::all_of(found, isOwnPlace))
    return std::nullopt;
  return found;
}

std::optional<BroadcastView> viewBroadcast(const OpContext &ctx,
                                           Knowledge knowledge) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::Broadcast || hasScalableVectors(ctx.op()))
    return std::nullopt;
  ListReader lists(ctx, knowledge);
  BroadcastView view{lists.read(model.source), lists.read(model.axes),
                     lists.read(model.sizes), lists.read(model.result),
                     model.placement};
  if (model.has(OpTraits::CopiesMinusOne) &&
      view.placement == Placement::Trailing)
    copyKeptSizes(view);
  return lists.foundAll() ? std::optional(std::move(view)) : std::nullopt;
}

std::optional<size_t> ImplicitBroadcastView::rank() const {
  size_t highest = 0;
  for (const NumberList &operand : operands) {
    if (!operand.known())
      return std::nullopt;
    highest = std::max(highest, operand.size());
  }
  return highest;
}

std::optional<size_t>
ImplicitBroadcastView::dimensionAt(const NumberList &operand, size_t place,
                                   size_t rank) const {
  if (operand.size() < rank && !dimensions.empty()) {
    const auto *entry = llvm::find(dimensions.values(), Number(place));
    size_t dimension = entry - dimensions.values().begin();
    if (dimension >= std::min(operand.size(), dimensions.size()))
      return std::nullopt;
    return dimension;
  }
  if (place + operand.size() < rank)
    return std::nullopt;
  return place + operand.size() - rank;
}

std::optional<ImplicitBroadcastView>
viewImplicitBroadcast(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::ImplicitBroadcast)
    return std::nullopt;
  ListReader lists(ctx);
  ImplicitBroadcastView view{.dimensions = lists.read(model.axes),
                             .result = lists.read(model.result)};
  for (unsigned i = 0; i < model.broadcastOperands; ++i)
    view.operands.push_back(lists.read(operandShape(i)));
  return lists.foundAll() ? std::optional(std::move(view)) : std::nullopt;
}

} // namespace mlird
