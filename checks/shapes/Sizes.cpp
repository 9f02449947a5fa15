#include "checks/shapes/Sizes.h"

#include "mlir/IR/BuiltinTypes.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

using namespace mlir;

namespace mlird {
namespace {

/// A divisor of `number` close to `guess`; failing that, one that they share.
int64_t nearestDivisor(int64_t number, int64_t guess) {
  constexpr int64_t reach = 64;
  for (int64_t distance = 0; distance < reach; ++distance)
    for (Number near : {Checked(guess) - distance, Checked(guess) + distance})
      if (near > 1 && number % *near == 0)
        return *near;
  return std::gcd(number, guess);
}

} // namespace

Checked operator+(Checked left, Checked right) {
  return left.value && right.value ? llvm::checkedAdd(*left.value, *right.value)
                                   : Number();
}

Checked operator-(Checked left, Checked right) {
  return left.value && right.value ? llvm::checkedSub(*left.value, *right.value)
                                   : Number();
}

Checked operator*(Checked left, Checked right) {
  int64_t result = 0;
  return left.value && right.value &&
                 !llvm::MulOverflow(*left.value, *right.value, result)
             ? result
             : Number();
}

Checked operator/(Checked left, Checked right) {
  if (!left.value || !right.value || *right.value == 0 ||
      llvm::divideSignedWouldOverflow(*left.value, *right.value))
    return Number();
  return llvm::divideFloorSigned(*left.value, *right.value);
}

Number divideExactly(Number dividend, Number divisor) {
  Number quotient = Checked(dividend) / divisor;
  Number restored = Checked(quotient) * divisor;
  return restored == dividend ? quotient : std::nullopt;
}

Number product(ArrayRef<Number> sizes) {
  Number known = knownProduct(sizes);
  return known == 0 || allKnown(sizes) ? known : std::nullopt;
}

Number knownProduct(ArrayRef<Number> sizes) {
  Checked total = 1;
  for (Number size : sizes) {
    if (size == 0)
      return 0;
    total = total * size.value_or(1);
  }
  return total;
}

bool canHoldSameCount(ArrayRef<Number> left, ArrayRef<Number> right,
                      bool allowsEmpty) {
  if (!knownProduct(left) && !knownProduct(right))
    return true;
  if (product(right) || !knownProduct(left))
    std::swap(left, right);
  Number count = product(left);
  Number factor = knownProduct(right);
  bool isOpen = !allKnown(right);
  if (!count)
    return factor || (allowsEmpty && isOpen);
  if (product(right))
    return count == product(right);
  return isOpen && (count == 0 || divideExactly(count, factor));
}

SmallVector<Numbers> mendOneSize(ArrayRef<Number> sizes,
                                 ArrayRef<Number> other) {
  using Doubt = std::pair<bool, Number>;
  SmallVector<std::pair<Doubt, Numbers>> found;
  for (auto [i, old] : llvm::enumerate(sizes)) {
    Numbers mended(sizes);
    mended[i] = 1;
    Number size = divideExactly(product(other), knownProduct(mended));
    if (!old || *old < 0 || size < 1)
      continue;
    // Beside an unknown size, any divisor will do: take a near one.
    if (!allKnown(sizes))
      size = nearestDivisor(*size, *old);
    if (size == old)
      continue;
    mended[i] = size;
    // A size that the other shape has at the same end is probably right.
    size_t fromEnd = sizes.size() - i;
    bool isShared =
        (i < other.size() && other[i] == old) ||
        (fromEnd <= other.size() && other.take_back(fromEnd)[0] == old);
    found.push_back({{isShared, std::abs(*size - *old)}, mended});
  }
  llvm::stable_sort(found, llvm::less_first());
  return llvm::to_vector(llvm::make_second_range(found));
}

SmallVector<Numbers> mendTwoSizes(ArrayRef<Number> sizes,
                                  ArrayRef<Number> other) {
  Number count = product(other);
  SmallVector<Numbers> found;
  for (auto [i, old] : llvm::enumerate(sizes)) {
    if (count < 1 || old < 1 || *count % *old == 0)
      continue;
    Numbers half(sizes);
    half[i] = nearestDivisor(*count, *old);
    llvm::append_range(found, mendOneSize(half, other));
  }
  return found;
}

bool allKnown(ArrayRef<Number> numbers) {
  return !llvm::is_contained(numbers, std::nullopt);
}

std::optional<size_t> firstConflict(ArrayRef<Number> left,
                                    ArrayRef<Number> right) {
  for (size_t i = 0; i < std::min(left.size(), right.size()); ++i)
    if (conflict(left[i], right[i]))
      return i;
  return std::nullopt;
}

bool compatible(ArrayRef<Number> left, ArrayRef<Number> right) {
  return left.size() == right.size() && !firstConflict(left, right);
}

Numbers fillUnknown(ArrayRef<Number> preferred, ArrayRef<Number> other) {
  Numbers filled(preferred);
  if (preferred.size() == other.size())
    for (auto [number, spare] : llvm::zip(filled, other))
      if (!number)
        number = spare;
  return filled;
}

std::optional<Numbers> sizesOf(Type type) {
  auto shaped = dyn_cast_if_present<ShapedType>(type);
  if (!shaped || !shaped.hasRank())
    return std::nullopt;
  Numbers sizes;
  for (int64_t size : shaped.getShape())
    sizes.push_back(ShapedType::isDynamic(size) ? Number() : size);
  return sizes;
}

bool hasAtMost(Type type, int64_t elements) {
  std::optional<Numbers> sizes = sizesOf(type);
  return sizes && product(*sizes).value_or(INT64_MAX) <= elements;
}

Type withSizes(Type type, ArrayRef<Number> sizes) {
  auto shaped = dyn_cast_if_present<ShapedType>(type);
  if (!shaped)
    return {};
  SmallVector<int64_t> shape;
  for (Number size : sizes) {
    if (size && *size < 0)
      return {};
    shape.push_back(size.value_or(ShapedType::kDynamic));
  }
  bool keepsRank = shaped.hasRank() && shaped.getShape().size() == shape.size();
  if (auto vector = dyn_cast<VectorType>(type)) {
    if (llvm::any_of(shape, [](int64_t size) { return size < 1; }) ||
        (!keepsRank && vector.isScalable()))
      return {};
    return VectorType::get(shape, vector.getElementType(),
                           keepsRank ? vector.getScalableDims()
                                     : ArrayRef<bool>());
  }
  if (auto memref = dyn_cast<MemRefType>(type); memref && !keepsRank) {
    if (!memref.getLayout().isIdentity())
      return {};
    return MemRefType::get(shape, memref.getElementType(),
                           MemRefLayoutAttrInterface(),
                           memref.getMemorySpace());
  }
  // An encoding may describe each dimension.
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    if (!keepsRank && tensor.getEncoding())
      return {};
  return shaped.clone(shape);
}

std::string spellNumber(Number number) {
  return number ? std::to_string(*number) : "?";
}

std::string spellShape(ArrayRef<Number> sizes) {
  return sizes.empty() ? "a scalar"
                       : llvm::join(llvm::map_range(sizes, spellNumber), "x");
}

std::string spellList(ArrayRef<Number> numbers) {
  return "[" + llvm::join(llvm::map_range(numbers, spellNumber), ", ") + "]";
}

std::string spellCount(int64_t count, StringRef singular, StringRef plural) {
  std::string number = std::to_string(count) + " ";
  if (count == 1)
    return number + singular.str();
  return number + (plural.empty() ? singular.str() + "s" : plural.str());
}

} // namespace mlird
