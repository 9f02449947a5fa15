#include "checks/ops/Destinations.h"

#include "mlir/Interfaces/DestinationStyleOpInterface.h"

using namespace mlir;

namespace mlird {

namespace {

/// The op's accessors take for granted that its groups of operands add up.
bool hasSoundSegments(Operation *op) {
  auto sizes = op->getAttrOfType<DenseI32ArrayAttr>("operandSegmentSizes");
  int64_t left = op->getNumOperands();
  return !sizes || (llvm::all_of(sizes.asArrayRef(),
                                 [&](int32_t size) {
                                   left -= size;
                                   return size >= 0;
                                 }) &&
                    left == 0);
}

} // namespace

MutableArrayRef<OpOperand> destinationsOf(Operation *op) {
  auto styled = dyn_cast<DestinationStyleOpInterface>(op);
  if (!styled || op->getNumOperands() == 0 || !hasSoundSegments(op))
    return {};
  MutableArrayRef<OpOperand> destinations = styled.getDpsInitsMutable();
  MutableArrayRef<OpOperand> all = op->getOpOperands();
  return destinations.begin() >= all.begin() && destinations.end() <= all.end()
             ? destinations
             : MutableArrayRef<OpOperand>();
}

OpOperand *destinationOf(OpResult result) {
  MutableArrayRef<OpOperand> destinations = destinationsOf(result.getOwner());
  return destinations.size() == result.getOwner()->getNumResults()
             ? &destinations[result.getResultNumber()]
             : nullptr;
}

} // namespace mlird
