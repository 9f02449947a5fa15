#include "checks/ir/SignatureSizes.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

/// Calls `visit` with each ranked tensor among the types of the operands and
/// then of the results, and replaces the type by what it returns.
template <typename Visit>
void mapTensors(Piece &piece, Visit visit) {
  for (Use &use : piece.uses)
    if (auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(use.type))
      use.type = visit(tensor);
  for (mlir::OpResult result : piece.op()->getResults())
    if (auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(result.getType()))
      result.setType(visit(tensor));
}

bool usesAreOperandsInOrder(const Piece &piece) {
  return piece.uses.size() == piece.op()->getNumOperands() &&
         llvm::all_of(llvm::enumerate(piece.uses), [](const auto &entry) {
           const mlir::OpOperand *operand = entry.value().operand;
           return operand &&
                  operand == &operand->getOwner()->getOpOperand(entry.index());
         });
}

} // namespace

std::optional<SignatureSizes> SignatureSizes::find(StringRef pattern) {
  StringRef text = pattern;
  text.consume_back(" loc(unknown)");
  size_t colon = text.rfind(':');
  if (colon == StringRef::npos)
    return std::nullopt;
  StringRef location = pattern.drop_front(text.size());
  SignatureSizes sizes;
  sizes.masked = text.take_front(colon + 1);
  text = text.drop_front(colon + 1).ltrim(' ');
  sizes.isFunctionType = text.starts_with("(");
  if (!sizes.isFunctionType)
    return text.consume_front("tensor<") && sizes.readTensor(text) &&
                   text.empty()
               ? std::optional(std::move(sizes))
               : std::nullopt;

  char previous = ' ';
  while (!text.empty()) {
    char next = text.front();
    if (next == 't' && (previous == ' ' || previous == '(') &&
        text.consume_front("tensor<")) {
      if (!sizes.readTensor(text))
        return std::nullopt;
      next = '>';
    } else if (llvm::isAlnum(next) || StringRef(" (),->!.<_").contains(next)) {
      sizes.masked.push_back(next);
      text = text.drop_front();
    } else {
      return std::nullopt;
    }
    previous = next;
  }
  sizes.masked += location;
  if (sizes.shapes.empty())
    return std::nullopt;
  return sizes;
}

bool SignatureSizes::readTensor(StringRef &text) {
  SmallVector<int64_t, 6> &shape = shapes.emplace_back();
  masked += "tensor<";
  while (!text.empty() && !llvm::isAlpha(text.front())) {
    int64_t size = mlir::ShapedType::kDynamic;
    bool isDynamic = text.consume_front("?");
    if ((!isDynamic &&
         (!llvm::isDigit(text.front()) || text.consumeInteger(10, size))) ||
        !text.consume_front("x"))
      return false;
    shape.push_back(size);
    masked.push_back(isDynamic ? '?' : '#');
  }
  StringRef element = text.take_while(llvm::isAlnum);
  masked.append({element, ">"});
  text = text.drop_front(element.size());
  return text.consume_front(">");
}

bool SignatureSizes::describe(Piece &piece) const {
  mlir::Operation *op = piece.op();
  if (op->getNumRegions() != 0 || !usesAreOperandsInOrder(piece) ||
      (!isFunctionType && piece.uses.empty()))
    return false;
  size_t count = 0;
  bool agree = true;
  mapTensors(piece, [&](mlir::RankedTensorType tensor) {
    agree &= (!isFunctionType || count < shapes.size()) &&
             tensor.getShape() == shapeAt(count);
    ++count;
    return tensor;
  });
  return agree &&
         count == (isFunctionType ? shapes.size()
                                  : piece.uses.size() + op->getNumResults());
}

void SignatureSizes::applyTo(Piece &piece) const {
  size_t count = 0;
  mlir::RankedTensorType last;
  mapTensors(piece, [&](mlir::RankedTensorType tensor) {
    ArrayRef<int64_t> shape = shapeAt(count++);
    // Most ops repeat a type, and comparing is cheaper than looking it up.
    if (!last || last.getShape() != shape ||
        last.getElementType() != tensor.getElementType() ||
        last.getEncoding() != tensor.getEncoding())
      last = tensor.clone(shape);
    return last;
  });
}

} // namespace mlird
