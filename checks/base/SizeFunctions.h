// Arithmetic on sizes beyond sums and products, and the replacing of symbols.
// Each function gives a number where its arguments settle one. A truth value is
// 1 or 0.

#ifndef MLIRD_CHECKS_BASE_SIZEFUNCTIONS_H
#define MLIRD_CHECKS_BASE_SIZEFUNCTIONS_H

#include "checks/base/Polynomial.h"

namespace mlird {

Size divideTowardZero(Size dividend, Size divisor);
/// What `divideTowardZero` leaves.
Size remainderOf(Size dividend, Size divisor);
Size maximumOf(Size left, Size right);
Size minimumOf(Size left, Size right);
Size isEqual(Size left, Size right);
Size isLess(Size left, Size right);
Size choose(Size condition, Size onTrue, Size onFalse);

/// `size`, with each symbol replaced by what `replacement` gives for it.
/// Unknown if a positive symbol gets a value below 1, since the size may have
/// been simplified on the strength of that.
Size replaceSymbols(Size size, function_ref<Size(Size symbol)> replacement);

/// What some symbols stand for.
class Substitution {
public:
  /// Does nothing unless `symbol` is just one symbol.
  void bind(Size symbol, Size value);
  bool binds(Size symbol) const { return values.contains(symbol.expression()); }
  bool empty() const { return values.empty(); }
  /// Binds what only `other` binds.
  void add(const Substitution &other) {
    values.insert(other.values.begin(), other.values.end());
  }
  Substitution withoutUnknowns() const;

  /// Leaves the symbols that are not bound.
  Size apply(Size size) const;
  /// Unknown if the size depends on a symbol that is not bound.
  Size translate(Size size) const;

  bool operator==(const Substitution &) const = default;

private:
  llvm::DenseMap<const Polynomial *, Size> values;
};

} // namespace mlird

#endif
