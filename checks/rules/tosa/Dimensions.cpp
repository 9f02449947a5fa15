// The sizes that TOSA's operands and results must share, and the arithmetic of
// its windows. Old and new forms agree on the operands that matter here.

#include "checks/dialects/tosa/Ops.h"
#include "checks/dialects/tosa/Window.h"
#include "checks/fixes/LayoutMixUp.h"
#include "checks/fixes/PaddingRepairs.h"
#include "checks/fixes/TransposeEdits.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule dimensionsRule = {
    "tosa-dimensions", Severity::Error,
    "Sizes that a TOSA op ties together differ",
    R"(Convolutions, pools and `matmul` must agree with their operands on the batch,
the channels and the inner dimension. `identity` and `rescale` keep their shape.
MLIR checks few of these, even in its validation pass. Sizes that are `?` are
compared where they are known.

```mlir
// The image has 3 channels, and the weights are for 4.
tosa.conv2d %image, %weights, ... : (tensor<1x8x8x3xf32>, tensor<16x1x1x4xf32>, ...)
```

If the op would be right with an NCHW image, or with weights in the layout of
another framework, the message says so and the fix adds the transposes. Other
fixes change one size or the other, and the weights only as a last resort.)"};

constexpr Rule windowRule = {
    "tosa-window", Severity::Error,
    "The window of a convolution or pool does not give the result's size",
    R"(On each spatial axis, the window must fit in the padded input, and the stride
must divide the distance that it travels:

    output = (input + pad_before + pad_after - ((kernel - 1) * dilation + 1)) / stride + 1

For `transpose_conv2d`, `output = (input - 1) * stride + out_pad_before +
out_pad_after + kernel`. The fixes change the result's size, the padding or the
stride, or transpose a tensor that has the layout of another framework. Forms
older than TOSA 1.0 may round the division down; see `outdated-tosa`.)"};

/// One letter for each dimension of the first two operands and the result.
/// Equal letters must be equal sizes, and a dot may be any size.
struct Layout {
  StringLiteral op;
  StringLiteral letters[3];
  /// The layout of the weights, followed by those of other frameworks.
  StringLiteral weights = "";
};

constexpr Layout layouts[] = {
    {"conv2d", {"N..I", "O..I", "N..O"}, "OHWI OIHW HWIO"},
    {"conv3d", {"N...I", "O...I", "N...O"}, "ODHWI OIDHW DHWIO"},
    {"transpose_conv2d", {"N..I", "O..I", "N..O"}, "OHWI IOHW OIHW HWOI HWIO"},
    {"depthwise_conv2d", {"N..I", "..I.", "N..."}, "HWCM CMHW MHWC HWMC"},
    {"fully_connected", {"NI", "OI", "NO"}},
    {"avg_pool2d", {"N..C", "", "N..C"}},
    {"max_pool2d", {"N..C", "", "N..C"}},
    {"matmul", {"NHK", "NKW", "NHW"}},
};

StringRef meaningOf(char letter) {
  return llvm::StringSwitch<StringRef>(StringRef(&letter, 1))
      .Case("N", "batch size")
      .Case("I", "number of input channels")
      .Case("O", "number of output channels")
      .Case("C", "number of channels")
      .Case("H", "number of rows")
      .Case("W", "number of columns")
      .Default("inner dimension");
}

const Layout *findLayout(StringRef name) {
  const Layout *found = llvm::find_if(
      layouts, [&](const Layout &layout) { return layout.op == name; });
  return found == std::end(layouts) ? nullptr : found;
}

struct Dimension {
  const NumberList &list;
  size_t index;

  Number size() const { return list[index]; }
};

void proposeSize(FixRanking &ranking, Dimension dimension, Number size) {
  bool holdsWeights =
      dimension.list.origin() == NumberList::Origin::OperandType &&
      dimension.list.position() > 0;
  ranking
      .propose(formatv("make dimension {0} of {1} {2}", dimension.index,
                       dimension.list.label(), *size))
      .set(dimension.list, dimension.index, size)
      .risky(holdsWeights);
}

/// Reports that `wrong` should be `size`, which follows from `source`.
void reportSize(RuleContext &ctx, Dimension wrong, Number size,
                const NumberList &source, const Twine &message) {
  FixRanking ranking(ctx);
  if (ranking.wantsProposals())
    proposeSize(ranking, wrong, size);
  Finding finding =
      ranking.report(dimensionsRule, wrong.list.range(wrong.index), message);
  source.explain(finding);
  if (wrong.list.origin() == NumberList::Origin::ResultType)
    finding.doubtResults();
}

