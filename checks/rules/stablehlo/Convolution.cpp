// Convolutions.

#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/Quantization.h"
#include "checks/rules/stablehlo/WindowMixUps.h"

using llvm::formatv;

namespace mlird::stablehlo {
namespace {

constexpr Rule convolutionRule{
    "stablehlo-convolution", Severity::Error,
    "The layout, window, groups or result of a StableHLO convolution do not "
    "fit",
    R"(Input, kernel and result have the rank of the layout, and each window
attribute has one entry for each spatial dimension. The kernel takes the input's
features divided by `feature_group_count`. Each spatial size of the result is
the number of places that the window has in the padded input.

```mlir
%y = stablehlo.convolution(%x, %k)
    dim_numbers = [b, 0, f]x[0, i, o]->[b, 0, f], window = {stride = [2]}
    {batch_group_count = 1, feature_group_count = 1}
    : (tensor<1x9x4xf32>, tensor<3x4x8xf32>) -> tensor<1x5x8xf32>
```

A window of 3 with stride 2 fits 4 times into 9. The fixes change the result, or
a padding or stride that is off by one. If the tensors have another layout than
the dimension numbers say, as NCHW for NHWC or OIHW for HWIO, the message says so
and the fix writes the right ones. Resizing the kernel and adding feature groups
are last resorts.
)"};

bool isValid(const Constraints &must, const Layout &layout, size_t spatial) {
  if (layout.spatial.size() != spatial)
    return must.fail(attributeList(must.ctx, "dimension_numbers"), std::nullopt,
                     formatv("the layout gives the input {0}, but {1} {2}",
                             spellCount(spatial, "spatial dimension"),
                             layout.shape.label(), layout.spatial.size()));
  if (conflict(rankOf(layout.shape), spatial + 2))
    return must.fail(layout.shape, std::nullopt,
                     formatv("{0} has rank {1}, but its layout has {2} "
                             "dimensions",
                             labelWithShape(layout.shape), layout.shape.size(),
                             spatial + 2));
  return must.areAxesOf(layout.first, layout.shape) &&
         must.areAxesOf(layout.second, layout.shape) &&
         must.areAxesOf(layout.spatial, layout.shape) &&
         must.isUnique(layout.second, layout.first) &&
         must.isUnique(layout.spatial, layout.first) &&
         must.isUnique(layout.spatial, layout.second);
}

bool divides(const Constraints &must, const NumberList &groups,
             const Layout &layout, const NumberList &axis, StringRef what) {
  Number size = layout.sizeAt(axis);
  return !size || divideExactly(size, groups[0]) ||
         must.fail(
             groups, 0,
             formatv("{0} is {1}, which does not divide the {2} {3} of {4}",
                     groups.label(), *groups[0], *size, what,
                     layout.shape.label()));
}

bool featuresFit(const Constraints &must, const Layout &input,
                 const Layout &kernel, const NumberList &groups) {
  Number given = input.sizeAt(input.second);
  Number taken = kernel.sizeAt(kernel.first);
  Number needed = Checked(taken) * groups[0];
  if (!conflict(given, needed))
    return true;
  FixRanking ranking(must.ctx);
  if (Number each = divideExactly(given, groups[0]))
    ranking.propose("give the kernel " + spellCount(*each, "input feature"))
        .set(kernel.shape, *kernel.first[0], each)
        .risky();
  ranking.propose("give the input " + spellCount(*needed, "feature"))
      .set(input.shape, *input.second[0], needed);
  if (Number count = divideExactly(given, taken))
    ranking.propose(formatv("use {0}", spellCount(*count, "feature group")))
        .set(groups, 0, count)
        .risky(groups[0] == 1);
  ranking.report(convolutionRule, kernel.shape.range(*kernel.first[0]),
                 formatv("{0} has {1}, but the kernel {2} takes {3}{4}",
                         input.shape.label(), spellCount(*given, "feature"),
                         kernel.shape.label(), *taken,
                         groups[0] == 1
                             ? std::string()
                             : formatv(" in each of {0} groups", *groups[0])));
  return false;
}

bool groupsFit(const Constraints &must, const Layout &input,
               const Layout &kernel) {
  NumberList features = attributeList(must.ctx, "feature_group_count");
  NumberList batches = attributeList(must.ctx, "batch_group_count");
  if (!features.known() || !batches.known())
    return true;
  if (features[0] > 1 && batches[0] > 1)
    return must.fail(batches, 0,
                     formatv("feature_group_count is {0} and batch_group_count "
                             "is {1}, but one of them must be 1",
                             *features[0], *batches[0]));
  return divides(must, batches, input, input.first, "batches") &&
         featuresFit(must, input, kernel, features) &&
         divides(must, features, input, input.second, "features") &&
         divides(must, batches, kernel, kernel.second, "output features") &&
         divides(must, features, kernel, kernel.second, "output features");
}

bool windowFits(const Constraints &must, int64_t spatial) {
  constexpr StringLiteral each = "spatial dimension";
  auto reversal =
      must.op->getAttrOfType<mlir::DenseBoolArrayAttr>("window_reversal");
  if (reversal && !reversal.empty() && reversal.size() != spatial)
    return must.fail(attributeList(must.ctx, "window_reversal"), std::nullopt,
                     formatv("the reversal has {0}, but there must be {1}, one "
                             "for each {2}",
                             spellCount(reversal.size(), "entry", "entries"),
                             spatial, each));
  return isWindowList(must, "window_strides", spatial, each) &&
         isWindowList(must, "lhs_dilation", spatial, each) &&
         isWindowList(must, "rhs_dilation", spatial, each) &&
         isPadding(must, spatial, each) &&
         must.hasShape(must.operandShape(2), Numbers{spatial, 2}, [] {
           return "a low and a high padding for each spatial dimension";
         });
}

bool isQuantizedByFeature(const Constraints &must, mlir::Type element,
                          const Layout &layout) {
  return !conflict(quantizedAxis(element), layout.second[0]) ||
         must.fail(layout.shape, std::nullopt,
                   formatv("{0} is quantized along dimension {1}, but its "
                           "output features are dimension {2}",
                           layout.shape.label(), *quantizedAxis(element),
                           *layout.second[0]));
}

bool elementsFit(const Constraints &must) {
  mlir::Type input = must.operandElement(0);
  mlir::Type kernel = must.operandElement(1);
  // Backends mix the 8-bit float formats, and exporters follow them.
  bool areNarrow = llvm::isa<mlir::FloatType>(input) &&
                   llvm::isa<mlir::FloatType>(kernel) && bitsOf(input) <= 8 &&
                   bitsOf(kernel) <= 8;
  if (isQuantized(input) || isQuantized(kernel) || areNarrow ||
      sameBaseline(input, kernel))
    return productQuantizationFits(must);
  return must.fail(must.ctx.operandRange(1),
                   formatv("the kernel has {0}, but the input has {1}",
                           spell(kernel), spell(input)));
}

bool checkConvolution(const Constraints &must) {
  auto layout = [&](NumberList shape, StringRef first, StringRef second,
                    StringRef spatial) {
    constexpr StringLiteral name = "dimension_numbers";
    return Layout{std::move(shape), fieldNumber(must.ctx, name, first),
                  fieldNumber(must.ctx, name, second),
                  fieldList(must.ctx, name, spatial)};
  };
  Layout input = layout(must.operandShape(0), "input_batch_dimension",
                        "input_feature_dimension", "input_spatial_dimensions");
  Layout kernel =
      layout(must.operandShape(1), "kernel_input_feature_dimension",
             "kernel_output_feature_dimension", "kernel_spatial_dimensions");
  Layout output =
      layout(must.resultShape(), "output_batch_dimension",
             "output_feature_dimension", "output_spatial_dimensions");
  if (!input.spatial.known())
    return true;
  size_t spatial = input.spatial.size();
  if (!isValid(must, input, spatial) || !isValid(must, kernel, spatial) ||
      !isValid(must, output, spatial) || !windowFits(must, spatial))
    return false;
  auto cause = [&] {
    return "convolving " + labelWithShape(input.shape) + " with " +
           labelWithShape(kernel.shape);
  };
  if (!groupsFit(must, input, kernel) || !must.resultsFollow(cause)) {
    explainConvolution(must.ctx, input, kernel, output);
    return false;
  }
  return elementsFit(must) &&
         isQuantizedByFeature(must, must.operandElement(1), kernel) &&
         isQuantizedByFeature(must, must.resultElement(), output);
}

constexpr const Rule *rules[] = {&convolutionRule};
constexpr OpCheck checks[] = {
    {"stablehlo.convolution", &convolutionRule, checkConvolution},
    {"stablehlo.dynamic_conv", &convolutionRule, checkConvolution},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloConvolutions =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
