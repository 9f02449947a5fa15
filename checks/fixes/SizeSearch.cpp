#include "checks/fixes/SizeSearch.h"

#include "llvm/ADT/STLExtras.h"

#include <numeric>

namespace mlird {

namespace {

/// A divisor of `number` close to `guess`, or else their greatest common
/// divisor.
int64_t nearestDivisor(int64_t number, int64_t guess) {
  constexpr int64_t reach = 64;
  for (int64_t distance = 0; distance < reach; ++distance)
    for (Number near : {Checked(guess) - distance, Checked(guess) + distance})
      if (near > 1 && number % *near == 0)
        return *near;
  return std::gcd(number, guess);
}

} // namespace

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

} // namespace mlird