void reportConflict(RuleContext &ctx, char letter, Dimension first,
                    Dimension second) {
  FixRanking ranking(ctx);
  if (ranking.wantsProposals()) {
    proposeSize(ranking, second, first.size());
    proposeSize(ranking, first, second.size());
  }
  Finding finding = ranking.report(
      dimensionsRule, second.list.range(second.index),
      formatv("the {0} is {1} in {2} ({3}), but {4} in {5} ({6})",
              meaningOf(letter), *first.size(), first.list.label(),
              spellShape(first.list.values()), *second.size(),
              second.list.label(), spellShape(second.list.values())));
  first.list.explain(finding, first.index);
  second.list.explain(finding, second.index);
  if (second.list.origin() == NumberList::Origin::ResultType)
    finding.doubtResults();
}

/// A dimension of the input, the weights or the result.
struct Place {
  size_t tensor;
  size_t index;
};

/// The first two places that have one letter and different sizes.
std::optional<std::pair<Place, Place>> findConflict(const Layout &layout,
                                                    ArrayRef<Numbers> sizes) {
  SmallVector<Place, 6> seen;
  for (auto [tensor, letters] : llvm::enumerate(layout.letters)) {
    if (sizes[tensor].size() != letters.size())
      continue;
    for (auto [index, letter] : llvm::enumerate(letters)) {
      if (letter == '.')
        continue;
      for (Place earlier : seen)
        if (layout.letters[earlier.tensor][earlier.index] == letter &&
            conflict(sizes[earlier.tensor][earlier.index],
                     sizes[tensor][index]))
          return std::pair(earlier, Place{tensor, index});
      seen.push_back({tensor, index});
    }
  }
  return std::nullopt;
}

void checkLetters(RuleContext &ctx, const Layout &layout,
                  ArrayRef<NumberList> lists) {
  auto found = findConflict(
      layout, {lists[0].values(), lists[1].values(), lists[2].values()});
  if (!found)
    return;
  auto [first, second] = *found;
  reportConflict(ctx, layout.letters[first.tensor][first.index],
                 {lists[first.tensor], first.index},
                 {lists[second.tensor], second.index});
}

void checkOutputChannels(RuleContext &ctx, StringRef name,
                         const NumberList &input, const NumberList &weights,
                         const NumberList &result) {
  Number channels = weights.empty() ? Number() : weights[0];
  if (name == "depthwise_conv2d") {
    if (weights.size() != 4)
      return;
    Number each = weights[2] || input.size() != 4 ? weights[2] : input[3];
    channels = Checked(each) * weights[3];
    if (result.size() == 4 && conflict(channels, result[3]))
      return reportSize(ctx, {result, 3}, channels, weights,
                        formatv("{0} channels with a multiplier of {1} give "
                                "{2} output channels, but the result has {3}",
                                *each, *weights[3], *channels, *result[3]));
  }
  NumberList bias = NumberList::ofOperandShape(ctx, 2);
  if (bias.size() == 1 && bias[0] != 1 && conflict(bias[0], channels))
    reportSize(ctx, {bias, 0}, channels, weights,
               formatv("there are {0} output channels, so the bias needs {0} "
                       "elements or 1, but {1} has {2}",
                       *channels, bias.label(), *bias[0]));
}

/// Whether the op may leave input beyond its last window, as old forms may. An
/// old max_pool2d is recognised by its written sizes, so one with a `?` may be
/// old too.
bool mayRoundDown(Operation *op, size_t dimension) {
  if (op->getName().getDialectNamespace() != "tosa")
    return true;
  std::optional<Numbers> written = sizesOf(op->getOperand(0).getType());
  return op->getName().stripDialect() == "max_pool2d" &&
         (!written || !(*written)[dimension]);
}

bool givesSize(const OpContext &ctx, const WindowAxis &axis, size_t dimension,
               Number size) {
  return !conflict(axis.output(), size) &&
         (axis.leftover() == 0 || mayRoundDown(ctx.op(), dimension));
}

