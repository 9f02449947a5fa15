// Ops that MLIR accepts, and that known operands make undefined.

#include "checks/flow/Flow.h"
#include "checks/flow/ResultInference.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"

#include "mlir/IR/Operation.h"
#include "mlir/Interfaces/IndexingMapOpInterface.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

constexpr Rule undefinedAtRunTime = {
    "undefined-at-run-time", Severity::Warning,
    "MLIR accepts the op, but its operands make it undefined",
    R"(The tensor, memref, linalg and arith dialects verify only what an op itself
states. mlird follows constants and shapes into the op, and warns of:

- a `dim` of a dimension that does not exist;
- a negative size for `tensor.empty`, `memref.alloc` and their like;
- an element, slice or view that lies outside its source;
- a cast, reshape, pad or concatenation whose result contradicts the real shape;
- operands of an element-wise or linalg op whose real sizes differ;
- an integer division by zero.

```mlir
%axis = arith.constant 2 : index
%size = tensor.dim %x, %axis : tensor<?x6xf32>
```

It is no error, because the op may never run. The related locations show where
the numbers come from.)"};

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

void checkAccess(const Constraints &must) {
  const OpContext &ctx = must.ctx;
  NumberList source = readList(ctx, ctx.model().source);
  NumberList indices = readList(ctx, ctx.model().start);
  if (indices.size() != source.size())
    return;
  for (auto [i, index] : llvm::enumerate(indices.values())) {
    if (!index || (*index >= 0 && (!source[i] || index < source[i])))
      continue;
    Number last = Checked(source[i]) - 1;
    must.failEntry(indices, i,
                   *index < 0 ? 0
                   : last < 0 ? std::nullopt
                              : last,
                   formatv("the index {0} is outside dimension {1} of {2}",
                           *index, i, labelWithShape(source)));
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

/// For each dimension of an operand, the loop that runs over just it, if any.
Numbers loopsOf(ArrayRef<AffineMap> maps, unsigned operand, size_t rank) {
  Numbers loops;
  for (size_t i = 0; i < rank; ++i) {
    if (maps.empty()) {
      loops.push_back(i);
    } else if (operand < maps.size() && i < maps[operand].getNumResults()) {
      auto loop = dyn_cast<AffineDimExpr>(maps[operand].getResult(i));
      loops.push_back(loop ? Number(loop.getPosition()) : std::nullopt);
    }
  }
  return loops;
}

/// Dimensions that one loop runs over have one size. With no `maps`, the op is
/// element-wise.
void checkLoops(const Constraints &must, ArrayRef<AffineMap> maps) {
  const OpContext &ctx = must.ctx;
  std::map<int64_t, std::pair<NumberList, size_t>> models;
  for (unsigned operand = 0; operand < ctx.op()->getNumOperands(); ++operand) {
    NumberList shape = NumberList::ofOperandShape(ctx, operand);
    for (auto [i, loop] :
         llvm::enumerate(loopsOf(maps, operand, shape.size()))) {
      if (!loop || !shape[i])
        continue;
      const auto &[model, dimension] =
          models.try_emplace(*loop, shape, i).first->second;
      if (model[dimension] == shape[i])
        continue;
      FixRanking ranking(must.ctx);
      must.fail(ranking, shape, i,
                formatv("dimension {0} of {1} must match dimension {2} of "
                        "{3}, but {4} is not {5}",
                        i, labelWithShape(shape), dimension,
                        labelWithShape(model), *shape[i], *model[dimension]));
      return;
    }
  }
}

void checkShapes(const Constraints &must) {
  RuleContext &ctx = must.ctx;
  Operation *op = ctx.op();
  if (auto mapped = dyn_cast<IndexingMapOpInterface>(op))
    return checkLoops(must, mapped.getIndexingMapsArray());
  bool casts = ctx.model().kind == OpKind::Cast;
  if (!casts && !hasOneShape(op))
    return;
  checkLoops(must, {});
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
    {OpKind::ElementAccess, checkAccess},
};

void checkRunTime(RuleContext &ctx) {
  const OpModel &model = ctx.model();
  bool hasFacts = llvm::any_of(ctx.op()->getOperands(), [&](Value operand) {
    return ctx.factOf(operand) != nullptr;
  });
  // The verifier misses some faults of these that need no facts to be seen.
  if (!hasFacts && model.kind != OpKind::Slice && model.kind != OpKind::Concat)
    return;

  Constraints must(ctx, undefinedAtRunTime, Stage::AfterVerifier);
  for (auto [kind, checkKind] : checksByKind)
    if (kind == model.kind)
      checkKind(must);
  if (dividesIntegers(model))
    checkDivision(must);
  if (ctx.diagnostics().empty() && hasRefinedOperand(ctx))
    checkShapes(must);
}

} // namespace

constexpr const Rule *runTimeRules[] = {&undefinedAtRunTime};
extern const RuleFamily runTime = {
    runTimeRules, Stage::AfterVerifier,
    [](const OpModel &op) { return op.leavesSizesToRunTime(); }, checkRunTime};

} // namespace mlird
