#include "checks/rules/Refining.h"

#include "checks/rules/RuleFamily.h"

namespace mlird {

constexpr Rule cannotRefine = {
    "cannot-refine", Severity::Error, "The model cannot take the new sizes",
    R"(`mlird refine` has reached an op whose sizes must be equal and would differ, or an
assertion that fails. It prints no text.

```mlir
// With `--arg 0=2x21`, %x no longer fits the 20 rows of %weights.
%y = stablehlo.dot %x, %weights : (tensor<2x20xf32>, tensor<20x8xf32>) -> tensor<2x8xf32>
```

An argument that no `--arg` names keeps its sizes. If it should change too, as
labels do with the batch, give it an `--arg` of its own.)"};

constexpr Rule derivedConstant = {
    "derived-constant", Severity::Warning,
    "A constant may be derived from a size that has changed",
    R"(Exporters fold sizes into constants, and no check notices if one is left behind.
`mlird refine` updates the divisor of a mean and of its gradient, and the bound of a
loop over a dimension. It warns of any other constant that equals an old size or
count, or follows from one in a common way, such as its reciprocal, its square root
or the last index.

```mlir
// The height was 14, and becomes 18.
%height = stablehlo.constant dense<1.400000e+01> : tensor<f32>
```

Change the constant if it was derived from the size. It may be equal by chance.)"};

constexpr Rule refineGuess = {
    "refine-guess", Severity::Warning,
    "The text does not say how an op follows a new size",
    R"(A static model holds numbers, and not the formulas that gave them. Where several
would fit, `mlird refine` takes the likeliest and says so.

```mlir
// Is this the first half, or the first 4?
%head = stablehlo.slice %x [0:4] : (tensor<8xf32>) -> tensor<4xf32>
```

Compare the op in the output with the model's source.)"};

constexpr const Rule *refiningRuleList[] = {&cannotRefine, &derivedConstant,
                                            &refineGuess};
extern const RuleFamily refiningRules = {refiningRuleList};

} // namespace mlird
