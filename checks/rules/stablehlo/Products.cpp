// Dot products and convolutions.

#include "checks/rules/stablehlo/Constraints.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using llvm::formatv;
using mlir::quant::QuantizedType;
using mlir::quant::UniformQuantizedPerAxisType;
using mlir::quant::UniformQuantizedType;

namespace mlird::stablehlo {
namespace {

constexpr Rule dotRule{
    "stablehlo-dot", Severity::Error,
    "The dimensions or result of a StableHLO dot product do not fit",
    R"(`dot_general` pairs up dimensions of its two operands. Paired dimensions have
one size, and none is named twice. The result has the batching dimensions, then
the rest of the lhs, then the rest of the rhs.

```mlir
%c = stablehlo.dot_general %a, %b, contracting_dims = [1] x [1]
    : (tensor<2x5xf32>, tensor<5x3xf32>) -> tensor<2x3xf32>
```

Here 5 is paired with 3. The fixes contract the dimension that gives the
declared result, or change a size.
)"};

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

A window of 3 with stride 2 fits 4 times into 9. The fix changes the result.
)"};

bool isQuantized(mlir::Type element) {
  return llvm::isa<QuantizedType>(element);
}

/// Either nothing is quantized, or the rhs alone, or everything.
bool quantizationFits(const Constraints &must) {
  mlir::Type lhs = must.operandElement(0);
  mlir::Type rhs = must.operandElement(1);
  mlir::Type result = must.resultElement();
  if (llvm::none_of(ArrayRef({lhs, rhs, result}), isQuantized) ||
      llvm::any_of(ArrayRef({lhs, rhs, result}), isOpaque))
    return true;
  Range weightsRange = must.site.operandRange(1);
  auto weights = llvm::dyn_cast<QuantizedType>(rhs);
  if (!weights)
    return must.fail(weightsRange, "the rhs must be quantized, because the lhs "
                                   "or the result is");
  if (isQuantized(lhs) != isQuantized(result))
    return must.fail(
        must.resultElementRange(),
        "the lhs and the result must both be quantized, or neither");
  for (mlir::Type element : {lhs, result}) {
    auto quantized = llvm::dyn_cast<QuantizedType>(element);
    mlir::Type expressed = quantized ? quantized.getExpressedType() : element;
    if (expressed != weights.getExpressedType())
      return must.fail(weightsRange,
                       formatv("the rhs stands for {0}, but the {1} for {2}",
                               spell(weights.getExpressedType()),
                               element == lhs ? "lhs" : "result",
                               spell(expressed)));
  }
  auto input = llvm::dyn_cast<QuantizedType>(lhs);
  if (input && input.getStorageType() != weights.getStorageType())
    return must.fail(weightsRange,
                     formatv("the rhs is stored as {0}, but the lhs as {1}",
                             spell(weights.getStorageType()),
                             spell(input.getStorageType())));
  return quantizedAxis(rhs) || !quantizedAxis(result) ||
         must.fail(must.resultElementRange(),
                   "the result must be quantized per tensor, as the rhs is");
}

bool checkDot(const Constraints &must) {
  NumberList lhs = must.operandShape(0);
  NumberList rhs = must.operandShape(1);
  for (const NumberList *shape : {&lhs, &rhs})
    if (shape->known() && (shape->empty() || shape->size() > 2))
      return must.fail(*shape, std::nullopt,
                       "dot takes vectors and matrices, not " +
                           describe(*shape));
  return must.haveSameSize(lhs, lhs.size() - 1, rhs, 0, "contracting") &&
         must.resultsFollow([&] {
           return "the product of " + describe(lhs) + " and " + describe(rhs);
         });
}

/// One operand of `dot_general`.
struct Side {
  NumberList shape;
  NumberList batching;
  NumberList contracting;

