// Ops that run a small region over elements: reductions, map, sort and scan.

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/dialects/stablehlo/ResultSizes.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/WindowMixUps.h"

#include <numeric>

using llvm::formatv;
using mlir::Type;

namespace mlird::stablehlo {
namespace {

constexpr Rule reduceRule{
    "stablehlo-reduce", Severity::Error,
    "The dimensions, region or results of a StableHLO reduction do not fit",
    R"(`reduce` drops the dimensions that it names, which must exist and differ.
`reduce_window` and `select_and_scatter` need one positive window entry for each
dimension, and give as many elements as the window has places. The region takes
an accumulator and a value for each input, and returns the accumulators. These
may be wider than the input, and set the element types of the results.

```mlir
%s = stablehlo.reduce(%x init: %zero) applies stablehlo.add across
    dimensions = [0] : (tensor<2x5xf32>, tensor<f32>) -> tensor<2xf32>
```

Reducing dimension 0 leaves 5. The fixes reduce the dimension that gives the
declared result, or change the result. A window that is written for NHWC and
meets NCHW images, or the reverse, is named as that. The regions and dimensions of `map`,
`sort` and `chlo.scan` are checked under this rule too.
)"};

/// Whether dropping some dimensions of `whole` can leave `part`.
bool isSliceOf(ArrayRef<Number> part, ArrayRef<Number> whole) {
  for (Number size : whole)
    if (!part.empty() && !conflict(part.front(), size))
      part = part.drop_front();
  return part.empty();
}

bool initialValuesFit(const Constraints &must, unsigned count) {
  for (unsigned i = 0; i < count; ++i) {
    Type input = must.operandElement(i);
    Type initial = must.operandElement(count + i);
    // The specification wants a scalar. Its verifier also takes a slice of the
    // result or of the window, which old programs use.
    NumberList shape = must.operandShape(count + i);
    NumberList whole = must.op->getName().stripDialect() == "reduce"
                           ? must.resultShape(i)
                           : attributeList(must.ctx, "window_dimensions");
    if (whole.known() && !isSliceOf(shape.values(), whole.values()))
      return must.fail(shape, std::nullopt,
                       "the initial value " + labelWithShape(shape) +
                           " must be a scalar");
    if (isPromotable(initial, input) || isPromotable(input, initial))
      continue;
    FixRanking ranking(must.ctx);
    ranking.propose("make the initial value " + spell(input))
        .setOperandType(count + i, withElement(shape.type(), input));
    ranking.report(reduceRule, must.ctx.operandRange(count + i),
                   formatv("the initial value {0} has {1}, but {2} has {3}",
                           shape.label(), spell(initial),
                           must.ctx.operandName(i), spell(input)));
    return false;
  }
  return true;
}

Range appliedOpRange(const OpContext &ctx) {
  ArrayRef<Token> tokens = ctx.text().arguments();
  for (size_t i = 0; i + 1 < tokens.size(); ++i)
    if (tokens[i].is("applies"))
      return tokens[i + 1].range();
  return ctx.opNameRange();
}

bool appliedOpFits(const Constraints &must, StringRef name, unsigned count) {
  if (count != 1)
    return must.fail(appliedOpRange(must.ctx),
                     "a reduction of several inputs needs a `reducer` region");
  Type element = must.operandElement(0);
  constexpr StringLiteral commutative[] = {
      "add", "and", "maximum", "minimum", "multiply", "or", "xor"};
  const OpSpec *applied = findOp(name);
  if (!name.starts_with("stablehlo.") ||
      (applied && !llvm::is_contained(commutative, applied->mnemonic)))
    return must.fail(appliedOpRange(must.ctx),
                     "`applies` takes a commutative StableHLO op, so " + name +
                         " needs a `reducer` region");
  if (applied && !isOpaque(element) &&
      !applied->operands.front().has(kindOfElement(element)))
    return must.fail(appliedOpRange(must.ctx),
                     name + " does not take " + spell(element));
  return resultHasElement(must, 0, element, "reducing with " + name);
}

bool bodyFits(const Constraints &must) {
  unsigned count = must.op->getNumResults();
  if (!initialValuesFit(must, count))
    return false;
  if (must.op->getNumRegions() == 0)
    return appliedOpFits(
        must, must.op->getAttrOfType<mlir::StringAttr>(appliedOpAttribute),
        count);
  return isReducer(must, 0, count, must.op->getOperands().drop_front(count));
}

/// Shapes of higher rank are not searched, since the search is exponential.
constexpr size_t maxSearchedRank = 10;

/// Proposes each list of dimensions whose removal from `input` leaves `result`.
void proposeAxes(FixRanking &ranking, const NumberList &input,
                 const NumberList &axes, const NumberList &result) {
  if (input.size() > maxSearchedRank || result.size() >= input.size())
    return;
  for (unsigned mask = (1U << input.size()) - 1; mask > 0; --mask) {
    Numbers dropped;
    Numbers left;
    for (size_t axis = 0; axis < input.size(); ++axis) {
      if ((mask >> axis & 1U) != 0)
        dropped.emplace_back(axis);
      else
        left.push_back(input[axis]);
    }
    if (left == result.values())
      ranking.propose("reduce across " + spellList(dropped))
          .set(axes, dropped)
          .rate(countChanges(axes, dropped) > 1 ? Likelihood::Unusual
                                                : Likelihood::Ordinary);
  }
}

bool checkReduce(const Constraints &must) {
  NumberList input = must.operandShape(0);
  NumberList axes = attributeList(must.ctx, "dimensions");
  auto cause = [&] {
    return "reducing " + labelWithShape(input) + " across " +
           spellList(axes.values());
  };
  auto propose = [&](FixRanking &ranking) {
    proposeAxes(ranking, input, axes, must.resultShape());
  };
  return must.areAxesOf(axes, input) && must.resultsFollow(cause, propose) &&
         bodyFits(must);
}

bool windowFits(const Constraints &must, const NumberList &input) {
  for (StringRef name : {"window_dimensions", "window_strides",
                         "base_dilations", "window_dilations"})
    if (!isWindowList(must, name, rankOf(input), "dimension of the input"))
      return false;
  return isPadding(must, rankOf(input), "dimension of the input");
}

std::string describeWindow(const Constraints &must, const NumberList &input) {
  return "sliding a window of " +
         spellShape(attributeList(must.ctx, "window_dimensions").values()) +
         " over " + labelWithShape(input);
}

bool checkReduceWindow(const Constraints &must) {
  NumberList input = must.operandShape(0);
  if (!windowFits(must, input))
    return false;
  if (must.resultsFollow([&] { return describeWindow(must, input); }))
    return bodyFits(must);
  explainReduceWindow(must.ctx);
  return false;
}

/// The region takes two elements of each of the first `count` operands.
bool isComparator(const Constraints &must, unsigned region, unsigned count) {
  Expected arguments{{}, "two elements of each input"};
  for (unsigned i = 0; i < count; ++i)
    arguments.types.append(2, scalarOf(must.operandElement(i)));
  return regionTakes(must, region, arguments);
}

bool checkSelectAndScatter(const Constraints &must) {
  NumberList input = must.operandShape(0);
  if (!must.op->hasAttr("window_dimensions") && !input.empty())
    return must.fail(must.ctx.opNameRange(),
                     "select_and_scatter needs `window_dimensions`");
  return windowFits(must, input) &&
         must.hasShape(must.operandShape(1), windowCounts(must.ctx, 0),
                       [&] { return describeWindow(must, input); }) &&
         isComparator(must, 0, 1) && isReducer(must, 1, 1);
}

bool checkSort(const Constraints &must) {
  NumberList input = must.operandShape(0);
  NumberList written = attributeList(must.ctx, "dimension");
  int64_t axis = written.known() ? written[0].value_or(-1) : -1;
  int64_t rank = std::ssize(input);
  if (input.known() && (axis < -rank || axis >= rank))
    return must.fail(written.known() ? written : input, std::nullopt,
                     formatv("cannot sort {0} along dimension {1}",
                             labelWithShape(input), axis));
  for (unsigned i = 0; i < must.op->getNumResults(); ++i)
    if (!resultHasElement(must, i, must.operandElement(i), "sorting"))
      return false;
  return isComparator(must, 0, must.op->getNumOperands());
}

bool checkMap(const Constraints &must) {
  NumberList input = must.operandShape(0);
  NumberList axes = attributeList(must.ctx, "dimensions");
  Numbers all(input.known() ? input.size() : axes.size());
  std::iota(all.begin(), all.end(), 0);
  if (axes.known() && axes.values() != all) {
    FixRanking ranking(must.ctx);
    ranking.propose("use " + spellList(all)).set(axes, all);
    ranking.report(reduceRule, axes.range(),
                   "map must name all dimensions in order, " + spellList(all));
    return false;
  }
  Expected arguments{{}, "one element of each input"};
  for (unsigned i = 0; i < must.op->getNumOperands(); ++i)
    arguments.types.push_back(scalarOf(must.operandElement(i)));
  return regionTakes(must, 0, arguments);
}

/// All inputs and outputs have the scanned dimension, with one size.
bool sequencesFit(const Constraints &must, unsigned carries) {
  SmallVector<NumberList> sequences;
  for (unsigned i = 0; i + carries < must.op->getNumOperands(); ++i)
    sequences.push_back(must.operandShape(i));
  for (unsigned i = 0; i + carries < must.op->getNumResults(); ++i)
    sequences.push_back(must.resultShape(i));
  NumberList axis = attributeList(must.ctx, "dimension");
  NumberList length = attributeList(must.ctx, "scan_dim_size");
  for (const NumberList &sequence : sequences) {
    if (!axis.known() || !sequence.known())
      continue;
    if (!must.areAxesOf(axis, sequence) ||
        !must.haveSameSize(sequences.front(), *axis[0], sequence, *axis[0],
                           "scanned"))
      return false;
    if (length.known() && conflict(length[0], sequence[*axis[0]]))
      return must.fail(length, 0,
                       formatv("scan_dim_size is {0}, but dimension {1} of {2} "
                               "is scanned",
                               *length[0], *axis[0], labelWithShape(sequence)));
  }
  return true;
}

bool checkScan(const Constraints &must) {
  Number carries = scanCarries(must.op);
  if (!carries)
    return true;
  if (*carries > must.op->getNumResults())
    return must.fail(must.ctx.opNameRange(),
                     formatv("the scan carries {0}, but has {1}",
                             spellCount(*carries, "value"),
                             spellCount(must.op->getNumResults(), "result")));
  auto arguments = scanStepTypes(must.op, must.op->getOperandTypes());
  return sequencesFit(must, *carries) &&
         (!arguments ||
          regionTakes(must, 0,
                      {*arguments, "a slice of each input, then what "
                                   "is carried"}));
}

constexpr const Rule *rules[] = {&reduceRule};
constexpr OpCheck checks[] = {
    {"stablehlo.reduce", &reduceRule, checkReduce},
    {"stablehlo.reduce_window", &reduceRule, checkReduceWindow},
    {"stablehlo.select_and_scatter", &reduceRule, checkSelectAndScatter},
    {"stablehlo.sort", &reduceRule, checkSort},
    {"stablehlo.map", &reduceRule, checkMap},
    {"chlo.scan", &reduceRule, checkScan},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloReductions =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
