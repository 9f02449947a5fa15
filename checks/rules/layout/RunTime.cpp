// Ops that MLIR accepts, and that known operands make undefined.

#include "checks/flow/Flow.h"
#include "checks/flow/ResultInference.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"
#include "checks/rules/runtime/Execution.h"

#include "mlir/IR/Operation.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

constexpr Rule undefinedAtRunTime = {
    "undefined-at-run-time", Severity::Warning,
    "MLIR accepts the op, but its operands make it undefined",
    R"(MLIR's own dialects verify only what an op itself states. mlird follows constants,
shapes and the variables of loops into the op, and warns of:

- a `dim` of a dimension that does not exist;
- a negative size for `tensor.empty`, `memref.alloc` and their like;
- an element, slice, view or `in_bounds` transfer that lies outside its source;
- a step, divisor, basis or tile that is not positive;
- a cast, reshape, pad or concatenation whose result contradicts the real shape;
- operands of an element-wise or linalg op whose real sizes differ;
- an integer division by zero.

```mlir
%axis = arith.constant 2 : index
%size = tensor.dim %x, %axis : tensor<?x6xf32>
```

It is no error, because the op may never run. A mask, an empty loop, or a condition
that is not known to hold silences it. The related locations show where the
numbers come from.)"};

namespace {

void checkDim(const Constraints &must) {
  const OpContext &ctx = must.ctx;
  must.areDimensionsOf(readList(ctx, ctx.model().axes),
                       readList(ctx, ctx.model().source));
}

void checkAllocation(const Constraints &must) {
  const OpContext &ctx = must.ctx;
  unsigned operand = ctx.model().sizes.operand;
  NumberList result = NumberList::ofResultShape(ctx);
  for (auto [dimension, written] : llvm::enumerate(result.values())) {
    if (written)
      continue;
    NumberList size = NumberList::ofScalars(ctx, operand++, 1, "size");
    if (entryOf(size, 0).value_or(0) >= 0)
      continue;
    must.failEntry(size, 0, std::nullopt,
                   formatv("{0} gives dimension {1} the negative size {2}",
                           ctx.operandName(size.position()), dimension,
                           *size[0]));
    return;
  }
}

bool dividesIntegers(const OpModel &op) {
  return llvm::is_contained({IntegerOp::DivideTowardZero, IntegerOp::DivideDown,
                             IntegerOp::DivideUp, IntegerOp::Remainder},
                            op.arithmetic.function);
}

void checkDivision(const Constraints &must) {
  NumberList divisor = NumberList::ofConstant(must.ctx, 1, "divisor");
  const auto *zero = llvm::find(divisor.values(), 0);
  if (zero != divisor.values().end())
    must.failEntry(divisor, zero - divisor.values().begin(), std::nullopt,
                   "the divisor " + divisor.label() + " holds 0");
}

/// The operands of an element-wise op have one size in each dimension.
void checkOneShape(const Constraints &must) {
  const OpContext &ctx = must.ctx;
  std::map<size_t, NumberList> models;
  for (unsigned operand = 0; operand < ctx.op()->getNumOperands(); ++operand) {
    NumberList shape = NumberList::ofOperandShape(ctx, operand);
    for (size_t i = 0; i < shape.size(); ++i) {
      if (!shape[i])
        continue;
      const NumberList &model = models.try_emplace(i, shape).first->second;
      if (model[i] == shape[i])
        continue;
      FixRanking ranking(must.ctx);
      must.fail(ranking, shape, i,
                formatv("dimension {0} of {1} must match dimension {0} of "
                        "{2}, but {3} is not {4}",
                        i, labelWithShape(shape), labelWithShape(model),
                        *shape[i], *model[i]));
      return;
    }
  }
}

void checkShapes(const Constraints &must) {
  RuleContext &ctx = must.ctx;
  Operation *op = ctx.op();
  bool casts = ctx.model().kind == OpKind::Cast;
  if (!casts && !hasOneShape(op))
    return;
  checkOneShape(must);
  if (ctx.diagnostics().empty())
    must.hasShape(NumberList::ofResultShape(ctx), inferShape(ctx), [&] {
      return "this op on " + labelWithShape(NumberList::ofOperandShape(ctx, 0));
    });
}

constexpr std::pair<OpKind, void (*)(const Constraints &)> checksByKind[] = {
    {OpKind::Slice, checkSlice},
    {OpKind::Reshape, checkReshapedCount},
    {OpKind::Pad, checkPad},
    {OpKind::Concat, checkConcat},
    {OpKind::Broadcast, checkBroadcast},
    {OpKind::DimensionSize, checkDim},
    {OpKind::Allocation, checkAllocation},

};

void checkRunTime(RuleContext &ctx) {
  const OpModel &model = ctx.model();
  bool hasFacts = llvm::any_of(ctx.op()->getOperands(), [&](Value operand) {
    return ctx.factOf(operand) != nullptr;
  });
  // The verifier misses some faults of these that need no facts to be seen.
  if (!hasFacts && model.kind != OpKind::Slice && model.kind != OpKind::Concat)
    return;

  size_t earlier = ctx.diagnostics().size();
  Constraints must(ctx, undefinedAtRunTime, Stage::AfterVerifier);
  for (auto [kind, checkKind] : checksByKind)
    if (kind == model.kind)
      checkKind(must);
  if (dividesIntegers(model))
    checkDivision(must);
  if (ctx.diagnostics().empty() && hasRefinedOperand(ctx))
    checkShapes(must);
  if (ctx.diagnostics().size() > earlier && !isKnownToRun(ctx))
    ctx.diagnostics().resize(earlier);
}

} // namespace

constexpr const Rule *runTimeRules[] = {&undefinedAtRunTime};
extern const RuleFamily runTime = {
    runTimeRules, Stage::AfterVerifier,
    [](const OpModel &op) { return op.leavesSizesToRunTime(); }, checkRunTime};

} // namespace mlird
