// Dot products.

#include "checks/dialects/stablehlo/ResultSizes.h"
#include "checks/rules/RuleFamily.h"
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
declared result, or change a size. `dot`, `einsum` and `chlo.ragged_dot` are
checked under this rule too.
)"};

bool givesProduct(const Constraints &must,
                  function_ref<void(FixRanking &)> more = nullptr) {
  return must.resultsFollow(
      [&] {
        return "the product of " + labelWithShape(must.operandShape(0)) +
               " and " + labelWithShape(must.operandShape(1));
      },
      more);
}

bool checkDot(const Constraints &must) {
  NumberList lhs = must.operandShape(0);
  NumberList rhs = must.operandShape(1);
  for (const NumberList *shape : {&lhs, &rhs})
    if (shape->known() && (shape->empty() || shape->size() > 2))
      return must.fail(*shape, std::nullopt,
                       "dot takes vectors and matrices, not " +
                           labelWithShape(*shape));
  return must.haveSameSize(lhs, lhs.size() - 1, rhs, 0, "contracting") &&
         givesProduct(must);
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

/// One operand's sizes, by the part that they play in the product.
struct Factor {
  Numbers batching;
  Numbers contracting;
  Numbers free;
};

/// `axes` are the batching dimensions of `side`, then the contracting ones.
Factor factorOf(const Side &side, ArrayRef<Number> axes) {
  Factor factor;
  for (auto [index, axis] : llvm::enumerate(axes))
    (index < side.batching.size() ? factor.batching : factor.contracting)
        .push_back(side.shape[*axis]);
  for (size_t axis = 0; axis < side.shape.size(); ++axis)
    if (!llvm::is_contained(axes, Number(axis)))
      factor.free.push_back(side.shape[axis]);
  return factor;
}

Numbers pairedAxes(const Side &side) {
  Numbers axes = side.batching.values();
  axes.append(side.contracting.values());
  return axes;
}

bool multiplyTo(const Factor &lhs, const Factor &rhs, ArrayRef<Number> result) {
  Numbers sizes = lhs.batching;
  sizes.append(lhs.free);
  sizes.append(rhs.free);
  return compatible(lhs.batching, rhs.batching) &&
         compatible(lhs.contracting, rhs.contracting) &&
         compatible(sizes, result);
}

/// Proposes each change of one dimension of `side`, and each swap of two, that
/// gives the declared result.
void proposeAxes(FixRanking &ranking, const Side &side,
                 function_ref<bool(const Factor &)> fits) {
  const Numbers written = pairedAxes(side);
  size_t batches = side.batching.size();
  for (size_t entry = 0; entry < written.size(); ++entry)
    for (size_t axis = 0; axis < side.shape.size(); ++axis) {
      Numbers axes = written;
      llvm::replace(axes, Number(axis), written[entry]);
      axes[entry] = axis;
      if (axes == written || !fits(factorOf(side, axes)))
        continue;
      ArrayRef<Number> batching = ArrayRef(axes).take_front(batches);
      ArrayRef<Number> contracting = ArrayRef(axes).drop_front(batches);
      std::string title =
          entry >= batches && side.isFree(axis)
              ? formatv("contract dimension {0}", axis).str()
              : formatv("batch dimensions {0} and contract {1}",
                        spellList(batching), spellList(contracting))
                    .str();
      ranking.propose(title + " of " + side.shape.label())
          .set(side.batching, batching)
          .set(side.contracting, contracting);
    }
}

/// Shapes of higher rank are not searched, which would take too long.
constexpr size_t maxSearchedRank = 10;

void proposeAxes(FixRanking &ranking, const Constraints &must, const Side &lhs,
                 const Side &rhs) {
  if (!lhs.shape.known() || !rhs.shape.known() ||
      std::max(lhs.shape.size(), rhs.shape.size()) > maxSearchedRank)
    return;
  Numbers result = must.resultShape().values();
  Factor left = factorOf(lhs, pairedAxes(lhs));
  Factor right = factorOf(rhs, pairedAxes(rhs));
  proposeAxes(ranking, rhs, [&](const Factor &changed) {
    return multiplyTo(left, changed, result);
  });
  proposeAxes(ranking, lhs, [&](const Factor &changed) {
    return multiplyTo(changed, right, result);
  });
}

bool pairedSizesAgree(const Constraints &must, const Side &lhs,
                      const Side &rhs) {
  Numbers left = pairedAxes(lhs);
  Numbers right = pairedAxes(rhs);
  for (size_t entry = 0; entry < left.size(); ++entry)
    if (!must.haveSameSize(
            lhs.shape, *left[entry], rhs.shape, *right[entry],
            entry < lhs.batching.size() ? "batching" : "contracting",
            [&](FixRanking &ranking) { proposeAxes(ranking, must, lhs, rhs); }))
      return false;
  return true;
}

bool weightsFit(const Constraints &must, const Side &rhs) {
  mlir::Type element = must.operandElement(1);
  if (llvm::any_of(zeroPointsOf(element),
                   [](int64_t point) { return point != 0; }))
    return must.fail(must.ctx.operandRange(1),
                     "the zero point of a quantized rhs must be 0");
  Number axis = quantizedAxis(element);
  return !axis || !llvm::is_contained(rhs.contracting.values(), axis) ||
         must.fail(must.ctx.operandRange(1),
                   formatv("the rhs is quantized along dimension {0}, which "
                           "is contracted",
                           *axis));
}

bool algorithmFits(const Constraints &must) {
  mlir::DictionaryAttr fields = fieldsOf(must.op->getAttr("algorithm"));
  if (!fields)
    return true;
  for (StringRef field :
       {"lhs_precision_type", "rhs_precision_type", "accumulation_type"}) {
    auto type = fields.getAs<mlir::TypeAttr>(field);
    if (type && type.getValue().isIntOrIndex())
      return must.fail(fieldList(must.ctx, "algorithm", field).range(),
                       field + " must be a float type, not " +
                           spell(type.getValue()));
  }
  for (StringRef field : {"lhs_component_count", "rhs_component_count",
                          "num_primitive_operations"})
    if (!must.isPositive(fieldNumber(must.ctx, "algorithm", field)))
      return false;
  auto precisions = must.op->getAttrOfType<mlir::ArrayAttr>("precision_config");
  auto isRaised = [](mlir::Attribute precision) {
    return enumCaseOf(precision).starts_with("HIGH");
  };
  return !precisions || llvm::none_of(precisions, isRaised) ||
         must.fail(attributeList(must.ctx, "precision_config"), std::nullopt,
                   "the precision must be DEFAULT when an algorithm is given");
}

std::pair<Side, Side> sidesOf(const Constraints &must, StringRef attribute) {
  auto field = [&](StringRef name) {
    return fieldList(must.ctx, attribute, name);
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
         pairedSizesAgree(must, lhs, rhs);
}

bool checkDotGeneral(const Constraints &must) {
  std::pair<Side, Side> sides = sidesOf(must, "dot_dimension_numbers");
  const Side &lhs = sides.first;
  const Side &rhs = sides.second;
  auto propose = [&](FixRanking &ranking) {
    proposeAxes(ranking, must, lhs, rhs);
  };
  return sidesPairUp(must, lhs, rhs) && givesProduct(must, propose) &&
         productQuantizationFits(must) && weightsFit(must, rhs) &&
         algorithmFits(must);
}

/// `group_sizes` is one list, or one for each position in the dimensions that
/// lead up to the ragged one: the batching ones, then those of its own kind.
bool groupSizesFit(const Constraints &must, const Side &lhs, size_t ragged) {
  NumberList groupSizes = must.operandShape(2);
  if (!lhs.shape.known() || groupSizes.size() == 1)
    return true;
  Numbers axes = lhs.batching.values();
  if (!lhs.isFree(ragged))
    axes.append(lhs.contracting.values());
  for (size_t axis = 0; axis < lhs.shape.size(); ++axis)
    if (lhs.isFree(axis))
      axes.emplace_back(axis);
  Numbers wanted;
  for (const Number *axis = axes.begin(); *axis != Number(ragged); ++axis)
    wanted.push_back(lhs.shape[**axis]);
  wanted.emplace_back();
  return must.hasShape(groupSizes, wanted, [&] {
    return formatv("a list of group sizes for each position before dimension "
                   "{0} of {1}",
                   ragged, labelWithShape(lhs.shape))
        .str();
  });
}

/// The rhs has a matrix for each group if the rows of the lhs are ragged.
bool groupDimensionFits(const Constraints &must, const Side &lhs,
                        const Side &rhs, size_t ragged,
                        const NumberList &groups) {
  if (!lhs.isFree(ragged))
    return must.hasLength(groups, 0,
                          "there must be none when a batching or contracting "
                          "dimension is ragged");
  NumberList groupSizes = must.operandShape(2);
  return must.hasLength(groups, 1,
                        "there must be one when the ragged dimension is "
                        "neither batching nor contracting") &&
         must.haveSameSize(groupSizes, groupSizes.size() - 1, rhs.shape,
                           *groups[0], "group");
}

bool checkRaggedDot(const Constraints &must) {
  constexpr StringLiteral attribute = "ragged_dot_dimension_numbers";
  auto [lhs, rhs] = sidesOf(must, attribute);
  NumberList ragged = fieldList(must.ctx, attribute, "lhs_ragged_dimensions");
  NumberList groups = fieldList(must.ctx, attribute, "rhs_group_dimensions");
  if (!ragged.known() || !groups.known())
    return true;
  return sidesPairUp(must, lhs, rhs) &&
         must.hasLength(ragged, 1, "exactly one dimension must be ragged") &&
         must.areAxesOf(ragged, lhs.shape) &&
         must.areAxesOf(groups, rhs.shape) &&
         must.isUnique(groups, rhs.batching) &&
         must.isUnique(groups, rhs.contracting) &&
         groupSizesFit(must, lhs, *ragged[0]) &&
         groupDimensionFits(must, lhs, rhs, *ragged[0], groups) &&
         givesProduct(must);
}

bool hasRankOf(const Constraints &must, const NumberList &shape,
               StringRef labels) {
  return !conflict(rankOf(shape), labels.size()) ||
         must.fail(shape, std::nullopt,
                   formatv("{0} has rank {1}, but `{2}` names {3}",
                           labelWithShape(shape), shape.size(), labels,
                           spellCount(std::ssize(labels), "dimension")));
}

/// A letter stands for one size, though backends stretch a 1.
bool labelsAgree(const Constraints &must, StringRef left, StringRef right) {
  NumberList lhs = must.operandShape(0);
  NumberList rhs = must.operandShape(1);
  for (size_t axis = 0; axis < rhs.size(); ++axis) {
    size_t twin = left.find(right[axis]);
    if (twin < lhs.size() && lhs[twin] != 1 && rhs[axis] != 1 &&
        !must.haveSameSize(lhs, twin, rhs, axis,
                           formatv("`{0}`", right[axis]).str()))
      return false;
  }
  return true;
}

bool checkEinsum(const Constraints &must) {
  std::optional<Equation> equation = equationOf(must.op);
  if (!equation)
    return true;
  ArrayRef<StringRef> operands = equation->operands;
  for (auto [index, labels] : llvm::enumerate(operands))
    if (!hasRankOf(must, must.operandShape(index), labels))
      return false;
  for (char label : equation->result)
    if (!operands.front().contains(label) && !operands.back().contains(label))
      return must.fail(
          attributeList(must.ctx, "einsum_config").range(),
          formatv("the result has `{0}`, but no operand does", label));
  return (operands.size() == 1 ||
          labelsAgree(must, operands[0], operands[1])) &&
         must.resultsFollow([] { return "the equation"; });
}

constexpr const Rule *rules[] = {&dotRule};
constexpr OpCheck checks[] = {
    {"stablehlo.dot", &dotRule, checkDot},
    {"stablehlo.dot_general", &dotRule, checkDotGeneral},
    {"stablehlo.einsum", &dotRule, checkEinsum},
    {"stablehlo.unary_einsum", &dotRule, checkEinsum},
    {"chlo.ragged_dot", &dotRule, checkRaggedDot},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloDots =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
