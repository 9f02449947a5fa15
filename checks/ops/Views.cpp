#include "checks/ops/Views.h"

#include "checks/ops/ListReader.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/SmallBitVector.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace mlird {

namespace {

/// Whether the op, if it is in destination-passing style, has the destination
/// as its last operand. With more inputs or destinations it has no view.
bool hasOneDestination(const OpContext &ctx) {
  const ListSource &result = ctx.model().result;
  return result.from != ListSource::From::OperandShape ||
         ctx.op()->getNumOperands() == result.operand + 1U;
}

template <typename View>
std::optional<View> ifShaped(const OpContext &ctx, const ListReader &lists,
                             View view) {
  if (!lists.foundAll() || !hasOneDestination(ctx) ||
      !isShaped(view.source.type()) || !isShaped(view.result.type()))
    return std::nullopt;
  return view;
}

StringRef resizeMode(Attribute mode) {
  if (!mode)
    return {};
  std::string spelling;
  llvm::raw_string_ostream(spelling) << mode;
  for (StringRef known : {"NEAREST_NEIGHBOR", "BILINEAR"})
    if (StringRef(spelling).contains(known))
      return known;
  return {};
}

} // namespace

std::optional<ReshapeView> viewReshape(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::Reshape)
    return std::nullopt;
  ListReader lists(ctx);
  ReshapeView view{
      .source = lists.read(model.source),
      .target = lists.read(model.sizes),
      .result = lists.read(model.result),
      .allowsInferred = model.has(OpTraits::InfersMinusOne),
      .allowsEmpty = !model.has(OpTraits::ForbidsZeroSize),
      .copiesZero =
          model.has(OpTraits::CopiesZeroSize) &&
          entryOf(NumberList::ofAttribute(ctx, "allowzero"), 0).value_or(0) ==
              0};
  for (size_t i = 0; view.copiesZero && i < view.target.size(); ++i)
    if (view.target[i] == 0 && (!view.source.known() || i < view.source.size()))
      view.target.copyEntry(i, view.source, i);
  return ifShaped(ctx, lists, std::move(view));
}

std::optional<ReassociationView> viewReassociation(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::Expand && model.kind != OpKind::Collapse)
    return std::nullopt;
  auto groups = ctx.op()->getAttrOfType<ArrayAttr>("reassociation");
  if (!groups)
    return std::nullopt;
  ListReader lists(ctx);
  ReassociationView view{.source = lists.read(model.source),
                         .result = lists.read(model.result),
                         .outputShape = lists.read(model.sizes),
                         .expands = model.kind == OpKind::Expand};
  for (Attribute group : groups) {
    auto members = dyn_cast<ArrayAttr>(group);
    if (!members || !llvm::all_of(members, llvm::IsaPred<IntegerAttr>))
      return std::nullopt;
    Numbers &dimensions = view.groups.emplace_back();
    for (auto member : members.getAsRange<IntegerAttr>())
      dimensions.push_back(member.getValue().trySExtValue());
  }
  return ifShaped(ctx, lists, std::move(view));
}

std::optional<ListText> groupsText(const OpContext &ctx) {
  const StatementText &text = ctx.text();
  Range whole;
  if (std::optional<AttributeText> attribute = text.attribute("reassociation"))
    whole = attribute->value;
  else if (SmallVector<Range> lists = text.lists(); !lists.empty())
    whole = lists.front();
  else
    return std::nullopt;
  return ListText{whole, text.items(whole)};
}

std::optional<TransposeView> viewTranspose(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::Transpose)
    return std::nullopt;
  ListReader lists(ctx);
  TransposeView view{.source = lists.read(model.source),
                     .result = lists.read(model.result),
                     .allowsScalar = !model.has(OpTraits::ForbidsRankZero)};
  Number rank = (view.source.known() ? view.source : view.result).length();
  if (model.lastAxis) {
    // PyTorch lets a scalar be swapped as if it were a vector.
    Number axes = rank == 0 ? 1 : rank;
    view.first = lists.readAxes(model.axes, axes);
    view.last = lists.readAxes(model.lastAxis, axes);
    if (!rank || view.first.size() != 1 || view.last.size() != 1)
      return std::nullopt;
    view.permutation = NumberList::implied(
        ctx, swapping(*rank, view.first[0], view.last[0]), "the swap");
    return ifShaped(ctx, lists, std::move(view));
  }
  view.permutation = lists.read(model.axes);
  if (model.has(OpTraits::WrapsAxes)) {
    Number length = view.permutation.length();
    view.permutation = std::move(view.permutation).wrapped(length);
  }
  if (!view.permutation.exists()) {
    if (!rank || !model.has(OpTraits::ReversesByDefault))
      return std::nullopt;
    Numbers reversed;
    for (int64_t axis = *rank - 1; axis >= 0; --axis)
      reversed.push_back(axis);
    view.permutation = NumberList::implied(ctx, reversed, "the default order");
  }
  return ifShaped(ctx, lists, std::move(view));
}

