#include "checks/rules/runtime/Execution.h"

#include "checks/ir/Module.h"
#include "checks/ir/Part.h"
#include "checks/ops/AffineValues.h"

#include "mlir/Interfaces/ControlFlowInterfaces.h"
#include "mlir/Interfaces/InferIntRangeInterface.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace mlird {

namespace {

// The search runs on each keystroke, so it is bounded.
constexpr unsigned maxEvaluatedOps = 128;
constexpr unsigned maxIterations = 128;

/// The greatest or the least of the numbers, if all are known.
Number extremeOf(ArrayRef<Number> numbers, bool greatest) {
  if (numbers.empty() || !allKnown(numbers))
    return std::nullopt;
  return greatest ? *llvm::max_element(numbers) : *llvm::min_element(numbers);
}

APInt bitsOf(int64_t number, Type type) {
  return {ConstantIntRanges::getStorageBitwidth(type),
          static_cast<uint64_t>(number),
          /*isSigned=*/true, /*implicitTrunc=*/true};
}

bool isInteger(Type type) {
  return type.isIndex() || (type.isInteger() && !type.isInteger(0));
}

/// An op that runs its body once for each element does not run it for none.
bool hasEmptyValue(const OpContext &ctx, Operation *op) {
  auto isEmpty = [&](Value value) {
    std::optional<Shape> shape = ctx.shapeOf(value);
    return shape && llvm::is_contained(*shape, Size(0));
  };
  return llvm::any_of(op->getOperands(), isEmpty) ||
         llvm::any_of(op->getResults(), isEmpty);
}

} // namespace

void Execution::visitAll(RuleContext &ctx,
                         function_ref<bool(Execution &)> visit) {
  // The blocks around the op that a loop or a branch holds, outermost first.
  SmallVector<Block *> blocks;
  for (Block *block = ctx.op()->getBlock(); block->getParentOp();
       block = block->getParentOp()->getBlock()) {
    const Piece *owner = ctx.part().module().pieceOf(block->getParentOp());
    if (!owner)
      break;
    // A branch to any other block is a condition that is not followed.
    if (!block->isEntryBlock())
      return ctx.dependOnFunction();
    if ((owner->extras && !owner->extras->symbol.empty()) ||
        block->getParentOp()->hasTrait<OpTrait::IsIsolatedFromAbove>())
      break;
    ctx.dependOnFunction();
    if (!owner->checks.isValidOnEntry() || owner->op() != block->getParentOp())
      return;
    blocks.insert(blocks.begin(), block);
  }
  Execution execution(ctx);
  execution.visit = visit;
  execution.enter(blocks);
}

bool Execution::enter(ArrayRef<Block *> blocks) {
  if (blocks.empty()) {
    forgetReads();
    return visit(*this);
  }
  SmallVector<CountedLoop, 1> loops =
      countedLoopsOf(blocks.front()->getParentOp());
  if (loops.empty() && !isTaken(*blocks.front()->getParent()))
    return false;
  return iterate(loops, blocks.drop_front());
}

bool Execution::iterate(ArrayRef<CountedLoop> loops, ArrayRef<Block *> inner) {
  if (loops.empty())
    return enter(inner);
  const CountedLoop &loop = loops.front();
  forgetReads();
  Number first = extremeOf(valuesOf(loop.lower), /*greatest=*/true);
  Number end = extremeOf(valuesOf(loop.upper), /*greatest=*/false);
  Number step = valuesOf(loop.step).front();
  if (loop.isUnsigned && (first.value_or(0) < 0 || end.value_or(0) < 0))
    return false;
  bool isCounted = first && end;
  // An open bound that an outer loop moves may empty this one, as a guard does.
  if ((isCounted ? first >= end : !read.empty()) || (step && *step < 1))
    return false;
  // An open loop that starts late may be a remainder, which need not run.
  if (!isCounted && first > 1)
    first.reset();
  Number last = (Checked(end) - 1 - first) / step * step + first;

  iterations.push_back({loop, first});
  relevant.erase(loop.variable);
  bool found = ++visits < maxIterations && iterate(loops.drop_front(), inner);
  if (!found && last && last != first && relevant.contains(loop.variable)) {
    iterations.back() = {loop, last, true};
    found = ++visits < maxIterations && iterate(loops.drop_front(), inner);
  }
  iterations.pop_back();
  return found;
}

