#include "checks/base/Number.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/CheckedArithmetic.h"

#include <numeric>

namespace mlird {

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
