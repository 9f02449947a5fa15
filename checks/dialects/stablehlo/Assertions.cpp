#include "checks/dialects/stablehlo/Assertions.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

namespace mlird::stablehlo {

std::optional<std::string> failedAssertion(const OpContext &ctx) {
  mlir::Operation *op = ctx.op();
  if (op->getNumResults() != 0 || op->getNumOperands() == 0)
    return std::nullopt;
  auto target = op->getAttrOfType<mlir::StringAttr>("call_target_name");
  if (!target || target != "shape_assertion" ||
      ctx.elementsOf(op->getOperand(0)) != Numbers{0})
    return std::nullopt;
  auto format = op->getAttrOfType<mlir::StringAttr>("error_message");
  std::string message;
  for (StringRef rest = format ? format.getValue() : ""; !rest.empty();) {
    StringRef after = rest;
    unsigned index = 0;
    if (after.consume_front("{") && !after.consumeInteger(10, index) &&
        after.consume_front("}") && index < op->getNumOperands() - 1) {
      std::optional<Shape> value =
          ctx.symbolicElementsOf(op->getOperand(index + 1));
      message +=
          spellSize(value && value->size() == 1 ? value->front() : Size());
      rest = after;
    } else {
      message += rest.front() == '\n' ? ' ' : rest.front();
      rest = rest.drop_front();
    }
  }
  return message;
}

} // namespace mlird::stablehlo
