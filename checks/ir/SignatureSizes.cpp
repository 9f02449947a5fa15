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

bool isTypePunctuation(char c) {
  return llvm::is_contained({' ', '(', ')', ',', '-', '>', '!', '.', '<', '_'},
                            c);
}

/// Reads `12x` or `?x`. Takes no number so long that it might overflow.
std::optional<int64_t> consumeSize(StringRef &text) {
  if (text.consume_front("?x"))
    return mlir::ShapedType::kDynamic;
  constexpr size_t maxDigits = std::numeric_limits<int64_t>::digits10;
  int64_t size = 0;
  size_t digits = 0;
  for (;
       digits < std::min(text.size(), maxDigits) && llvm::isDigit(text[digits]);
       ++digits)
    size = size * 10 + (text[digits] - '0');
  text = text.drop_front(digits);
  return digits > 0 && text.consume_front("x") ? std::optional(size)
                                               : std::nullopt;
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
    } else if (llvm::isAlnum(next) || isTypePunctuation(next)) {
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
    std::optional<int64_t> size = consumeSize(text);
    if (!size)
      return false;
    shape.push_back(*size);
    masked.push_back(*size == mlir::ShapedType::kDynamic ? '?' : '#');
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
  bool match = true;
  mapTensors(piece, [&](mlir::RankedTensorType tensor) {
    match &= (!isFunctionType || count < shapes.size()) &&
             tensor.getShape() == shapeAt(count);
    ++count;
    return tensor;
  });
  return match &&
         count == (isFunctionType ? shapes.size()
                                  : piece.uses.size() + op->getNumResults());
}

bool SignatureSizes::agree(mlir::Operation &first, mlir::Operation &second) {
  return first.getAttrDictionary() == second.getAttrDictionary();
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
      last = mlir::RankedTensorType::get(shape, tensor.getElementType(),
                                         tensor.getEncoding());
    return last;
  });
}

} // namespace mlird