  bool isValid(const Constraints &must) const {
    return must.areAxesOf(batching, shape) &&
           must.areAxesOf(contracting, shape) &&
           must.isUnique(contracting, batching);
  }
  bool isFree(size_t axis) const {
    return !llvm::is_contained(batching.values(), Number(axis)) &&
           !llvm::is_contained(contracting.values(), Number(axis));
  }
};

/// The sizes that `side` adds to the result; given an `entry`, as if that one
/// of its contracting dimensions were `axis`.
Numbers freeSizes(const Side &side, std::optional<size_t> entry = {},
                  size_t axis = 0) {
  Numbers sizes;
  for (size_t i = 0; i < side.shape.size(); ++i)
    if (entry ? i != axis &&
                    (side.isFree(i) || side.contracting[*entry] == Number(i))
              : side.isFree(i))
      sizes.push_back(side.shape[i]);
  return sizes;
}

bool contractingSizesAgree(const Constraints &must, const Side &lhs,
                           const Side &rhs) {
  if (!lhs.shape.known() || !rhs.shape.known())
    return true;
  NumberList result = must.resultShape();
  for (size_t entry = 0; entry < lhs.contracting.size(); ++entry) {
    size_t left = *lhs.contracting[entry];
    size_t right = *rhs.contracting[entry];
    // Another axis is the likelier fault if it gives the declared result.
    auto proposeAxes = [&](Ballot &ballot, const Side &side, Number size) {
      for (size_t axis = 0; axis < side.shape.size(); ++axis) {
        if (!side.isFree(axis) || side.shape[axis] != size)
          continue;
        bool isLeft = &side == &lhs;
        Numbers sizes(lhs.batching.size());
        sizes.append(isLeft ? freeSizes(lhs, entry, axis) : freeSizes(lhs));
        sizes.append(isLeft ? freeSizes(rhs) : freeSizes(rhs, entry, axis));
        if (compatible(sizes, result.values()))
          ballot
              .propose(formatv("contract dimension {0} of {1}", axis,
                               side.shape.label()))
              .set(side.contracting, entry, axis);
      }
    };
    if (!must.haveSameSize(lhs.shape, left, rhs.shape, right, "contracting",
                           [&](Ballot &ballot) {
                             proposeAxes(ballot, rhs, lhs.shape[left]);
                             proposeAxes(ballot, lhs, rhs.shape[right]);
                           }))
      return false;
  }
  return true;
}

bool weightsFit(const Constraints &must, const Side &rhs) {
  mlir::Type element = must.operandElement(1);
  bool isShifted = false;
  if (auto whole = llvm::dyn_cast<UniformQuantizedType>(element))
    isShifted = whole.getZeroPoint() != 0;
  else if (auto perAxis = llvm::dyn_cast<UniformQuantizedPerAxisType>(element))
    isShifted = llvm::any_of(perAxis.getZeroPoints(),
                             [](int64_t point) { return point != 0; });
  if (isShifted)
    return must.fail(must.site.operandRange(1),
                     "the zero point of a quantized rhs must be 0");
  Number axis = quantizedAxis(element);
  return !axis || !llvm::is_contained(rhs.contracting.values(), axis) ||
         must.fail(must.site.operandRange(1),
                   formatv("the rhs is quantized along dimension {0}, which "
                           "is contracted",
                           *axis));
}

bool algorithmFits(const Constraints &must) {
  if (!fieldsOf(must.op->getAttr("algorithm")))
    return true;
  for (StringRef field : {"lhs_component_count", "rhs_component_count",
                          "num_primitive_operations"})
    if (!must.isPositive(fieldNumber(must.site, "algorithm", field)))
      return false;
  auto precisions = must.op->getAttrOfType<mlir::ArrayAttr>("precision_config");
  auto isRaised = [](mlir::Attribute precision) {
    return enumCaseOf(precision).starts_with("HIGH");
  };
  return !precisions || llvm::none_of(precisions, isRaised) ||
         must.fail(attributeList(must.site, "precision_config"), std::nullopt,
                   "the precision must be DEFAULT when an algorithm is given");
}

std::pair<Side, Side> sidesOf(const Constraints &must, StringRef attribute) {
  auto field = [&](StringRef name) {
    return fieldList(must.site, attribute, name);
  };
  return {{must.operandShape(0), field("lhs_batching_dimensions"),
           field("lhs_contracting_dimensions")},
          {must.operandShape(1), field("rhs_batching_dimensions"),
           field("rhs_contracting_dimensions")}};
}

bool sidesPairUp(const Constraints &must, const Side &lhs, const Side &rhs) {
  return must.haveSameLength(lhs.batching, rhs.batching) &&
         must.haveSameLength(lhs.contracting, rhs.contracting) &&
         lhs.isValid(must) && rhs.isValid(must) &&
         must.haveSameSizes(lhs.shape, lhs.batching, rhs.shape, rhs.batching,
                            "batching") &&
         contractingSizesAgree(must, lhs, rhs);
}

bool checkDotGeneral(const Constraints &must) {
  auto [lhs, rhs] = sidesOf(must, "dot_dimension_numbers");
  auto cause = [&] {
    return "the product of " + describe(lhs.shape) + " and " +
           describe(rhs.shape);
  };
  return sidesPairUp(must, lhs, rhs) && must.resultsFollow(cause) &&
         quantizationFits(must) && weightsFit(must, rhs) && algorithmFits(must);
}

bool checkRaggedDot(const Constraints &must) {
  constexpr StringLiteral attribute = "ragged_dot_dimension_numbers";
  auto [lhs, rhs] = sidesOf(must, attribute);
  NumberList ragged = fieldList(must.site, attribute, "lhs_ragged_dimensions");
  NumberList groups = fieldList(must.site, attribute, "rhs_group_dimensions");
  return sidesPairUp(must, lhs, rhs) &&
         must.hasLength(ragged, 1, "exactly one dimension must be ragged") &&
         must.areAxesOf(ragged, lhs.shape) &&
         must.areAxesOf(groups, rhs.shape) &&
         must.isUnique(groups, rhs.batching) &&
         must.isUnique(groups, rhs.contracting);
}

/// The part of a convolution's layout that describes one tensor.
struct Layout {
  NumberList shape;
  /// Batch and feature; for the kernel, input and output feature.
  NumberList first;
  NumberList second;
  NumberList spatial;