bool Execution::isTaken(Region &region) {
  Operation *op = region.getParentOp();
  if (std::optional<AffineCondition> condition = affineConditionOf(op)) {
    Numbers terms = valuesOf(condition->terms);
    bool holds = true;
    for (auto [term, mustBeZero] :
         llvm::zip_equal(terms, condition->mustBeZero))
      holds &= mustBeZero ? term == 0 : term >= 0;
    return allKnown(terms) && holds == (region.getRegionNumber() == 0);
  }
  if (OpContext(*ctx.part().module().pieceOf(op))
          .model()
          .has(OpTraits::AlwaysRunsBody))
    return !hasEmptyValue(ctx, op);
  auto branch = dyn_cast<RegionBranchOpInterface>(op);
  if (!branch)
    return false;
  SmallVector<Attribute> constants;
  for (Value operand : op->getOperands()) {
    Number number = valueOf(operand);
    constants.push_back(
        number ? IntegerAttr::get(operand.getType(),
                                  bitsOf(*number, operand.getType()))
               : nullptr);
  }
  SmallVector<RegionSuccessor> successors;
  branch.getEntrySuccessorRegions(constants, successors);
  return successors.size() == 1 && successors.front().getSuccessor() == &region;
}

Number Execution::valueOf(Value value) {
  unsigned budget = maxEvaluatedOps;
  return evaluate(value, budget);
}

Numbers Execution::valuesOf(const AppliedMap &applied) {
  // To read a value that the map ignores would name its loop in a message.
  unsigned dimensions = applied.map.getNumDims();
  Numbers operands;
  for (auto [i, operand] : llvm::enumerate(applied.operands)) {
    bool matters = i < dimensions
                       ? applied.map.isFunctionOfDim(i)
                       : applied.map.isFunctionOfSymbol(i - dimensions);
    operands.push_back(matters ? valueOf(operand) : std::nullopt);
  }
  return evaluateAffine(applied.map, operands);
}

Number Execution::evaluate(Value value, unsigned &budget) {
  if (!isInteger(value.getType()) || budget == 0)
    return std::nullopt;
  --budget;
  for (const Iteration &iteration : iterations)
    if (iteration.loop.variable == value) {
      read.insert(value);
      relevant.insert(value);
      return iteration.value;
    }
  if (std::optional<Numbers> known = ctx.elementsOf(value);
      known && known->size() == 1 && known->front())
    return known->front();
  // Outside loops, flow has found all that can be known.
  Operation *op = value.getDefiningOp();
  Piece *piece =
      op && !iterations.empty() ? ctx.part().module().pieceOf(op) : nullptr;
  if (!piece || piece->op() != op || op->getNumRegions() > 0)
    return std::nullopt;

  Numbers operands;
  for (Value operand : op->getOperands())
    operands.push_back(evaluate(operand, budget));
  if (!allKnown(operands))
    return std::nullopt;
  const OpModel &model = OpContext(*piece).model();
  if (model.elements == ElementRule::AffineMap)
    return extremeOf(
        evaluateAffine(op->getAttrOfType<AffineMapAttr>("map").getValue(),
                       operands),
        model.arithmetic.function == IntegerOp::Maximum);
  auto inferrer = dyn_cast<InferIntRangeInterface>(op);
  if (!inferrer || operands.empty())
    return std::nullopt;
  SmallVector<IntegerValueRange> ranges;
  for (auto [number, type] : llvm::zip_equal(operands, op->getOperandTypes()))
    ranges.emplace_back(ConstantIntRanges::constant(bitsOf(*number, type)));
  Number result;
  inferrer.inferResultRangesFromOptional(
      ranges, [&](Value inferred, const IntegerValueRange &range) {
        if (inferred != value || range.isUninitialized())
          return;
        if (std::optional<APInt> bits = range.getValue().getConstantValue())
          result = bits->getBitWidth() == 1 ? Number(bits->getBoolValue())
                                            : bits->trySExtValue();
      });
  return result;
}

SmallVector<Execution::Iteration> Execution::readIterations() const {
  return llvm::filter_to_vector(iterations, [&](const Iteration &iteration) {
    return read.contains(iteration.loop.variable);
  });
}

bool isKnownToRun(RuleContext &ctx) {
  bool runs = false;
  Execution::visitAll(ctx, [&](Execution &) { return runs = true; });
  return runs;
}

} // namespace mlird
