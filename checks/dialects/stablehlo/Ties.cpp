#include "checks/dialects/stablehlo/Ties.h"

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/dialects/stablehlo/Lists.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/ops/SizeTies.h"

#include "mlir/IR/Operation.h"

namespace mlird::stablehlo {

namespace {

using Axes = SmallVector<int64_t>;

/// The op's attributes, or the fields of one of them.
class Fields {
public:
  explicit Fields(const SizeTies &ties) : op(ties.context().op()) {}
  Fields(const SizeTies &ties, StringRef attribute)
      : record(fieldsOf(ties.context().op()->getAttr(attribute))) {}

  Axes list(StringRef name) const {
    return integersOf(get(name)).value_or(Axes());
  }
  int64_t number(StringRef name, int64_t absent = 0) const {
    return integerOf(get(name)).value_or(absent);
  }
  /// An entry of a list of strides or dilations, which may be left out.
  int64_t factor(StringRef name, size_t entry) const {
    Axes factors = list(name);
    return entry < factors.size() ? factors[entry] : 1;
  }

private:
  mlir::Attribute get(StringRef name) const {
    return op ? op->getAttr(name) : record ? record.get(name) : nullptr;
  }

  mlir::Operation *op = nullptr;
  mlir::DictionaryAttr record;
};

Axes joined(Axes first, ArrayRef<int64_t> second) {
  llvm::append_range(first, second);
  return first;
}

Axes allAxesBut(const SizeTies &ties, unsigned value,
                ArrayRef<int64_t> skipped) {
  Axes axes;
  for (int64_t axis = 0; axis < ties.rankOf(value); ++axis)
    if (!llvm::is_contained(skipped, axis))
      axes.push_back(axis);
  return axes;
}

unsigned resultCount(const SizeTies &ties) {
  return ties.context().op()->getNumResults();
}

void tieDot(SizeTies &ties) {
  int64_t last = ties.rankOf(0) - 1;
  ties.same({{0, last}, {1, 0}});
  ties.keepOthers(1, 0, ties.result(), ties.keepOthers(0, last, ties.result()));
}

void tieDotGeneral(SizeTies &ties) {
  Fields fields(ties, "dot_dimension_numbers");
  Axes lhsBatch = fields.list("lhs_batching_dimensions");
  Axes rhsBatch = fields.list("rhs_batching_dimensions");
  Axes lhsSummed = fields.list("lhs_contracting_dimensions");
  Axes rhsSummed = fields.list("rhs_contracting_dimensions");
  int64_t next = 0;
  for (auto [left, right] : llvm::zip(lhsBatch, rhsBatch))
    ties.same({{0, left}, {1, right}, {ties.result(), next++}});
  for (auto [left, right] : llvm::zip(lhsSummed, rhsSummed))
    ties.same({{0, left}, {1, right}});
  next = ties.keepOthers(0, joined(lhsBatch, lhsSummed), ties.result(), next);
  ties.keepOthers(1, joined(rhsBatch, rhsSummed), ties.result(), next);
}

void tieConvolution(SizeTies &ties) {
  const OpContext &ctx = ties.context();
  Fields own(ties);
  Fields layout(ties, "dimension_numbers");
  if (own.number("batch_group_count", 1) == 1)
    ties.same({{0, layout.number("input_batch_dimension")},
               {ties.result(), layout.number("output_batch_dimension")}});
  if (own.number("feature_group_count", 1) == 1)
    ties.same({{0, layout.number("input_feature_dimension")},
               {1, layout.number("kernel_input_feature_dimension")}});
  ties.same({{1, layout.number("kernel_output_feature_dimension")},
             {ties.result(), layout.number("output_feature_dimension")}});
  for (auto [i, axes] :
       llvm::enumerate(llvm::zip(layout.list("input_spatial_dimensions"),
                                 layout.list("kernel_spatial_dimensions"),
                                 layout.list("output_spatial_dimensions"))))
    ties.add(WindowTie{
        .input = {0, std::get<0>(axes)},
        .output = {ties.result(), std::get<2>(axes)},
        .kernel = ties.shapeOf(1),
        .kernelEntry = static_cast<size_t>(std::get<1>(axes)),
        .padding = ties.isResult(2) ? attributeList(ctx, "padding")
                                    : NumberList::ofConstant(ctx, 2, "padding"),
        .paddingEntry = 2 * i,
        .stride = own.factor("window_strides", i),
        .dilation = own.factor("rhs_dilation", i),
        .inputDilation = own.factor("lhs_dilation", i)});
}

void tieWindows(SizeTies &ties, unsigned output) {
  const OpContext &ctx = ties.context();
  Fields own(ties);
  NumberList kernel = attributeList(ctx, "window_dimensions");
  NumberList padding = attributeList(ctx, "padding");
  for (int64_t axis = 0; axis < ties.rankOf(0); ++axis) {
    auto entry = static_cast<size_t>(axis);
    WindowTie window{.input = {0, axis},
                     .output = {output, axis},
                     .kernel = kernel,
                     .kernelEntry = entry,
                     .padding = padding,
                     .paddingEntry = 2 * entry,
                     .stride = own.factor("window_strides", entry),
                     .dilation = own.factor("window_dilations", entry),
                     .inputDilation = own.factor("base_dilations", entry)};
    if (entryOf(kernel, entry) == 1 && window.stride == 1 &&
        window.inputDilation == 1 && window.paddingAt(0) == 0 &&
        window.paddingAt(1) == 0)
      ties.same({window.input, window.output});
    else
      ties.add(std::move(window));
  }
}

void tieResults(SizeTies &ties) {
  ties.sameShape(llvm::to_vector(
      llvm::seq(ties.result(), ties.result(resultCount(ties)))));
}

void tieReduceWindow(SizeTies &ties) {
  tieWindows(ties, ties.result());
  tieResults(ties);
}

void tieSelectAndScatter(SizeTies &ties) { tieWindows(ties, 1); }

void tieReduce(SizeTies &ties) {
  ties.keepOthers(0, Fields(ties).list("dimensions"), ties.result());
  tieResults(ties);
}

/// What a gather and a scatter share. `windows` holds the slices of operand 0
/// at each of `indices`: its `windowAxes` run along a slice.
void tieIndexing(SizeTies &ties, unsigned indices, unsigned windows,
                 ArrayRef<int64_t> windowAxes, ArrayRef<int64_t> collapsed,
                 ArrayRef<int64_t> batch, ArrayRef<int64_t> indicesBatch,
                 int64_t indexAxis, const NumberList &sizes) {
  for (auto [axis, place] : llvm::zip(allAxesBut(ties, indices, indexAxis),
                                      allAxesBut(ties, windows, windowAxes)))
    ties.same({{indices, axis}, {windows, place}});
  for (auto [axis, place] : llvm::zip(batch, indicesBatch))
    ties.same({{0, axis}, {indices, place}});
  for (auto [axis, place] : llvm::zip(
           allAxesBut(ties, 0, joined(Axes(collapsed), batch)), windowAxes))
    ties.add(
        PartTie{{0, axis}, {windows, place}, sizes, static_cast<size_t>(axis)});
}

void tieGather(SizeTies &ties) {
  Fields fields(ties, "dimension_numbers");
  tieIndexing(ties, 1, ties.result(), fields.list("offset_dims"),
              fields.list("collapsed_slice_dims"),
              fields.list("operand_batching_dims"),
              fields.list("start_indices_batching_dims"),
              fields.number("index_vector_dim"),
              ties.isResult(2)
                  ? attributeList(ties.context(), "slice_sizes")
                  : NumberList::ofConstant(ties.context(), 2, "slice_sizes"));
}

void tieScatter(SizeTies &ties) {
  Fields fields(ties, "scatter_dimension_numbers");
  unsigned count = resultCount(ties);
  tieIndexing(ties, count, count + 1, fields.list("update_window_dims"),
              fields.list("inserted_window_dims"),
              fields.list("input_batching_dims"),
              fields.list("scatter_indices_batching_dims"),
              fields.number("index_vector_dim"), {});
  for (unsigned i = 0; i < count; ++i)
    ties.sameShape({0, i, ties.result(i)});
  ties.sameShape(llvm::to_vector(llvm::seq(count + 1, 2 * count + 1)));
}

/// For an op that works along the last dimension.
void tieLeading(SizeTies &ties) {
  for (unsigned i = 0; i < resultCount(ties); ++i)
    ties.keepOthers(0, ties.rankOf(0) - 1, ties.result(i));
}

void tieFirst(SizeTies &ties) { ties.sameShape({0, ties.result()}); }

void tieBitcast(SizeTies &ties) {
  for (int64_t axis = 0; axis < ties.rankOf(0); ++axis)
    ties.same({{0, axis}, {ties.result(), axis}});
}

void tieSolve(SizeTies &ties) {
  ties.sameShape({1, ties.result()});
  for (int64_t axis = 0; axis + 2 < ties.rankOf(0); ++axis)
    ties.same({{0, axis}, {1, axis}});
}

constexpr std::pair<StringLiteral, TieFormula> formulas[] = {
    {"dot", tieDot},
    {"dot_general", tieDotGeneral},
    {"convolution", tieConvolution},
    {"dynamic_conv", tieConvolution},
    {"reduce", tieReduce},
    {"reduce_window", tieReduceWindow},
    {"select_and_scatter", tieSelectAndScatter},
    {"gather", tieGather},
    {"dynamic_gather", tieGather},
    {"scatter", tieScatter},
    {"top_k", tieLeading},
    {"fft", tieLeading},
    {"batch_norm_inference", tieFirst},
    {"batch_norm_training", tieFirst},
    {"batch_norm_grad", tieFirst},
    {"cholesky", tieFirst},
    {"bitcast_convert", tieBitcast},
    {"triangular_solve", tieSolve},
};

void tieBySpec(SizeTies &ties, const OpSpec &spec) {
  SmallVector<unsigned> values;
  auto collect = [&](ArrayRef<Slot> slots, unsigned first, unsigned count) {
    for (unsigned i = 0; i < count && !slots.empty(); ++i)
      if (slotAt(slots, count, i).has(SameShape))
        values.push_back(first + i);
  };
  collect(spec.operands, 0, ties.result());
  collect(spec.results, ties.result(), resultCount(ties));
  ties.sameShape(values);
  ties.isElementWise = values.size() == ties.result(resultCount(ties)) &&
                       ties.context().op()->getNumRegions() == 0;
}

} // namespace

std::string spellStretch(const OpContext &ctx, StringRef source,
                         mlir::Type from, mlir::Type to) {
  if (mnemonicOf(ctx.model().name).empty())
    return {};
  auto axes = llvm::to_vector_of<Number, 4>(
      llvm::seq<int64_t>(sizesOf(from).value_or(Numbers()).size()));
  return ("stablehlo.broadcast_in_dim " + source + ", dims = " +
          spellList(axes) + " : (" + spell(from) + ") -> " + spell(to))
      .str();
}

void tieSizes(SizeTies &ties) {
  const OpSpec *spec = findOp(ties.context().model().name);
  if (!spec)
    return;
  tieBySpec(ties, *spec);
  for (auto [mnemonic, formula] : formulas)
    if (spec->mnemonic == mnemonic)
      formula(ties);
}

} // namespace mlird::stablehlo
