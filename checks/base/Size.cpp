#include "checks/base/Size.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallVectorExtras.h"

namespace mlird {

Shape toShape(ArrayRef<Number> constants) { return Shape(constants); }

Numbers constantsOf(const Shape &shape) {
  return llvm::map_to_vector<4>(shape, std::mem_fn(&Size::constant));
}

std::optional<Numbers> constantsOf(const std::optional<Shape> &shape) {
  return shape ? std::optional(constantsOf(*shape)) : std::nullopt;
}

Size divideExactly(Size dividend, Size divisor) {
  return divideExactly(dividend.constant(), divisor.constant());
}

Size elementCount(const Shape &shape) { return product(constantsOf(shape)); }

void solveForCount(Shape &shape, Size count) {
  if (llvm::count(shape, Size()) != 1)
    return;
  Size &unknown = *llvm::find(shape, Size());
  unknown = 1;
  unknown = divideExactly(count, elementCount(shape));
}

Size stretch(Size left, Size right) {
  // A `?` may be 1, so a known size beside it decides.
  return right != 1 && (left == 1 || !left.isKnown()) ? right : left;
}

bool compatible(ArrayRef<Size> left, ArrayRef<Size> right) {
  return llvm::equal(
      left, right, [](Size one, Size other) { return !conflict(one, other); });
}

Shape fillUnknown(ArrayRef<Size> preferred, ArrayRef<Size> other) {
  Shape filled(preferred);
  if (preferred.size() == other.size())
    for (auto [size, spare] : llvm::zip(filled, other))
      if (!size.isKnown())
        size = spare;
  return filled;
}

std::string spellShape(const Shape &shape) {
  return spellShape(constantsOf(shape));
}

} // namespace mlird
