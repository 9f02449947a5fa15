#include "checks/fixes/refine/Layouts.h"

#include "checks/dialects/Rows.h"
#include "checks/fixes/refine/Slices.h"
#include "checks/ops/Views.h"

#include "mlir/IR/BuiltinTypes.h"

namespace mlird {

using namespace mlir;

namespace {

struct Layout {
  Numbers strides;
  Number offset;
};

std::optional<Layout> layoutOf(Type type) {
  auto memref = dyn_cast_if_present<MemRefType>(type);
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (!memref || failed(memref.getStridesAndOffset(strides, offset)))
    return std::nullopt;
  auto known = [](int64_t value) {
    return ShapedType::isDynamic(value) ? Number() : value;
  };
  return Layout{Numbers(llvm::map_range(strides, known)), known(offset)};
}

bool hasWrittenLayout(const Node &node) {
  auto memref = dyn_cast_if_present<MemRefType>(node.type);
  return memref && !memref.getLayout().isIdentity();
}

/// The strides of dimensions that lie one within the other without gaps.
Numbers contiguousStrides(ArrayRef<Number> sizes, Number innermost) {
  Numbers strides;
  for (size_t axis = 0; axis < sizes.size(); ++axis)
    strides.push_back(Checked(innermost) * product(sizes.drop_front(axis + 1)));
  return strides;
}

Layout sliceLayout(const Model &model, const Step &step, const SliceView &view,
                   Layout layout) {
  for (auto [axis, stride] : llvm::enumerate(layout.strides)) {
    if (Number start = startAfter(model, step, view, axis); start != 0)
      layout.offset = Checked(start) * stride + layout.offset;
    stride = Checked(stride) * view.strideOf(axis);
  }
  return {view.keep(layout.strides), layout.offset};
}

Layout regroupLayout(const Model &model, const Step &step,
                     const ReassociationView &view, const Layout &source) {
  Numbers expanded = model
                         .sizesAfter(view.expands ? step.results().front()
                                                  : step.values.front())
                         .value_or(Numbers());
  Layout layout{{}, source.offset};
  for (auto [index, group] : llvm::enumerate(view.groups)) {
    Numbers sizes = permute(expanded, group);
    if (view.expands) {
      layout.strides.append(contiguousStrides(sizes, source.strides[index]));
      continue;
    }
    // The stride of a size of 1 means nothing.
    while (sizes.size() > 1 && sizes.back() == 1)
      sizes.pop_back();
    layout.strides.push_back(source.strides[*group[sizes.size() - 1]]);
  }
  return layout;
}

/// The layout of a view of the op's first operand.
std::optional<Layout> inferLayout(const Model &model, const Step &step) {
  OpContext ctx(*step.piece);
  NodeId viewed = step.values.front();
  std::optional<Layout> source =
      ctx.op() ? layoutOf(model.typeAfter(viewed, model.nodes[viewed].type))
               : std::nullopt;
  if (!source)
    return std::nullopt;
  if (std::optional<SliceView> slice = viewSlice(ctx))
    return sliceLayout(model, step, *slice, *source);
  if (std::optional<ReassociationView> groups = viewReassociation(ctx))
    return regroupLayout(model, step, *groups, *source);
  if (std::optional<TransposeView> transpose = viewTranspose(ctx))
    return Layout{permute(source->strides, transpose->permutation.values()),
                  source->offset};
  return ctx.model().shape == shapeOfFirstOperand ? source : std::nullopt;
}

void setLayout(Model &model, NodeId node, const Layout &layout) {
  auto written = dyn_cast<StridedLayoutAttr>(
      cast<MemRefType>(model.nodes[node].type).getLayout());
  if (!written || written.getStrides().size() != layout.strides.size())
    return;
  auto update = [](int64_t old, Number value) {
    return ShapedType::isDynamic(old) ? old : value.value_or(old);
  };
  SmallVector<int64_t> strides;
  for (auto [old, value] : llvm::zip(written.getStrides(), layout.strides))
    strides.push_back(update(old, value));
  auto changed = StridedLayoutAttr::get(
      written.getContext(), update(written.getOffset(), layout.offset),
      strides);
  if (changed != written)
    model.layouts[node] = changed;
}

/// An argument without gaps stays so. Only the caller knows the strides of any
/// other.
void followArgument(Model &model, NodeId node) {
  Type type = model.nodes[node].type;
  Numbers before = *sizesOf(type);
  Numbers after = *model.sizesAfter(node);
  std::optional<Layout> layout = layoutOf(type);
  if (layout && isa<StridedLayoutAttr>(cast<MemRefType>(type).getLayout()) &&
      compatible(layout->strides, contiguousStrides(before, 1)))
    setLayout(model, node, {contiguousStrides(after, 1), layout->offset});
  else
    model.doubt(0, "an argument whose sizes change keeps its layout, which may "
                   "no longer suit them");
}

} // namespace

void followLayouts(Model &model) {
  for (NodeId node : model.steps.front().values)
    if (hasWrittenLayout(model.nodes[node]) && model.changes(node))
      followArgument(model, node);
  for (const Step &step : model.steps)
    if (step.operandCount > 0 && step.results().size() == 1 && !step.callee &&
        hasWrittenLayout(model.nodes[step.results().front()]))
      if (std::optional<Layout> layout = inferLayout(model, step))
        setLayout(model, step.results().front(), *layout);
}

} // namespace mlird
