// Ops that pass values on: branches, loops, tuples and barriers.

#include "checks/rules/stablehlo/Constraints.h"

using llvm::formatv;
using mlir::Type;

namespace mlird::stablehlo {
namespace {

constexpr Rule controlRule{
    "stablehlo-control-flow", Severity::Error,
    "A StableHLO branch, loop or tuple passes on values of the wrong types",
    R"(The branches of `if` and `case` take nothing and return the op's results.
Both regions of `while` take the values that it carries; the condition returns a
`tensor<i1>` and the body their next values. `tuple`, `get_tuple_element` and
`optimization_barrier` leave types as they are.

```mlir
%r = "stablehlo.if"(%flag) ({
  stablehlo.return %a : tensor<4xf32>
}, {
  stablehlo.return %b : tensor<5xf32>
}) : (tensor<i1>) -> tensor<4xf32>
```

The error is on `%b`. If all branches agree with each other, it is on the result
type, and the fix changes that.
)"};

bool resultsAre(const Constraints &must, mlir::TypeRange types,
                StringRef cause) {
  for (auto [index, type] : llvm::enumerate(types))
    if (!must.resultHasType(index, type, cause))
      return false;
  return true;
}

bool checkBranches(const Constraints &must) {
  auto regions = llvm::seq(must.op->getNumRegions());
  mlir::Operation *first = must.returnOf(0);
  bool areUnanimous =
      first && first->getNumOperands() == must.op->getNumResults() &&
      llvm::all_of(regions, [&](unsigned region) {
        mlir::Operation *exit = must.returnOf(region);
        return exit && exit->getOperandTypes() == first->getOperandTypes();
      });
  if (areUnanimous &&
      !resultsAre(must, first->getOperandTypes(), "every branch"))
    return false;
  Expected results{SmallVector<Type>(must.op->getResultTypes()),
                   "the op's results"};
  return llvm::all_of(regions, [&](unsigned region) {
    return must.regionTakes(region, {{}, "a branch takes nothing"}) &&
           must.regionGives(region, results);
  });
}

bool checkWhile(const Constraints &must) {
  Expected carried{SmallVector<Type>(must.op->getOperandTypes()),
                   "what the loop carries"};
  Type boolean = scalarOf(mlir::IntegerType::get(must.site.context(), 1));
  return resultsAre(must, carried.types, "the loop") &&
         must.regionTakes(0, carried) && must.regionTakes(1, carried) &&
         must.regionGives(0, {{boolean}, "whether to go on"}) &&
         must.regionGives(1, carried);
}

bool checkBarrier(const Constraints &must) {
  return resultsAre(must, must.op->getOperandTypes(), "the barrier");
}

bool checkTuple(const Constraints &must) {
  return must.resultHasType(
      0, mlir::TupleType::get(must.site.context(), must.op->getOperandTypes()),
      "packing the operands");
}

bool checkTupleElement(const Constraints &must) {
  auto tuple =
      llvm::dyn_cast<mlir::TupleType>(must.op->getOperand(0).getType());
  NumberList index =
      NumberList::ofAttribute(must.site, "index").writtenAsList(0);
  if (!tuple || !index.known())
    return true;
  if (index[0] < 0 || index[0] >= std::ssize(tuple))
    return must.fail(index, 0,
                     formatv("{0} holds {1}, so it has no element {2}",
                             must.site.operandName(0),
                             spellCount(std::ssize(tuple), "value"),
                             *index[0]));
  return must.resultHasType(0, tuple.getType(*index[0]),
                            "element " + llvm::Twine(*index[0]));
}

bool checkAsyncStart(const Constraints &must) {
  return must.regionTakes(
      0, {SmallVector<Type>(must.op->getOperandTypes()), "the op's operands"});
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
