// The normal form of a symbolic size: a sum of products of atoms. An atom is a
// symbol, or a function such as `max` that does not multiply out. MLIR's affine
// expressions have no normal form for a product of symbols, which every reshape
// needs, and its Presburger sets cannot hold one.
//
// A pool keeps one copy of each polynomial, so equal sizes are equal pointers.

#ifndef MLIRD_CHECKS_BASE_POLYNOMIAL_H
#define MLIRD_CHECKS_BASE_POLYNOMIAL_H

#include "checks/base/Size.h"

#include "llvm/ADT/DenseMap.h"

#include <memory>

namespace mlird {

/// Stands for a size or an integer that the text does not give.
struct Symbol {
  /// `b`, `%n` or `dim(%x, 0)`.
  std::string name;
  /// How deep the region that defines it lies. It means nothing outside.
  unsigned depth = 0;
  /// Tells apart symbols that the file gives one name.
  unsigned ordinal = 0;
  /// It is taken to be at least 1, as the size of a dimension is.
  bool isPositive = false;

  bool operator==(const Symbol &) const = default;
};

/// The least and the greatest integer stand for no limit.
struct Interval {
  int64_t low = INT64_MIN;
  int64_t high = INT64_MAX;

  bool contains(int64_t number) const {
    return low <= number && number <= high;
  }
};

enum class SizeFunction : uint8_t {
  None,
  DivideDown,
  DivideTowardZero,
  /// What DivideDown leaves.
  Modulo,
  Maximum,
  Minimum,
  Stretch,
  /// These two give 1 or 0.
  IsZero,
  IsNegative,
  /// The second argument if the first is not 0, and else the third.
  Select,
};

struct Atom {
  /// None for a symbol.
  SizeFunction function = SizeFunction::None;
  Symbol symbol;
  SmallVector<Size, 2> arguments;
  Interval range;
  /// How many atoms and terms it has, written out.
  unsigned weight = 1;
};

struct Term {
  int64_t coefficient = 0;
  /// In order, and repeated for a power. None in the constant term.
  SmallVector<const Atom *, 2> factors;

  bool operator==(const Term &) const = default;
};

class SizePool;

struct Polynomial {
  SizePool *pool = nullptr;
  /// In an order that depends only on what they say. The constant comes last.
  SmallVector<Term, 2> terms;
  Interval range;
  unsigned weight = 0;
};

class SizePool {
public:
  Size symbol(Symbol symbol);
  /// The normal form of the sum. Unknown if it is too large.
  Size sum(SmallVector<Term, 4> terms);
  /// `function` of the arguments, which is not simplified.
  Size atom(SizeFunction function, ArrayRef<Size> arguments, Interval range);

private:
  Size intern(Atom atom);

  template <typename Node>
  using Table = llvm::DenseMap<uint64_t, SmallVector<std::unique_ptr<Node>, 1>>;
  Table<Atom> atoms;
  Table<Polynomial> polynomials;
};

/// The terms of a size that is not unknown.
SmallVector<Term, 4> termsOf(Size size);
Interval rangeOf(Size size);
/// Null unless the size is just one atom.
const Atom *atomOf(Size size);
/// Null unless the size is just one symbol.
const Symbol *symbolOf(Size size);

} // namespace mlird

#endif
