// The size of a dimension, as inference works it out. Unlike a Number, a size
// gives no direct access to its value, so formulas and comparisons hold for
// whatever a size may be.

#ifndef MLIRD_CHECKS_BASE_SIZE_H
#define MLIRD_CHECKS_BASE_SIZE_H

#include "checks/base/Number.h"

namespace mlird {

class Size {
public:
  /// An unknown size.
  Size() = default;
  Size(int64_t constant) : value(constant) {}
  Size(Number constant) : value(constant) {}

  bool isKnown() const { return value.has_value(); }
  /// The size as a plain number, for a type or an attribute to hold.
  Number constant() const { return value; }
  bool isNegative() const { return value && *value < 0; }

  /// Whether the same is known of both. To compare two sizes, use `conflict`.
  bool operator==(const Size &) const = default;

  // An unknown operand, an overflow and a division by zero give an unknown.

  friend Size operator+(Size left, Size right) {
    return Number(Checked(left.value) + right.value);
  }
  friend Size operator-(Size left, Size right) {
    return Number(Checked(left.value) - right.value);
  }
  friend Size operator*(Size left, Size right) {
    return Number(Checked(left.value) * right.value);
  }
  /// Rounds toward negative infinity.
  friend Size operator/(Size left, Size right) {
    return Number(Checked(left.value) / right.value);
  }

private:
  Number value;
};

using Shape = SmallVector<Size, 4>;

Shape toShape(ArrayRef<Number> constants);
Numbers constantsOf(const Shape &shape);
std::optional<Numbers> constantsOf(const std::optional<Shape> &shape);

/// Unknown unless `divisor` divides `dividend`.
Size divideExactly(Size dividend, Size divisor);
/// The product of the sizes. It is 0 if one of them is, whatever the others
/// are.
Size elementCount(const Shape &shape);
/// Solves the one unknown size of `shape`, so that it holds `count` elements.
/// Does nothing if the number of unknown sizes is not one.
void solveForCount(Shape &shape, Size count);
/// The size that two sizes broadcast to, provided that they can.
Size stretch(Size left, Size right);

/// Whether the two can never be equal.
inline bool conflict(Size left, Size right) {
  return conflict(left.constant(), right.constant());
}
/// Whether the shapes have one rank, and no sizes that conflict.
bool compatible(ArrayRef<Size> left, ArrayRef<Size> right);
/// `preferred`, with its unknown sizes taken from `other` if that has its rank.
Shape fillUnknown(ArrayRef<Size> preferred, ArrayRef<Size> other);

/// `2x?x3`, or `a scalar`.
std::string spellShape(const Shape &shape);

} // namespace mlird

#endif
