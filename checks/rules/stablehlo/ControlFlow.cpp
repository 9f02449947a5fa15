// Ops that pass values on: branches, loops, tuples and barriers.

#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"

using llvm::formatv;
using mlir::Type;

namespace mlird::stablehlo {
namespace {

constexpr Rule controlRule{
    "stablehlo-control-flow", Severity::Error,
    "A StableHLO branch, loop or tuple passes on values of the wrong types",
    R"(The branches of `if` and `case` take no arguments. Both regions of `while` take
the values that it carries, and those are its results. `tuple`,
`get_tuple_element` and `optimization_barrier` leave types as they are.

```mlir
%n = stablehlo.get_tuple_element %pair[1]
    : (tuple<tensor<f32>, tensor<i32>>) -> tensor<f32>
```

Element 1 is a `tensor<i32>`. The fix changes the result.
)"};

bool checkBranches(const Constraints &must) {
  return llvm::all_of(
      llvm::seq(must.op->getNumRegions()), [&](unsigned region) {
        return regionTakes(must, region, {{}, "a branch takes nothing"});
      });
}

bool checkWhile(const Constraints &must) {
  Expected carried{SmallVector<Type>(must.op->getOperandTypes()),
                   "what the loop carries"};
  return resultsAre(must, carried.types, "the loop") &&
         regionTakes(must, 0, carried) && regionTakes(must, 1, carried);
}

bool checkBarrier(const Constraints &must) {
  return resultsAre(must, must.op->getOperandTypes(), "the barrier");
}

bool checkTuple(const Constraints &must) {
  return resultHasType(
      must, 0,
      mlir::TupleType::get(must.ctx.mlirContext(), must.op->getOperandTypes()),
      "packing the operands");
}

bool checkTupleElement(const Constraints &must) {
  auto tuple =
      llvm::dyn_cast<mlir::TupleType>(must.op->getOperand(0).getType());
  NumberList index =
      NumberList::ofAttribute(must.ctx, "index").writtenAsList(0);
  if (!tuple || !index.known())
    return true;
  if (index[0] < 0 || index[0] >= std::ssize(tuple))
    return must.fail(index, 0,
                     formatv("{0} holds {1}, so it has no element {2}",
                             must.ctx.operandName(0),
                             spellCount(std::ssize(tuple), "value"),
                             *index[0]));
  return resultHasType(must, 0, tuple.getType(*index[0]),
                       "element " + llvm::Twine(*index[0]));
}

bool checkAsyncStart(const Constraints &must) {
  return regionTakes(
      must, 0,
      {SmallVector<Type>(must.op->getOperandTypes()), "the op's operands"});
}

constexpr const Rule *rules[] = {&controlRule};
constexpr OpCheck checks[] = {
    {"stablehlo.if", &controlRule, checkBranches},
    {"stablehlo.case", &controlRule, checkBranches},
    {"stablehlo.while", &controlRule, checkWhile},
    {"stablehlo.optimization_barrier", &controlRule, checkBarrier},
    {"stablehlo.tuple", &controlRule, checkTuple},
    {"stablehlo.get_tuple_element", &controlRule, checkTupleElement},
    {"stablehlo.async_start", &controlRule, checkAsyncStart},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloControlFlow =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules);
} // namespace mlird
