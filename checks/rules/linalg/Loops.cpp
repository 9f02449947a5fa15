// The operands of a structured op agree on its loops. The rule reads only the
// indexing maps, so it serves every op that has them.

#include "checks/rules/linalg/Loops.h"

#include "checks/flow/Flow.h"
#include "checks/ops/Provenance.h"
#include "checks/rules/layout/LayoutRules.h"
#include "checks/rules/linalg/LoopRepairs.h"
#include "checks/rules/linalg/Notes.h"
#include "checks/rules/linalg/Stages.h"
#include "checks/rules/linalg/WrittenMaps.h"

#include "mlir/IR/Operation.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule loopSize = {
    "loop-size", Severity::Error,
    "The operands of a structured op disagree on the size of a loop",
    R"(A linalg op or a `vector.contract` is a nest of loops, and its indexing maps say
which loop runs over which dimension. All dimensions of one loop have one size. An
index such as `row * stride + offset` stays within its dimension, since linalg's
convolutions and pools do not pad.

```mlir
%c = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<9x6xf32>)
                   outs(%zero : tensor<4x6xf32>) -> tensor<4x6xf32>
```

The fixes swap two inputs, correct a map or a stride, transpose or pad an input,
name the op for the other layout, or resize an operand. A destination is resized
back to the `tensor.empty` that made it, which is copied if other ops use it.)"};

/// More would bury the first, and each costs a search for fixes.
constexpr size_t maxReportedFaults = 4;

class LoopChecker {
public:
  LoopChecker(RuleContext &ctx, LoopNest loops, bool atRunTime)
      : ctx(ctx), nest(std::move(loops)), atRunTime(atRunTime) {
    for (unsigned operand = 0; operand < nest.shapes.size(); ++operand) {
      NumberList sizes = NumberList::ofOperandShape(ctx, operand);
      operands.push_back(atRunTime ? sizes : std::move(sizes).withoutFacts());
    }
  }

  void checkSizes() {
    for (size_t count = 0; count < maxReportedFaults; ++count) {
      SmallVector<LoopFault> faults = nest.faults();
      if (faults.empty() || !report(faults.front()))
        return;
    }
  }

private:
  /// `dimension 1 of %x (4x8)`
  std::string describe(OperandDimension place) const {
    return formatv("dimension {0} of {1}", place.dimension,
                   labelWithShape(operands[place.operand]));
  }

  std::string describeLoop(unsigned loop) const {
    return (nest.isReduction(loop) ? "the reduction loop " : "loop ") +
           loopName(ctx, loop);
  }

  std::string describeOverrun(OperandDimension place) const {
    int64_t size = *nest.sizeAt(place);
    std::optional<SlidingWindow> window = nest.windowAt(place);
    if (!window) {
      auto [first, last] = nest.reachAt(place);
      return formatv("the index {0} reaches {1}, which is outside {2}",
                     spellIndex(ctx, nest.indexAt(place)),
                     first && !isIndex(first, size) ? *first : *last,
                     describe(place));
    }
    int64_t width = *nest.sizeAt(*nest.witnessOf(window->filter));
    std::string what = formatv("a window of {0}", width);
    std::string span = std::to_string(width);
    if (window->dilation != 1) {
      what += formatv(" with dilation {0}", window->dilation);
      span = formatv("({0} * ({1} - 1) + 1)", window->dilation, width);
    }
    Number count = nest.windowCount(place, *window);
    if (count < 1)
      return formatv("{0} does not fit into {1}, which has size {2}", what,
                     describe(place), size);
    OperandDimension output = *nest.witnessOf(window->output);
    return formatv("{0} {1} stride {2} fits ({3} - {4}) / {2} + 1 = {5} times "
                   "into {6}, but {7} has size {8}",
                   what, window->dilation == 1 ? "with" : "and", window->stride,
                   size, span, *count, describe(place), describe(output),
                   *nest.sizeAt(output));
  }

  std::string describe(const LoopFault &fault) const {
    if (!fault.other)
      return describeOverrun(fault.place);
    return formatv("{0} has size {1} in {2}, but size {3} in {4}",
                   describeLoop(*nest.loopAt(fault.place)),
                   *nest.sizeAt(*fault.other), describe(*fault.other),
                   *nest.sizeAt(fault.place), describe(fault.place));
  }

  Range rangeOf(OperandDimension place) const {
    return operands[place.operand].range(place.dimension);
  }

