// The size of a dimension, or a small integer, as inference works it out: a
// number, an expression over symbols such as `4*b+1`, or unknown. Unlike a
// Number, a size gives no direct access to its value, so formulas and
// comparisons hold for whatever a size may be.

#ifndef MLIRD_CHECKS_BASE_SIZE_H
#define MLIRD_CHECKS_BASE_SIZE_H

#include "checks/base/Number.h"

namespace mlird {

struct Polynomial;

class Size {
public:
  /// An unknown size.
  Size() = default;
  Size(int64_t constant) : value(constant) {}
  Size(Number constant) : value(constant) {}
  explicit Size(const Polynomial &expression) : polynomial(&expression) {}

  /// Whether it is a plain number.
  bool isKnown() const { return value.has_value(); }
  bool isSymbolic() const { return polynomial != nullptr; }
  bool isUnknown() const { return !isKnown() && !isSymbolic(); }
  /// The size as a plain number, for a type or an attribute to hold.
  Number constant() const { return value; }
  /// Null unless it is symbolic. See Polynomial.h.
  const Polynomial *expression() const { return polynomial; }
  /// Whether it is below 0, whatever its symbols stand for.
  bool isNegative() const;

  /// Whether both hold the same knowledge, so two unknown sizes are equal. To
  /// ask whether two dimensions differ, use `conflict`.
  bool operator==(const Size &) const = default;

private:
  Number value;
  const Polynomial *polynomial = nullptr;
};

// An unknown operand, an overflow, a division by zero and an expression that
// grows too large all give an unknown.

Size operator+(Size left, Size right);
Size operator-(Size left, Size right);
Size operator*(Size left, Size right);
/// Rounds toward negative infinity.
Size operator/(Size left, Size right);

using Shape = SmallVector<Size, 4>;

Shape toShape(ArrayRef<Number> constants);
Numbers constantsOf(const Shape &shape);
std::optional<Numbers> constantsOf(const std::optional<Shape> &shape);
bool anySymbolic(ArrayRef<Size> sizes);

/// For a division that must leave no remainder. Unknown if numbers do leave
/// one.
Size divideExactly(Size dividend, Size divisor);
/// The product of the sizes. It is 0 if one of them is, whatever the others
/// are.
Size elementCount(const Shape &shape);
/// Solves the one unknown size of `shape`, so that it holds `count` elements.
/// Does nothing if the number of unknown sizes is not one.
void solveForCount(Shape &shape, Size count);
/// The size that two sizes broadcast to, provided that they can.
Size stretch(Size left, Size right);

/// Whether the two differ, whatever their symbols stand for.
bool conflict(Size left, Size right);
/// Whether the shapes have one rank, and no sizes that conflict.
bool compatible(ArrayRef<Size> left, ArrayRef<Size> right);
/// Of two sizes that must be equal, the one that says more: a number before an
/// expression, and else `preferred`.
Size moreExact(Size preferred, Size other);
/// `moreExact` of each dimension, if the shapes have one rank; else
/// `preferred`.
Shape fillUnknown(ArrayRef<Size> preferred, ArrayRef<Size> other);

/// `3`, `4*b+1` or `?`.
std::string spellSize(Size size);
/// `2x?x3`, `b×(s+1)×3`, or `a scalar`.
std::string spellShape(const Shape &shape);
/// `[b, -1, ?]`.
std::string spellSizes(ArrayRef<Size> sizes);

} // namespace mlird

#endif