void reportLeftover(RuleContext &ctx, const WindowAxis &axis, size_t index,
                    StringRef which, const NumberList &result) {
  NumberList pad = NumberList::ofAttribute(ctx, "pad");
  NumberList stride = NumberList::ofAttribute(ctx, "stride");
  Finding finding = stride.report(
      ctx, windowRule, index,
      formatv("the stride {0} does not divide the {1} that the window travels: "
              "{2} + {3} + {4} - {5} = {6}",
              axis.stride, which, *axis.input, axis.padBefore, axis.padAfter,
              *axis.extent(), *axis.travel()));
  if (!finding.wantsFixes())
    return;
  FixRanking ranking(ctx);
  auto propose = [&](Number after, Number output) {
    if (after.value_or(-1) < 0)
      return;
    Repair &repair =
        ranking.propose(formatv("pad the end of the {0} by {1}", which, *after))
            .set(pad, 2 * index + 1, after);
    if (index + 1 < result.size() && result[index + 1])
      repair.set(result, index + 1, output);
  };
  propose(axis.padAfter - axis.leftover(), axis.output());
  propose(Checked(axis.padAfter) + (axis.stride - axis.leftover()),
          Checked(axis.output()) + 1);
  ranking.offer(finding);
}

std::string spellFormula(const WindowAxis &axis) {
  if (axis.transposed)
    return formatv("({0} - 1) * {1} + {2} + {3} + {4}", *axis.input,
                   axis.stride, axis.padBefore, axis.padAfter, *axis.kernel);
  return formatv("({0} + {1} + {2} - {3}) / {4} + 1", *axis.input,
                 axis.padBefore, axis.padAfter, *axis.extent(), axis.stride);
}

/// Reports a wrong output size. The fix corrects every axis, since one mistake
/// tends to affect them all.
void reportOutput(RuleContext &ctx, ArrayRef<WindowAxis> axes, size_t dimension,
                  const NumberList &input, const NumberList &result,
                  const Twine &message) {
  Numbers computed(result.size());
  for (auto [index, axis] : llvm::enumerate(axes))
    computed[index + 1] = axis.output();
  Numbers mended = mend(result, computed);
  FixRanking ranking(ctx);
  if (ranking.wantsProposals())
    ranking.propose(describeResizing(result, mended)).set(result, mended);
  Finding finding = result.report(ctx, windowRule, dimension, message);
  ranking.offer(finding);
  input.explain(finding.doubtResults());
}

void checkWindows(RuleContext &ctx, const NumberList &input,
                  const NumberList &result) {
  static constexpr StringLiteral axisNames[] = {"depth", "height", "width"};
  SmallVector<WindowAxis, 3> axes = windowAxes(ctx);
  for (auto [index, axis] : llvm::enumerate(axes)) {
    Number output = axis.output();
    if (!output)
      continue;
    StringRef which = axisNames[index + std::size(axisNames) - axes.size()];
    if (*output < 1) {
      input.report(ctx, windowRule, index + 1,
                   formatv("the window leaves no output: the {0} is {1} = {2}",
                           which, spellFormula(axis), *output));
      return;
    }
    if (axis.leftover() && !mayRoundDown(ctx.op(), index + 1))
      return reportLeftover(ctx, axis, index, which, result);
    if (result.size() == axes.size() + 2 && conflict(output, result[index + 1]))
      return reportOutput(ctx, axes, index + 1, input, result,
                          formatv("the output {0} is {1} = {2}, but the result "
                                  "has {3}",
                                  which, spellFormula(axis), *output,
                                  *result[index + 1]));
  }
}

void checkKeptShape(RuleContext &ctx) {
  NumberList input = NumberList::ofOperandShape(ctx, 0);
  NumberList result = NumberList::ofResultShape(ctx);
  if (!input.known() || !result.known() ||
      compatible(input.values(), result.values()))
    return;
  std::string shape = spellShape(input.values());
  FixRanking ranking(ctx);
  if (ranking.wantsProposals())
    ranking.propose("make the result " + shape).set(result, input.values());
  Finding finding =
      ranking.report(dimensionsRule, result.rangeOfChange(input.values()),
                     formatv("{0} is {1}, but the result is {2}", input.label(),
                             shape, spellShape(result.values())));
  input.explain(finding.doubtResults());
}