Numbers swapping(size_t rank, Number first, Number last) {
  Numbers axes(rank);
  if (!isIndex(first, rank) || !isIndex(last, rank))
    return axes;
  for (auto [place, axis] : llvm::enumerate(axes))
    axis = place;
  std::swap(axes[*first], axes[*last]);
  return axes;
}

bool isPermutation(ArrayRef<Number> axes) {
  llvm::SmallBitVector seen(axes.size());
  for (Number axis : axes) {
    if (!axis || *axis < 0 || *axis >= std::ssize(axes) || seen.test(*axis))
      return false;
    seen.set(*axis);
  }
  return true;
}

Numbers permute(ArrayRef<Number> sizes, ArrayRef<Number> axes) {
  Numbers permuted;
  for (Number axis : axes)
    permuted.push_back(axis ? sizes[*axis] : std::nullopt);
  return permuted;
}

Type permute(Type type, ArrayRef<Number> axes) {
  auto shaped = dyn_cast<ShapedType>(type);
  if (!shaped)
    return withSizes(type, permute(sizesOf(type).value_or(Numbers()), axes));
  auto reorder = [&](auto items) {
    return llvm::map_to_vector(
        axes, [&](Number axis) { return items[axis.value_or(0)]; });
  };
  auto shape = reorder(shaped.getShape());
  if (auto vector = dyn_cast<VectorType>(type))
    return VectorType::get(shape, vector.getElementType(),
                           reorder(vector.getScalableDims()));
  return shaped.clone(shape);
}

Number ResizeAxis::span() const {
  return ((Checked(input) - 1) * numerator) - offset + border;
}

Number ResizeAxis::computedOutput() const {
  return Checked(divideExactly(span(), denominator)) + 1;
}

ResizeAxis ResizeView::axis(unsigned which) const {
  auto at = [](const NumberList &list, size_t length, size_t entry) {
    return list.size() == length ? list[entry] : std::nullopt;
  };
  size_t pair = size_t{which} * 2;
  return {at(source, 4, which + 1), at(scale, 4, pair),
          at(scale, 4, pair + 1),   at(offset, 2, which),
          at(border, 2, which),     at(result, 4, which + 1)};
}

std::optional<ResizeView> viewResize(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  if (model.kind != OpKind::Resize)
    return std::nullopt;
  ListReader lists(ctx);
  return ifShaped(ctx, lists,
                  ResizeView{.source = lists.read(model.source),
                             .scale = lists.read(model.scale),
                             .offset = lists.read(model.offset),
                             .border = lists.read(model.border),
                             .result = lists.read(model.result),
                             .mode = resizeMode(ctx.op()->getAttr("mode"))});
}

std::optional<AxisView> viewAxis(const OpContext &ctx) {
  const OpModel &model = ctx.model();
  if (!model.axisEffect || !hasOneDestination(ctx))
    return std::nullopt;
  bool written = model.leavesSizesToRunTime();
  ListReader lists(ctx, written ? Knowledge::Written : Knowledge::Inferred);
  AxisView view{lists.read(model.source), lists.read(model.axes),
                lists.read(model.result), *model.axisEffect};
  if (!lists.foundAll() || !isShaped(view.source.type()) ||
      !view.axes.complete() ||
      (model.has(OpTraits::TakesOneAxis) && view.axes.size() != 1) ||
      (written && (view.source.empty() || !view.result.known())))
    return std::nullopt;
  if (view.effect == AxisEffect::Joins)
    for (unsigned i = 1; i < ctx.op()->getNumOperands() && !view.source.known();
         ++i)
      view.source = NumberList::ofOperandShape(ctx, i);
  return view;
}

} // namespace mlird
