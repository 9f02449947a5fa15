#include "checks/shapes/StaticTwin.h"

#include "checks/ir/Complaint.h"
#include "checks/ir/Site.h"
#include "checks/shapes/Sizes.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/IRMapping.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"

using namespace mlir;

namespace mlird {

bool StaticTwin::suits(Operation *op) {
  return op->getName().getDialectNamespace() == "tosa" &&
         op->getNumRegions() == 0 && isa<InferShapedTypeOpInterface>(op) &&
         llvm::all_of(op->getOperandTypes(), llvm::IsaPred<TensorType>);
}

StaticTwin::StaticTwin(const Site &site) {
  Operation *op = site.op();
  IRMapping copies;
  for (Value operand : op->getOperands()) {
    Operation *definition = operand.getDefiningOp();
    if (definition && definition->hasTrait<OpTrait::ConstantLike>()) {
      scratch.push_back(definition->clone(copies));
      continue;
    }
    std::optional<Numbers> sizes = site.shapeOf(operand);
    Type refined = sizes ? withSizes(operand.getType(), *sizes) : Type();
    copies.map(operand,
               scratch.addArgument(refined ? refined : operand.getType(),
                                   op->getLoc()));
  }
  twin = op->clone(copies);
  scratch.push_back(twin);
}

std::optional<std::string> StaticTwin::verify() {
  LogicalResult verdict = success();
  std::optional<Complaint> complaint =
      firstComplaint([&] { verdict = twin->getName().verifyInvariants(twin); });
  if (succeeded(verdict))
    return std::nullopt;
  return complaint ? complaint->message : "MLIR rejects the op";
}

std::optional<Numbers> StaticTwin::inferSizes(unsigned result) {
  SmallVector<ShapedTypeComponents> shapes;
  if (failed(cast<InferShapedTypeOpInterface>(twin).inferReturnTypeComponents(
          twin->getContext(), std::nullopt, twin->getOperands(),
          twin->getDiscardableAttrDictionary(), twin->getPropertiesStorage(),
          twin->getRegions(), shapes)) ||
      result >= shapes.size() || !shapes[result].hasRank())
    return std::nullopt;
  Numbers sizes;
  for (int64_t size : shapes[result].getDims())
    sizes.push_back(size < 0 ? Number() : size);
  return sizes;
}

} // namespace mlird
