// Dot products.

#include "checks/rules/stablehlo/Quantization.h"

using llvm::formatv;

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
  if (llvm::any_of(zeroPointsOf(element),
                   [](int64_t point) { return point != 0; }))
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
         productQuantizationFits(must) && weightsFit(must, rhs) &&
         algorithmFits(must);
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

constexpr const Rule *rules[] = {&dotRule};
constexpr OpCheck checks[] = {
    {"stablehlo.dot", &dotRule, checkDot},
    {"stablehlo.dot_general", &dotRule, checkDotGeneral},
    {"chlo.ragged_dot", &dotRule, checkRaggedDot},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloDots =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
