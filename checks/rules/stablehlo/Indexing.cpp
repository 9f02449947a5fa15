// Gather and scatter, which describe their slices in the same way under other
// names.

#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"

using llvm::formatv;

namespace mlird::stablehlo {
namespace {

constexpr Rule gatherRule{
    "stablehlo-gather", Severity::Error,
    "The dimension numbers, slice sizes or result of a StableHLO gather do not "
    "fit",
    R"(Each dimension of the operand is an offset, collapsed or batching dimension.
Its slice size is at most its own size, and at most 1 unless it is an offset.
`start_index_map` has one entry for each number in an index vector. The result
has the slice sizes at `offset_dims`, and elsewhere the sizes of the indices
without `index_vector_dim`.

```mlir
%rows = "stablehlo.gather"(%table, %ids) <{
  dimension_numbers = #stablehlo.gather<offset_dims = [1],
    collapsed_slice_dims = [0], start_index_map = [0], index_vector_dim = 1>,
  slice_sizes = array<i64: 1, 32>
}> : (tensor<100x16xf32>, tensor<5x1xi32>) -> tensor<5x16xf32>
```

A slice of 32 does not fit into 16. The fixes change the entry or the size that
is wrong.
)"};

constexpr Rule scatterRule{
    "stablehlo-scatter", Severity::Error,
    "The dimension numbers, updates or region of a StableHLO scatter do not "
    "fit",
    R"(Each dimension of the input is a window, inserted or batching dimension. At
`update_window_dims` the updates are no larger than the input. Elsewhere they
have the sizes of the indices without `index_vector_dim`. The region combines an
old element with an update.

With an input of `100x16`, indices of `5x1` and `update_window_dims = [1]`, the
updates may be `5x16` or `5x8`, but neither `4x16` nor `5x32`. The fixes change
the size that is wrong.
)"};

/// What a gather or a scatter calls each part of its dimension numbers.
struct FieldNames {
  StringLiteral attribute;
  StringLiteral window;
  StringLiteral collapsed;
  StringLiteral operandBatching;
  StringLiteral indicesBatching;
  StringLiteral indexMap;
};

constexpr FieldNames gatherFields{
    "dimension_numbers",           "offset_dims",
    "collapsed_slice_dims",        "operand_batching_dims",
    "start_indices_batching_dims", "start_index_map"};

constexpr FieldNames scatterFields{
    "scatter_dimension_numbers",     "update_window_dims",
    "inserted_window_dims",          "input_batching_dims",
    "scatter_indices_batching_dims", "scatter_dims_to_operand_dims"};

struct Slicing {
  Slicing(const Constraints &must, const FieldNames &names,
          unsigned indicesOperand, NumberList slices)
      : operand(must.operandShape(0)),
        indices(must.operandShape(indicesOperand)), slices(std::move(slices)),
        window(fieldList(must.ctx, names.attribute, names.window)),
        collapsed(fieldList(must.ctx, names.attribute, names.collapsed)),
        operandBatching(
            fieldList(must.ctx, names.attribute, names.operandBatching)),
        indicesBatching(
            fieldList(must.ctx, names.attribute, names.indicesBatching)),
        indexMap(fieldList(must.ctx, names.attribute, names.indexMap)),
        vectorAxis(fieldNumber(must.ctx, names.attribute, "index_vector_dim")) {
  }

  /// Whether a slice keeps this dimension of the operand.
  bool keeps(size_t axis) const {
    return !llvm::is_contained(collapsed.values(), Number(axis)) &&
           !llvm::is_contained(operandBatching.values(), Number(axis));
  }