  /// Points out each dimension that gives a loop of the fault its size.
  void noteSizes(Finding &finding, const LoopFault &fault) const {
    if (!fault.other)
      noteUnlessHere(finding, rangeOf(fault.place),
                     formatv("{0} is indexed by {1}", describe(fault.place),
                             spellIndex(ctx, nest.indexAt(fault.place))));
    for (unsigned loop = 0; loop < nest.loopCount(); ++loop)
      for (OperandDimension place : nest.placesOf(loop))
        if (nest.indexAt(fault.place).isFunctionOfDim(loop) &&
            nest.sizeAt(place))
          noteUnlessHere(finding, rangeOf(place),
                         formatv("{0} gives {1} the size {2}",
                                 ctx.operandName(place.operand),
                                 describeLoop(loop), *nest.sizeAt(place)));
    if (atRunTime)
      noteProvenance(ctx, finding);
    else
      noteDefinition(finding, fault.place.operand);
  }

  /// Returns whether further faults are independent of this one. If so, it is
  /// taken out of the nest.
  bool report(const LoopFault &fault) {
    if (ctx.detail() == Detail::Verdict) {
      ctx.report(atRunTime ? undefinedAtRunTime : loopSize, {}, "");
      return false;
    }
    FixRanking ranking(ctx);
    bool isLast =
        atRunTime ||
        (!isMended && proposeLoopRepairs(ranking, ctx, nest, operands));
    Numbers mended =
        withEntry(operands[fault.place.operand], fault.place.dimension,
                  fault.other ? nest.sizeAt(*fault.other) : std::nullopt);
    if (!isLast && fault.other)
      proposeSizes(ranking, ctx, operands[fault.place.operand], mended)
          .risky(fault.place.operand < nest.firstOutput);
    Finding finding = ranking.report(
        atRunTime ? undefinedAtRunTime : loopSize, rangeOf(fault.place),
        describe(fault) + (atRunTime ? "; this is undefined at run time" : ""));
    noteSizes(finding, fault);
    nest.shapes[fault.place.operand][fault.place.dimension].reset();
    isMended = true;
    return !isLast;
  }

  RuleContext &ctx;
  LoopNest nest;
  SmallVector<NumberList> operands;
  bool atRunTime;
  /// A fault has been taken out of `nest`, which so differs from the op.
  bool isMended = false;
};

void explainLoops(RuleContext &ctx) {
  // Without a positive factor, a loop would drop out of a window's index.
  Constraints must(ctx, loopSize);
  if (isStructured(ctx.model()) &&
      !(must.isPositive(NumberList::ofAttribute(ctx, "strides")) &&
        must.isPositive(NumberList::ofAttribute(ctx, "dilations"))))
    return;
  std::optional<LoopNest> nest = LoopNest::of(ctx, /*withFacts=*/false);
  if (nest && nest->isWellFormed() && !nest->findUnsizedLoop())
    LoopChecker(ctx, std::move(*nest), /*atRunTime=*/false).checkSizes();
}

/// MLIR compares no sizes once one loop has a `?`.
void checkDynamicLoops(RuleContext &ctx) {
  if (llvm::none_of(ctx.op()->getOperandTypes(), hasUnknownSizes))
    return;
  std::optional<LoopNest> nest = LoopNest::of(ctx, /*withFacts=*/true);
  if (nest && nest->isWellFormed())
    LoopChecker(ctx, std::move(*nest), /*atRunTime=*/true).checkSizes();
}

/// The rule for symbolic sizes has seen the op before its body, and reports the
/// same faults.
void checkDynamicLoopsAfterBody(RuleContext &ctx) {
  if (ctx.piece().checks.worstOnEntry != Severity::Warning ||
      !hasSymbolicOperand(ctx))
    checkDynamicLoops(ctx);
}

constexpr const Rule *rules[] = {&loopSize};
constexpr const Rule *warnings[] = {&undefinedAtRunTime};

} // namespace

void checkLoopsDespiteBody(RuleContext &ctx) {
  if (isStructured(ctx.model()) &&
      llvm::none_of(ctx.op()->getOperandTypes(), hasUnknownSizes))
    explainLoops(ctx);
}

extern const RuleFamily loopRules = {rules, Stage::OnRejection, isAnyOp,
                                     explainLoops, only(Aspects::Shapes)};
extern const RuleFamily dynamicLoops = {
    warnings, Stage::AfterRegions, isStructured, checkDynamicLoopsAfterBody};
extern const RuleFamily dynamicLoopsOfNamedOps = {
    warnings, Stage::AfterVerifier, isStructured,
    ifBodyIsImplied<checkDynamicLoops>};

} // namespace mlird
