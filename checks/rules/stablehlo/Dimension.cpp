// The StableHLO ops that only name a dimension.

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/dialects/stablehlo/Lists.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"

#include "mlir/IR/Operation.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {

constexpr Rule dimensionIndex = {
    "dimension-index", Severity::Error,
    "An op names a dimension that does not exist, or names one twice",
    R"(The dimensions of a concatenation, and of StableHLO's `reverse`, `iota`,
`dynamic_iota`, `get_dimension_size` and `set_dimension_size`, count from 0 and
are below the rank. A scalar has none.

```mlir
%y = stablehlo.reverse %x, dims = [2] : tensor<4x5xf32>
```

The fixes use the nearest dimension, count a negative one from the end, or drop
the entry.)"};

namespace {

constexpr Rule resultShapeRule = {
    "result-shape", Severity::Error,
    "A result does not have the shape that an operand gives it",
    R"(`stablehlo.reverse` keeps the shape of its operand, and `dynamic_iota` has the
shape that its operand lists. The size that `set_dimension_size` sets is from 0 to
the dimension's static size or bound.

```mlir
%shape = stablehlo.constant dense<[4]> : tensor<1xi64>
%count = stablehlo.dynamic_iota %shape, dim = 0 : (tensor<1xi64>) -> tensor<5xi32>
```

The fixes change the result through its uses, or the listed shape.)"};

void checkReverse(const Constraints &must) {
  const OpContext &ctx = must.ctx;
  NumberList source = NumberList::ofOperandShape(ctx, 0);
  if (must.under(dimensionIndex)
          .areDimensionsOf(stablehlo::attributeList(ctx, "dimensions"),
                           source) &&
      source.known())
    must.hasShape(NumberList::ofResultShape(ctx), source.shape(),
                  [&] { return "reversing " + source.label(); });
}

void checkIota(const Constraints &must) {
  const OpContext &ctx = must.ctx;
  NumberList result = NumberList::ofResultShape(ctx);
  NumberList shape = NumberList::ofConstant(ctx, 0, "shape");
  if (must.coversDimensionsOf(shape, result, result.values()) &&
      must.under(dimensionIndex)
          .areDimensionsOf(stablehlo::attributeList(ctx, "iota_dimension"),
                           result) &&
      must.areSizes(shape, result) && shape.known())
    must.hasShape(
        result, shape.shape(), [&] { return shape.label(); },
        [&](FixRanking &ranking) {
          Numbers sizes = mend(shape, result.values());
          ranking.propose("use the shape " + spellList(sizes))
              .set(shape, sizes);
        });
}

void checkNewSize(const Constraints &must, Number dimension) {
  NumberList sizes = NumberList::ofScalars(must.ctx, 1, 1, "size");
  Number size = entryOf(sizes, 0);
  if (!size || !dimension)
    return;
  // A size that is known only from the facts is not a bound, since this op may
  // enlarge the dimension again.
  NumberList source = NumberList::ofOperandShape(must.ctx, 0).withoutFacts();
  auto index = static_cast<size_t>(*dimension);
  Number bound = entryOf(source, index);
  if (Numbers bounds = stablehlo::boundsOf(source.type());
      !bound && index < bounds.size())
    bound = bounds[index];
  if (*size >= 0 && *size <= bound.value_or(*size))
    return;
  must.failEntry(sizes, 0, *size < 0 ? Number(0) : bound,
                 llvm::formatv("cannot set dimension {0} of {1} to {2}: {3}",
                               index, source.label(), *size,
                               *size < 0
                                   ? "no size is negative"
                                   : "its bound is " + spellNumber(bound)));
}

void checkSizeAccess(const Constraints &must, bool sets) {
  NumberList dimension = stablehlo::attributeList(must.ctx, "dimension");
  if (must.under(dimensionIndex)
          .areDimensionsOf(dimension,
                           NumberList::ofOperandShape(must.ctx, 0)) &&
      sets)
    checkNewSize(must, entryOf(dimension, 0));
}

void checkDimensions(RuleContext &ctx) {
  Constraints must(ctx, resultShapeRule);
  StringRef mnemonic = stablehlo::mnemonicOf(ctx.model().name);
  if (mnemonic == "reverse")
    checkReverse(must);
  else if (mnemonic.ends_with("iota"))
    checkIota(must);
  else
    checkSizeAccess(must, mnemonic == "set_dimension_size");
}

bool namesDimensions(const OpModel &op) {
  return llvm::is_contained({"reverse", "iota", "dynamic_iota",
                             "get_dimension_size", "set_dimension_size"},
                            stablehlo::mnemonicOf(op.name));
}

} // namespace

constexpr const Rule *dimensionRules[] = {&dimensionIndex, &resultShapeRule};
extern const RuleFamily dimensions = {dimensionRules, Stage::BeforeVerifier,
                                      namesDimensions, checkDimensions,
                                      only(Aspects::Shapes)};

} // namespace mlird
