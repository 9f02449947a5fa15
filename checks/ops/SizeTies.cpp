#include "checks/ops/SizeTies.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/MapVector.h"

namespace mlird {

Size WindowTie::outputFor(Size inputSize, Size kernelSize,
                          Size totalPadding) const {
  if (isTransposed)
    return (inputSize - 1) * stride + totalPadding + kernelSize;
  Size padded = (inputSize - 1) * inputDilation + 1 + totalPadding;
  return (padded - extent(kernelSize)) / stride + 1;
}

SizeTies::SizeTies(const OpContext &ctx)
    : ctx(&ctx), operands(ctx.op()->getNumOperands()) {
  for (mlir::Value operand : ctx.op()->getOperands())
    shapes.push_back(ctx.shapeOf(operand));
  for (mlir::Type type : ctx.op()->getResultTypes()) {
    std::optional<Numbers> written = sizesOf(type);
    shapes.push_back(written ? std::optional(toShape(*written)) : std::nullopt);
  }
}

int64_t SizeTies::rankOf(unsigned value) const {
  return value < shapes.size() && shapes[value] ? std::ssize(*shapes[value])
                                                : 0;
}

NumberList SizeTies::shapeOf(unsigned value) const {
  return isResult(value) ? NumberList::ofResultShape(*ctx, value - operands)
                         : NumberList::ofOperandShape(*ctx, value);
}

Size SizeTies::sizeOf(OpDimension dimension) const {
  return exists(dimension) ? (*shapes[dimension.value])[dimension.axis]
                           : Size();
}

void SizeTies::same(ArrayRef<OpDimension> dimensions) {
  SmallVector<OpDimension, 3> group;
  for (OpDimension dimension : dimensions)
    if (exists(dimension))
      group.push_back(dimension);
  if (group.size() > 1)
    groups.push_back(std::move(group));
}

void SizeTies::sameShape(ArrayRef<unsigned> values) {
  int64_t rank = 0;
  for (unsigned value : values)
    rank = std::max(rank, rankOf(value));
  for (int64_t axis = 0; axis < rank; ++axis) {
    SmallVector<OpDimension, 4> group;
    for (unsigned value : values)
      if (rankOf(value) == rank)
        group.push_back({value, axis});
    same(group);
  }
}

int64_t SizeTies::keepOthers(unsigned from, ArrayRef<int64_t> skipped,
                             unsigned to, int64_t first) {
  for (int64_t axis = 0; axis < rankOf(from); ++axis)
    if (!llvm::is_contained(skipped, axis))
      same({{from, axis}, {to, first++}});
  return first;
}

void SizeTies::byLetters(ArrayRef<StringRef> operandLetters,
                         StringRef resultLetters) {
  llvm::SmallMapVector<int, SmallVector<OpDimension, 3>, 8> byLetter;
  auto read = [&](unsigned value, StringRef letters) {
    if (std::ssize(letters) == rankOf(value))
      for (int64_t axis = 0; axis < std::ssize(letters); ++axis)
        if (letters[axis] != '.')
          byLetter[letters[axis]].push_back({value, axis});
  };
  for (auto [operand, letters] :
       llvm::enumerate(operandLetters.take_front(operands)))
    read(operand, letters);
  read(result(), resultLetters);
  for (const auto &entry : byLetter)
    same(entry.second);
}

void SizeTies::add(WindowTie window) {
  if (exists(window.input) && exists(window.output) &&
      std::min({window.stride, window.dilation, window.inputDilation}) > 0)
    windows.push_back(std::move(window));
}

void SizeTies::add(PartTie part) {
  if (exists(part.whole) && exists(part.part))
    parts.push_back(std::move(part));
}

} // namespace mlird