  Number sizeAt(const NumberList &axis) const {
    return shape.known() ? shape[*axis[0]] : Number();
  }
};

bool isValid(const Constraints &must, const Layout &layout, size_t spatial) {
  if (layout.spatial.size() != spatial)
    return must.fail(attributeList(must.site, "dimension_numbers"),
                     std::nullopt,
                     formatv("the layout gives the input {0}, but {1} {2}",
                             spellCount(spatial, "spatial dimension"),
                             layout.shape.label(), layout.spatial.size()));
  if (conflict(rankOf(layout.shape), spatial + 2))
    return must.fail(layout.shape, std::nullopt,
                     formatv("{0} has rank {1}, but its layout has {2} "
                             "dimensions",
                             describe(layout.shape), layout.shape.size(),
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
  Ballot ballot(must.site);
  if (Number each = divideExactly(given, groups[0]))
    ballot.propose("give the kernel " + spellCount(*each, "input feature"))
        .set(kernel.shape, *kernel.first[0], each);
  ballot.propose("give the input " + spellCount(*needed, "feature"))
      .set(input.shape, *input.second[0], needed);
  if (Number count = divideExactly(given, taken))
    ballot.propose(formatv("use {0}", spellCount(*count, "feature group")))
        .set(groups, 0, count);
  ballot.report(convolutionRule, kernel.shape.range(*kernel.first[0]),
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
  NumberList features = attributeList(must.site, "feature_group_count");
  NumberList batches = attributeList(must.site, "batch_group_count");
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
    return must.fail(attributeList(must.site, "window_reversal"), std::nullopt,
                     formatv("the reversal has {0}, but there must be {1}, one "
                             "for each {2}",
                             spellCount(reversal.size(), "entry", "entries"),
                             spatial, each));
  return must.isWindowList("window_strides", spatial, each) &&
         must.isWindowList("lhs_dilation", spatial, each) &&
         must.isWindowList("rhs_dilation", spatial, each) &&
         must.isPadding(spatial, each) &&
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
    return quantizationFits(must);
  return must.fail(must.site.operandRange(1),
                   formatv("the kernel has {0}, but the input has {1}",
                           spell(kernel), spell(input)));
}

bool checkConvolution(const Constraints &must) {
  auto layout = [&](NumberList shape, StringRef first, StringRef second,
                    StringRef spatial) {
    constexpr StringLiteral name = "dimension_numbers";
    return Layout{std::move(shape), fieldNumber(must.site, name, first),
                  fieldNumber(must.site, name, second),
                  fieldList(must.site, name, spatial)};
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
  return isValid(must, input, spatial) && isValid(must, kernel, spatial) &&
         isValid(must, output, spatial) && windowFits(must, spatial) &&
         groupsFit(must, input, kernel) && must.resultsFollow([&] {
           return "convolving " + describe(input.shape) + " with " +
                  describe(kernel.shape);
         }) &&
         elementsFit(must) &&
         isQuantizedByFeature(must, must.operandElement(1), kernel) &&
         isQuantizedByFeature(must, must.resultElement(), output);
}

constexpr const Rule *rules[] = {&dotRule, &convolutionRule};
constexpr OpCheck checks[] = {
    {"stablehlo.dot", &dotRule, checkDot},
    {"stablehlo.dot_general", &dotRule, checkDotGeneral},
    {"chlo.ragged_dot", &dotRule, checkRaggedDot},
    {"stablehlo.convolution", &convolutionRule, checkConvolution},
    {"stablehlo.dynamic_conv", &convolutionRule, checkConvolution},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloProducts =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
