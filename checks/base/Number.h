// Integers that may be unknown: axes, elements, and the numbers that a
// statement writes. Their arithmetic cannot overflow.

#ifndef MLIRD_CHECKS_BASE_NUMBER_H
#define MLIRD_CHECKS_BASE_NUMBER_H

#include "checks/Llvm.h"

#include <optional>

#include <string>

namespace mlird {

using Number = std::optional<int64_t>;
using Numbers = SmallVector<Number, 4>;

/// A number for formulas: `Number end = Checked(start) + size`. An unknown
/// operand, an overflow and a division by zero all give an unknown result.
struct Checked {
  Checked(Number value) : value(value) {}
  Checked(int64_t value) : value(value) {}
  operator Number() const { return value; }

  Number value;
};

Checked operator+(Checked left, Checked right);
Checked operator-(Checked left, Checked right);
Checked operator*(Checked left, Checked right);
/// Rounds toward negative infinity.
Checked operator/(Checked left, Checked right);

/// Unknown unless `divisor` divides `dividend`.
Number divideExactly(Number dividend, Number divisor);

/// Unknown if a size is, or on overflow; but 0 whenever a size is 0.
Number product(ArrayRef<Number> sizes);
/// The product of the sizes that are known. Unknown only on overflow.
Number knownProduct(ArrayRef<Number> sizes);

/// Whether the unknown sizes can be chosen so that both shapes have the same
/// number of elements.
bool canHoldSameCount(ArrayRef<Number> left, ArrayRef<Number> right,
                      bool allowsEmpty);
bool allKnown(ArrayRef<Number> numbers);
/// Whether `index` is known, and is from 0 to `count` - 1.
inline bool isIndex(Number index, size_t count) {
  return index && *index >= 0 && static_cast<size_t>(*index) < count;
}

/// Whether both are known, and are not equal.
inline bool conflict(Number left, Number right) {
  return left && right && *left != *right;
}
/// The first place at which two lists conflict, up to the end of the shorter.
std::optional<size_t> firstConflict(ArrayRef<Number> left,
                                    ArrayRef<Number> right);
/// Whether they have one length, and no conflict.
bool compatible(ArrayRef<Number> left, ArrayRef<Number> right);
/// `preferred`, with its unknown entries taken from `other` if the two have the
/// same length.
Numbers fillUnknown(ArrayRef<Number> preferred, ArrayRef<Number> other);

/// `3` or `?`.
std::string spellNumber(Number number);
/// `2x?x3`, or `a scalar`.
std::string spellShape(ArrayRef<Number> sizes);
/// `[0, -1, ?]`.
std::string spellList(ArrayRef<Number> numbers);
/// `1 entry` or `2 entries`. The plural defaults to `singular` and an `s`.
std::string spellCount(int64_t count, StringRef singular,
                       StringRef plural = {});

} // namespace mlird

#endif