/// Says which tensors have the layout of another framework, if that explains
/// the fault that was just reported.
bool explainLayouts(RuleContext &ctx, const Layout &layout,
                    ArrayRef<NumberList> lists) {
  SmallVector<WindowAxis, 3> axes = windowAxes(ctx);
  SmallVector<StringRef, 4> kernels;
  layout.weights.split(kernels, ' ');
  StringRef kernel = kernels.front();
  kernels.erase(kernels.begin());
  if (axes.empty() || lists[0].size() != axes.size() + 2 ||
      lists[2].size() != axes.size() + 2)
    return false;
  SmallVector<LaidOutTensor, 3> tensors{channelsLastImage(lists[0])};
  if (!kernel.empty())
    tensors.push_back({&lists[1], kernel, kernels});
  tensors.push_back(channelsLastImage(lists[2]));

  auto fit = [&](ArrayRef<Numbers> sizes) {
    const Numbers &input = sizes.front();
    const Numbers &result = sizes.back();
    Numbers weights = kernel.empty() ? Numbers() : sizes[1];
    bool multiplies = kernel.ends_with("CM");
    if (findConflict(layout, {input, weights, result}) ||
        (multiplies && conflict(Checked(weights[2]) * weights[3], result[3])))
      return false;
    for (size_t index = 0; index < axes.size(); ++index) {
      WindowAxis axis = axes[index];
      axis.input = input[index + 1];
      if (!kernel.empty())
        axis.kernel = weights[kernel.find_first_of("DH") + index];
      if (!givesSize(ctx, axis, index + 1, result[index + 1]))
        return false;
    }
    return true;
  };
  return explainLayoutMixUp(ctx, "TOSA", tensors, fit);
}

/// Adds the paddings, strides and dilations that give the result's sizes to the
/// fixes.
void offerWindowSlips(RuleContext &ctx, const NumberList &result) {
  SmallVector<WindowAxis, 3> axes = windowAxes(ctx);
  if (axes.empty() || result.size() != axes.size() + 2)
    return;
  WindowLists lists{
      NumberList::ofAttribute(ctx, axes[0].transposed ? "out_pad" : "pad"),
      NumberList::ofAttribute(ctx, "stride"),
      NumberList::ofAttribute(ctx, "dilation")};
  FixRanking ranking(ctx);
  proposeWindowSlips(
      ranking, axes.size(), lists, [&](size_t index, WindowStep step) {
        WindowAxis axis = axes[index];
        axis.padBefore = step.low;
        axis.padAfter = step.high;
        axis.stride = step.stride;
        axis.dilation = step.dilation;
        return givesSize(ctx, axis, index + 1, result[index + 1]);
      });
  ranking.amend();
}

/// Adds to the fixes a transpose of either factor of a matrix product, if the
/// sizes then agree.
void offerTransposedFactors(RuleContext &ctx, const Layout &layout,
                            ArrayRef<NumberList> lists) {
  const Numbers swapped = {0, 2, 1};
  FixRanking ranking(ctx);
  for (size_t factor : {0, 1}) {
    if (lists[factor].size() != swapped.size() || !showsLayout(lists[factor]))
      continue;
    Numbers sizes[] = {lists[0].values(), lists[1].values(), lists[2].values()};
    std::swap(sizes[factor][1], sizes[factor][2]);
    if (!findConflict(layout, sizes))
      proposeTranspose(ranking, ctx, lists[factor], swapped);
  }
  ranking.amend();
}

bool applies(const OpModel &op) {
  StringRef name = tosaMnemonic(op.name);
  return findLayout(name) || name == "identity" || name == "rescale";
}

void check(RuleContext &ctx) {
  Operation *op = ctx.op();
  StringRef name = op->getName().stripDialect();
  if (op->getNumResults() != 1 || op->getNumOperands() == 0)
    return;
  const Layout *layout = findLayout(name);
  if (!layout)
    return checkKeptShape(ctx);

  const NumberList lists[] = {NumberList::ofOperandShape(ctx, 0),
                              layout->letters[1].empty()
                                  ? NumberList()
                                  : NumberList::ofOperandShape(ctx, 1),
                              NumberList::ofResultShape(ctx)};
  const auto &[input, weights, result] = lists;
  size_t earlier = ctx.diagnostics().size();
  checkLetters(ctx, *layout, lists);
  if (!ctx.hasError(earlier) && layout->letters[1].contains('I') &&
      weights.size() == layout->letters[1].size())
    checkOutputChannels(ctx, name, input, weights, result);
  if (!ctx.hasError(earlier))
    checkWindows(ctx, input, result);
  if (ctx.detail() == Detail::Verdict || ctx.diagnostics().size() == earlier)
    return;
  if (name == "matmul")
    offerTransposedFactors(ctx, *layout, lists);
  else if (!explainLayouts(ctx, *layout, lists))
    offerWindowSlips(ctx, result);
}

constexpr const Rule *rules[] = {&dimensionsRule, &windowRule};

} // namespace

extern const RuleFamily tosaDimensions = {rules, Stage::BeforeVerifier, applies,
                                          check, only(Aspects::Shapes)};

} // namespace mlird
