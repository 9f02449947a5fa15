// What the regions of StableHLO ops return.

#include "checks/dialects/stablehlo/ResultSizes.h"
#include "checks/ir/Names.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/stablehlo/OpChecks.h"

using llvm::formatv;
using mlir::Type;

namespace mlird::stablehlo {
namespace {

constexpr Rule returnRule{
    "stablehlo-region-return", Severity::Error,
    "A region of a StableHLO op returns the wrong values",
    R"(A branch returns the op's results, the body of a loop what the loop carries,
and the region of a reduction or scatter its accumulators. A condition or a
comparator returns one `tensor<i1>`.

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

/// The region's `stablehlo.return`. Null if it ends in anything else, or
/// returns a value that comes from a faulty statement.
mlir::Operation *returnOf(const Constraints &must, unsigned region) {
  mlir::Block &block = must.op->getRegion(region).front();
  if (block.empty() ||
      block.back().getName().getStringRef() != "stablehlo.return")
    return nullptr;
  bool isValid =
      llvm::all_of(block.back().getOperands(), [&](mlir::Value value) {
        return must.ctx.definitionOf(value) != nullptr;
      });
  return isValid ? &block.back() : nullptr;
}

bool gives(const Constraints &must, unsigned region, mlir::TypeRange wanted,
           StringRef reason) {
  mlir::Operation *exit = returnOf(must, region);
  if (!exit || llvm::equal(exit->getOperandTypes(), wanted, areCompatible))
    return true;
  Piece *piece = pieceOf(must.ctx.part(), exit);
  OpContext there(piece ? *piece : must.ctx.piece());
  auto fail = [&](Range range, StringRef given, StringRef right) {
    return must.fail(range,
                     formatv("the {0} region returns {1}, but must return {2}: "
                             "{3}",
                             regionName(must, region), given, right, reason));
  };
  if (exit->getNumOperands() != wanted.size())
    return fail(there.opNameRange(),
                spellCount(exit->getNumOperands(), "value"),
                std::to_string(wanted.size()));
  unsigned index = 0;
  while (areCompatible(exit->getOperand(index).getType(), wanted[index]))
    ++index;
  return fail(there.operandRange(index),
              spell(exit->getOperand(index).getType()), spell(wanted[index]));
}

bool givesBoolean(const Constraints &must) {
  Type boolean = scalarOf(mlir::IntegerType::get(must.ctx.mlirContext(), 1));
  return gives(must, 0, boolean, "a decision");
}

/// Checks the op's last region, which is the one that accumulates.
bool givesAccumulators(const Constraints &must) {
  unsigned region = must.op->getNumRegions() - 1;
  mlir::TypeRange arguments = must.op->getRegion(region).getArgumentTypes();
  return gives(must, region, arguments.take_front(arguments.size() / 2),
               "one accumulator for each input");
}

bool givesElement(const Constraints &must) {
  Type element = scalarOf(must.resultElement());
  return gives(must, 0, element, "one element of the result");
}

bool givesCarriedValues(const Constraints &must) {
  return gives(must, 1, must.op->getOperandTypes(), "what the loop carries");
}

bool givesStep(const Constraints &must) {
  auto step = scanStepTypes(must.op, must.op->getResultTypes());
  return !step ||
         gives(must, 0, *step, "a slice of each output, then what is carried");
}

bool giveResults(const Constraints &must) {
  auto regions = llvm::seq(must.op->getNumRegions());
  mlir::Operation *first = returnOf(must, 0);
  bool areUnanimous =
      first && first->getNumOperands() == must.op->getNumResults() &&
      llvm::all_of(regions, [&](unsigned region) {
        mlir::Operation *exit = returnOf(must, region);
        return exit && exit->getOperandTypes() == first->getOperandTypes();
      });
  if (areUnanimous)
    return resultsAre(must, first->getOperandTypes(), "every branch");
  return llvm::all_of(regions, [&](unsigned region) {
    return gives(must, region, must.op->getResultTypes(), "the op's results");
  });
}

constexpr const Rule *rules[] = {&returnRule};
constexpr OpCheck checks[] = {
    {"chlo.scan", &returnRule, givesStep},
    {"stablehlo.all_reduce", &returnRule, givesAccumulators},
    {"stablehlo.case", &returnRule, giveResults},
    {"stablehlo.collective_reduce", &returnRule, givesAccumulators},
    {"stablehlo.if", &returnRule, giveResults},
    {"stablehlo.map", &returnRule, givesElement},
    {"stablehlo.reduce", &returnRule, givesAccumulators},
    {"stablehlo.reduce_scatter", &returnRule, givesAccumulators},
    {"stablehlo.reduce_window", &returnRule, givesAccumulators},
    {"stablehlo.scatter", &returnRule, givesAccumulators},
    {"stablehlo.select_and_scatter", &returnRule, givesBoolean},
    {"stablehlo.select_and_scatter", &returnRule, givesAccumulators},
    {"stablehlo.sort", &returnRule, givesBoolean},
    {"stablehlo.while", &returnRule, givesBoolean},
    {"stablehlo.while", &returnRule, givesCarriedValues},
};

} // namespace
} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloReturns =
    stablehlo::familyOf<stablehlo::checks>(stablehlo::rules,
                                           Stage::AfterRegions);
} // namespace mlird
