#include "checks/dialects/upstream/Loops.h"

#include "mlir/Dialect/Affine/IR/AffineOps.h"
#include "mlir/IR/IntegerSet.h"

using namespace mlir;

namespace mlird {

namespace {

AppliedMap constantMap(int64_t value, MLIRContext *context) {
  return {AffineMap::getConstantMap(value, context), {}};
}

AppliedMap asMap(OpFoldResult bound) {
  if (auto value = dyn_cast<Value>(bound))
    return {AffineMap::getMultiDimIdentityMap(1, bound.getContext()), {value}};
  return constantMap(cast<IntegerAttr>(cast<Attribute>(bound)).getInt(),
                     bound.getContext());
}

} // namespace

SmallVector<CountedLoop, 1> countedLoopsOf(Operation *op) {
  SmallVector<CountedLoop, 1> loops;
  // An op's verifier may count the arguments only after its body is checked.
  if (op->getNumRegions() != 1 || op->getRegion(0).getNumArguments() == 0)
    return loops;
  Block::BlockArgListType arguments = op->getRegion(0).getArguments();
  // The interface gives the bounds of affine loops only if they are constant.
  if (auto loop = dyn_cast<affine::AffineForOp>(op)) {
    loops.push_back({arguments[0],
                     {loop.getLowerBoundMap(), loop.getLowerBoundOperands()},
                     {loop.getUpperBoundMap(), loop.getUpperBoundOperands()},
                     constantMap(loop.getStepAsInt(), op->getContext())});
  } else if (auto nest = dyn_cast<affine::AffineParallelOp>(op)) {
    for (auto [i, step] : llvm::enumerate(nest.getSteps()))
      loops.push_back(
          {arguments[i],
           {nest.getLowerBoundMap(i), nest.getLowerBoundsOperands()},
           {nest.getUpperBoundMap(i), nest.getUpperBoundsOperands()},
           constantMap(step, op->getContext())});
  } else if (auto other = dyn_cast<LoopLikeOpInterface>(op)) {
    auto lower = other.getLoopLowerBounds();
    auto upper = other.getLoopUpperBounds();
    auto steps = other.getLoopSteps();
    if (!lower || !upper || !steps || arguments.size() < steps->size())
      return loops;
    if (auto variables = other.getLoopInductionVars())
      for (auto [variable, from, to, step] :
           llvm::zip(*variables, *lower, *upper, *steps))
        loops.push_back({variable, asMap(from), asMap(to), asMap(step),
                         op->hasAttr("unsignedCmp")});
  }
  return loops;
}

std::optional<AffineCondition> affineConditionOf(Operation *op) {
  auto branch = dyn_cast<affine::AffineIfOp>(op);
  if (!branch)
    return std::nullopt;
  IntegerSet set = branch.getIntegerSet();
  return AffineCondition{
      {AffineMap::get(set.getNumDims(), set.getNumSymbols(),
                      set.getConstraints(), op->getContext()),
       op->getOperands()},
      set.getEqFlags()};
}

} // namespace mlird