  NumberList operand;
  NumberList indices;
  /// A gather's result, or a scatter's updates.
  NumberList slices;
  NumberList window;
  NumberList collapsed;
  NumberList operandBatching;
  NumberList indicesBatching;
  NumberList indexMap;
  NumberList vectorAxis;
};

bool coversOperand(const Constraints &must, const Slicing &op) {
  int64_t named = std::ssize(op.window) + std::ssize(op.collapsed) +
                  std::ssize(op.operandBatching);
  return !conflict(rankOf(op.operand), named) ||
         must.fail(op.window.empty() ? op.collapsed : op.window, std::nullopt,
                   formatv("{0}, {1} and {2} have {3} together, but {4} has "
                           "rank {5}",
                           op.window.label(), op.collapsed.label(),
                           op.operandBatching.label(),
                           spellCount(named, "entry", "entries"),
                           labelWithShape(op.operand), op.operand.size()));
}

bool indexVectorFits(const Constraints &must, const Slicing &op) {
  int64_t axis = *op.vectorAxis[0];
  int64_t rank = std::ssize(op.indices);
  if (axis < 0 || (op.indices.known() && axis > rank))
    return must.fail(op.vectorAxis, 0,
                     formatv("index_vector_dim is {0}, but must be between 0 "
                             "and the rank of {1}",
                             axis, labelWithShape(op.indices)));
  if (!op.indices.known())
    return true;
  Number length = axis < rank ? op.indices[axis] : 1;
  return !conflict(op.indexMap.length(), length) ||
         must.hasLength(op.indexMap, length,
                        formatv("each index in {0} is {1}",
                                labelWithShape(op.indices),
                                spellCount(*length, "number")));
}

bool dimensionNumbersFit(const Constraints &must, const Slicing &op) {
  return must.areAxesOf(op.window, op.slices) && must.isSorted(op.window) &&
         must.areAxesOf(op.collapsed, op.operand) &&
         must.isSorted(op.collapsed) &&
         must.areAxesOf(op.operandBatching, op.operand) &&
         must.isSorted(op.operandBatching) &&
         must.isUnique(op.operandBatching, op.collapsed) &&
         coversOperand(must, op) && indexVectorFits(must, op) &&
         must.areAxesOf(op.indexMap, op.operand) &&
         must.isUnique(op.indexMap, op.operandBatching) &&
         must.areAxesOf(op.indicesBatching, op.indices) &&
         must.isUnique(op.indicesBatching, op.vectorAxis) &&
         must.haveSameLength(op.operandBatching, op.indicesBatching) &&
         must.haveSameSizes(op.operand, op.operandBatching, op.indices,
                            op.indicesBatching, "batching");
}

/// Entry `entry` of `sizes` is between 0 and `most`.
bool isWithin(const Constraints &must, const NumberList &sizes, size_t entry,
              Number most, function_ref<std::string()> limit) {
  Number size = sizes[entry];
  if (!size || (*size >= 0 && (!most || size <= most)))
    return true;
  FixRanking ranking(must.ctx);
  if (most)
    ranking.propose(formatv("use {0}", *most)).set(sizes, entry, most);
  Finding finding = sizes.report(
      must.ctx, must.rule, entry,
      formatv("a slice of size {0} {1}", *size,
              *size < 0 ? "is not possible" : "does not fit " + limit()));
  finding.doubtResults();
  ranking.offer(finding);
  return false;
}

bool fitsOperand(const Constraints &must, const Slicing &op,
                 const NumberList &sizes, size_t entry, size_t axis) {
  Number most = op.operand.known() ? op.operand[axis] : Number();
  return isWithin(must, sizes, entry, most, [&] {
    return formatv("into dimension {0} of {1}", axis,
                   labelWithShape(op.operand))
        .str();
  });
}

bool sliceSizesFit(const Constraints &must, const Slicing &op,
                   const NumberList &sizes) {
  if (conflict(sizes.length(), rankOf(op.operand)))
    return must.hasLength(sizes, rankOf(op.operand),
                          formatv("{0} has rank {1}",
                                  labelWithShape(op.operand),
                                  op.operand.size()));
  for (size_t axis = 0; axis < sizes.size(); ++axis) {
    auto dropped = [&] {
      return formatv("dimension {0}, which is collapsed or batched and allows "
                     "at most 1",
                     axis)
          .str();
    };
    if ((!op.keeps(axis) && !isWithin(must, sizes, axis, 1, dropped)) ||
        !fitsOperand(must, op, sizes, axis, axis))
      return false;
  }
  return true;
}

bool checkGather(const Constraints &must) {
  Slicing op(must, gatherFields, 1, must.resultShape());
  if (!op.window.known())
    return true;
  NumberList sizes = must.op->getNumOperands() > 2
                         ? NumberList::ofConstant(must.ctx, 2, "slice_sizes")
                         : attributeList(must.ctx, "slice_sizes");
  auto cause = [&] {
    return "gathering slices of " + spellList(sizes.values()) + " at " +
           labelWithShape(op.indices);
  };
  auto proposeSizes = [&](FixRanking &ranking) {
    Numbers fitting = sizes.values();
    for (size_t axis = 0, next = 0; axis < fitting.size(); ++axis)
      if (op.keeps(axis) && next < op.window.size())
        fitting[axis] = op.slices[*op.window[next++]];
    ranking.propose("take slices of " + spellList(fitting)).set(sizes, fitting);
  };
  return dimensionNumbersFit(must, op) && sliceSizesFit(must, op, sizes) &&
         must.resultsFollow(cause, proposeSizes);
}

bool updatesFit(const Constraints &must, const Slicing &op) {
  if (!op.slices.known() || !op.indices.known())
    return true;
  SmallVector<size_t> positions;
  for (size_t axis = 0; axis < op.indices.size(); ++axis)
    if (op.vectorAxis[0] != Number(axis))
      positions.push_back(axis);
  if (op.slices.size() != positions.size() + op.window.size())
    return must.fail(op.slices, std::nullopt,
                     formatv("the updates {0} must have rank {1}: {2} for the "
                             "positions in {3}, and {4} for the window",
                             labelWithShape(op.slices),
                             positions.size() + op.window.size(),
                             positions.size(), labelWithShape(op.indices),
                             op.window.size()));
  const size_t *position = positions.begin();
  size_t inputAxis = 0;
  for (size_t axis = 0; axis < op.slices.size(); ++axis) {
    if (!llvm::is_contained(op.window.values(), Number(axis))) {
      if (!must.haveSameSize(op.indices, *position++, op.slices, axis,
                             "scatter"))
        return false;
      continue;
    }
    while (!op.keeps(inputAxis))
      ++inputAxis;
    if (!fitsOperand(must, op, op.slices, axis, inputAxis++))
      return false;
  }
  return true;
}

bool checkScatter(const Constraints &must) {
  unsigned count = must.op->getNumResults();
  Slicing op(must, scatterFields, count, must.operandShape(count + 1));
  if (op.window.known() &&
      !(dimensionNumbersFit(must, op) && updatesFit(must, op)))
    return false;
  for (unsigned i = 0; i < count; ++i) {
    unsigned update = count + 1 + i;
    if (op.slices.known() &&
        !must.hasShape(must.operandShape(update), op.slices.values(),
                       [] { return "the first update"; }))
      return false;
    mlir::Type input = must.operandElement(i);
    if (!sameBaseline(must.operandElement(update), input))
      return must.fail(must.ctx.operandRange(update),
                       formatv("the updates have {0}, but {1} has {2}",
                               spell(must.operandElement(update)),
                               must.ctx.operandName(i), spell(input)));
  }
  return isReducer(must, 0, count);
}

constexpr const Rule *rules[] = {&gatherRule, &scatterRule};
constexpr OpCheck checks[] = {
    {"stablehlo.gather", &gatherRule, checkGather},
    {"stablehlo.dynamic_gather", &gatherRule, checkGather},
    {"stablehlo.scatter", &scatterRule, checkScatter},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloIndexing =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
