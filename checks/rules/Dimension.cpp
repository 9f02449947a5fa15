// The StableHLO ops that only name a dimension.

#include "checks/dialects/Views.h"
#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/dialects/stablehlo/Lists.h"
#include "checks/rules/LayoutCheck.h"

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

constexpr Rule resultShape = {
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

void checkReverse(const LayoutCheck &check) {
  const Site &site = check.site();
  NumberList source = NumberList::ofOperandShape(site, 0);
  if (check.requireDimensions(dimensionIndex,
                              stablehlo::attributeList(site, "dimensions"),
                              source) &&
      source.known())
    check.requireResult(resultShape, NumberList::ofResultShape(site),
                        source.values(),
                        [&] { return "reversing " + source.label(); });
}

void checkIota(const LayoutCheck &check) {
  const Site &site = check.site();
  NumberList result = NumberList::ofResultShape(site);
  NumberList shape = NumberList::ofConstant(site, 0, "shape");
  if (check.requireLength(resultShape, shape, result, result.values()) &&
      check.requireDimensions(dimensionIndex,
                              stablehlo::attributeList(site, "iota_dimension"),
                              result) &&
      check.requireSizes(resultShape, shape, result) && shape.known())
    check.requireResult(
        resultShape, result, shape.values(), [&] { return shape.label(); },
        [&](Ballot &ballot) {
          Numbers sizes = mend(shape, result.values());
          ballot.propose("use the shape " + spellList(sizes)).set(shape, sizes);
        });
}

void checkNewSize(const LayoutCheck &check, Number dimension) {
  NumberList sizes = NumberList::ofScalars(check.site(), 1, 1, "size");
  Number size = entryOf(sizes, 0);
  if (!size || !dimension)
    return;
  // A size that only the facts give is no bound: the op may raise it again.
  NumberList source =
      NumberList::ofOperandShape(check.site(), 0).withoutFacts();
  auto index = static_cast<size_t>(*dimension);
  Number bound = entryOf(source, index);
  if (Numbers bounds = stablehlo::boundsOf(source.type());
      !bound && index < bounds.size())
    bound = bounds[index];
  if (*size >= 0 && *size <= bound.value_or(*size))
    return;
  check.rejectEntry(resultShape, sizes, 0, *size < 0 ? Number(0) : bound,
                    llvm::formatv("cannot set dimension {0} of {1} to {2}: {3}",
                                  index, source.label(), *size,
                                  *size < 0
                                      ? "no size is negative"
                                      : "its bound is " + spellNumber(bound)));
}

void checkSizeAccess(const LayoutCheck &check, bool sets) {
  NumberList dimension = stablehlo::attributeList(check.site(), "dimension");
  if (check.requireDimensions(dimensionIndex, dimension,
                              NumberList::ofOperandShape(check.site(), 0)) &&
      sets)
    checkNewSize(check, entryOf(dimension, 0));
}

void checkDimensions(Site &site) {
  LayoutCheck check(site);
  StringRef mnemonic = hloMnemonic(site.op()->getName().getStringRef());
  if (mnemonic == "reverse")
    checkReverse(check);
  else if (mnemonic.ends_with("iota"))
    checkIota(check);
  else
    checkSizeAccess(check, mnemonic == "set_dimension_size");
}

bool namesDimensions(StringRef opName) {
  return llvm::is_contained({"reverse", "iota", "dynamic_iota",
                             "get_dimension_size", "set_dimension_size"},
                            hloMnemonic(opName));
}

} // namespace

constexpr const Rule *dimensionRules[] = {&dimensionIndex, &resultShape};
extern const RuleFamily dimensions = {dimensionRules, Stage::BeforeVerifier,
                                      namesDimensions, checkDimensions};

} // namespace mlird
