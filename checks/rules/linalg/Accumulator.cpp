#include "checks/rules/linalg/Accumulator.h"

#include "checks/dialects/outdated/UpgradeEdits.h"
#include "checks/ops/Destinations.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/linalg/Stages.h"

#include "mlir/Dialect/Arith/IR/Arith.h"
#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Format.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/ScopedPrinter.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule emptyAccumulator = {
    "empty-accumulator", Severity::Warning,
    "An op accumulates into a `tensor.empty`",
    R"(A matmul, convolution, pool or reduction combines its results with what its `outs`
operand already holds. `tensor.empty` gives only a shape, as does
`bufferization.alloc_tensor` without `copy`. So the result is undefined, though it
often looks right on fresh memory.

```mlir
%init = tensor.empty() : tensor<5xf32>
%sums = linalg.reduce { arith.addf } ins(%x : tensor<5x8xf32>) outs(%init : tensor<5xf32>) dimensions = [1]
```

The fix fills the destination first: with 0 for a sum, with the lowest value for a
maximum, and so on. There is no warning if an input is empty too, since such an op
only stands in for a computation.)"};

/// The argument through which the body reads the destination `output`.
BlockArgument accumulatorOf(Operation *op, unsigned output) {
  MutableArrayRef<OpOperand> outputs = destinationsOf(op);
  if (output >= outputs.size() || op->getNumRegions() != 1 ||
      op->getRegion(0).empty() ||
      op->getRegion(0).getNumArguments() != op->getNumOperands())
    return {};
  return op->getRegion(0).getArgument(outputs[output].getOperandNumber());
}

/// Whether the use computes with the old contents in every iteration. A select
/// or a branch may start afresh in the first, and a yield only keeps them.
bool combines(OpOperand &use) {
  Operation *user = use.getOwner();
  return !user->use_empty() && !isa<SelectLikeOpInterface>(user) &&
         user->getBlock() == use.get().getParentBlock() &&
         llvm::none_of(user->getUsers(), [&](Operation *next) {
           return isa<SelectLikeOpInterface>(next) &&
                  next->getOperand(0).getDefiningOp() != user;
         });
}

bool isEmptyTensor(const OpContext &ctx, Value value) {
  auto type = dyn_cast<RankedTensorType>(value.getType());
  const Definition *definition = type ? ctx.definitionOf(value) : nullptr;
  // An empty sparse tensor holds zeros.
  if (!definition || !isa<OpResult>(value) ||
      llvm::is_contained(type.getShape(), 0) ||
      (type.getEncoding() &&
       type.getEncoding().getDialect().getNamespace() == "sparse_tensor"))
    return false;
  // An allocation that is given a tensor copies it.
  return OpContext(*definition->piece)
             .model()
             .has(OpTraits::LeavesContentsUndefined) &&
         llvm::none_of(value.getDefiningOp()->getOperandTypes(),
                       llvm::IsaPred<TensorType>);
}

/// `0` or `-inf`, where MLIR writes `0.000000e+00` or `0xFF800000`.
std::string spellPlainly(TypedAttr number) {
  auto real = dyn_cast<FloatAttr>(number);
  if (real)
    return llvm::to_string(llvm::format("%g", real.getValueAsDouble()));
  APInt bits = cast<IntegerAttr>(number).getValue();
  return llvm::toString(bits, 10, /*Signed=*/bits.getBitWidth() > 1);
}

void proposeFill(Finding &finding, const OpContext &ctx, unsigned operand,
                 TypedAttr start) {
  std::optional<Range> type = ctx.operandTypeRange(operand);
  if (!start || !type)
    return;
  std::string suffix =
      destinationsOf(ctx.op()).size() > 1 ? std::to_string(operand) : "";
  std::string value = helperName(ctx, "start" + suffix);
  std::string filled = helperName(ctx, "filled" + suffix);
  std::string statements[] = {
      formatv("{0} = arith.constant {1}", value, start),
      formatv("{0} = linalg.fill ins({1} : {2}) outs({3} : {4}) -> {4}", filled,
              value, spell(start.getType()), ctx.operandName(operand),
              ctx.text().slice(*type))};
  finding.fix(formatv("fill {0} with {1} first", ctx.operandName(operand),
                      spellPlainly(start)),
              {insertStatements(ctx.text(), statements),
               {ctx.operandRange(operand), filled}});
}

void checkAccumulators(RuleContext &ctx) {
  Operation *op = ctx.op();
  MutableArrayRef<OpOperand> outputs = destinationsOf(op);
  auto isEmpty = [&](Value value) { return isEmptyTensor(ctx, value); };
  for (auto [output, destination] : llvm::enumerate(outputs)) {
    BlockArgument accumulator = accumulatorOf(op, output);
    if (!accumulator || llvm::none_of(accumulator.getUses(), combines) ||
        !isEmpty(destination.get()))
      continue;
    // The window of a pool is empty by design, and its body does not read it.
    for (unsigned input = 0; input < outputs.front().getOperandNumber();
         ++input)
      if (isEmpty(op->getOperand(input)) &&
          !op->getRegion(0).getArgument(input).use_empty())
        return;
    unsigned operand = destination.getOperandNumber();
    Finding finding = ctx.report(emptyAccumulator, ctx.operandRange(operand),
                                 ctx.text().opName() + " accumulates into " +
                                     ctx.operandName(operand) +
                                     ", whose contents are undefined");
    finding.note(rangeOf(*ctx.definitionOf(destination.get())),
                 "this gives " + ctx.operandName(operand) +
                     " a shape, but no contents");
    if (finding.wantsFixes())
      proposeFill(finding, ctx, operand, neutralElementOf(op, output));
  }
}

constexpr const Rule *rules[] = {&emptyAccumulator};

} // namespace

TypedAttr neutralElementOf(Operation *op, unsigned output) {
  BlockArgument accumulator = accumulatorOf(op, output);
  if (!accumulator || !accumulator.hasOneUse())
    return {};
  Operation *combiner = *accumulator.user_begin();
  if (combiner->getNumResults() != 1 ||
      combiner->getResult(0).getType() != accumulator.getType() ||
      !accumulator.getType().isIntOrFloat())
    return {};
  return arith::getNeutralElement(combiner).value_or(nullptr);
}

extern const RuleFamily accumulatorRules = {rules, Stage::AfterRegions,
                                            isStructured, checkAccumulators};
extern const RuleFamily accumulatorRulesOfNamedOps = {
    rules, Stage::AfterVerifier, isStructured,
    ifBodyIsImplied<checkAccumulators>};

} // namespace mlird
