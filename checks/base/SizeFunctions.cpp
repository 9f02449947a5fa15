#include "checks/base/SizeFunctions.h"

#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <numeric>

namespace mlird {

namespace {

using enum SizeFunction;

/// Null unless an argument is symbolic, and none is unknown.
SizePool *poolOf(ArrayRef<Size> arguments) {
  const Size *symbolic =
      llvm::find_if(arguments, std::mem_fn(&Size::isSymbolic));
  return symbolic == arguments.end() || llvm::is_contained(arguments, Size())
             ? nullptr
             : symbolic->expression()->pool;
}

Size makeAtom(SizeFunction function, ArrayRef<Size> arguments, Interval range) {
  SizePool *pool = poolOf(arguments);
  return pool ? pool->atom(function, arguments, range) : Size();
}

Interval hull(Interval left, Interval right) {
  return {std::min(left.low, right.low), std::max(left.high, right.high)};
}

/// Unknown unless `divisor` is one term that divides each of `dividend`.
Size divideTerms(Size dividend, Size divisor) {
  SizePool *pool = poolOf({dividend, divisor});
  SmallVector<Term, 4> divisors = termsOf(divisor);
  if (!pool || divisors.size() != 1)
    return pool && dividend == divisor ? Size(1) : Size();
  SmallVector<Term, 4> terms = termsOf(dividend);
  for (Term &term : terms) {
    Number quotient = divideExactly(Number(term.coefficient),
                                    Number(divisors[0].coefficient));
    if (!quotient)
      return {};
    term.coefficient = *quotient;
    for (const Atom *factor : divisors[0].factors) {
      auto *found = llvm::find(term.factors, factor);
      if (found == term.factors.end())
        return {};
      term.factors.erase(found);
    }
  }
  return pool->sum(std::move(terms));
}

/// Writes a symbolic size as `divisor * first + second`, where the coefficients
/// of `second` are from 0 to `divisor` - 1.
std::pair<Size, Size> splitMultiples(Size size, int64_t divisor) {
  SmallVector<Term, 4> whole = termsOf(size);
  SmallVector<Term, 4> rest = whole;
  for (auto [multiple, leftover] : llvm::zip(whole, rest)) {
    multiple.coefficient =
        llvm::divideFloorSigned(multiple.coefficient, divisor);
    leftover.coefficient = llvm::mod(leftover.coefficient, divisor);
  }
  SizePool &pool = *size.expression()->pool;
  return {pool.sum(std::move(whole)), pool.sum(std::move(rest))};
}

/// The greatest common divisor of `start` and the coefficients of the terms
/// that are not constant.
int64_t commonFactor(Size size, int64_t start) {
  for (const Term &term : termsOf(size))
    if (!term.factors.empty())
      start = std::gcd(start, term.coefficient);
  return start;
}

int64_t constantTerm(Size size) {
  Term last = termsOf(size).back();
  return last.factors.empty() ? last.coefficient : 0;
}

/// For what `splitMultiples` leaves.
Size divideLeftover(Size rest, int64_t divisor) {
  if (!rest.isSymbolic())
    return rest / divisor;
  if (int64_t factor = commonFactor(rest, divisor); factor > 1)
    return splitMultiples(rest, factor).first / (divisor / factor);
  // Each stride of a network divides again, and one division does for all.
  int64_t offset = constantTerm(rest);
  if (const Atom *inner = atomOf(rest - offset);
      inner && inner->function == DivideDown &&
      inner->arguments[1].constant() > 0)
    return (inner->arguments[0] + inner->arguments[1] * offset) /
           (inner->arguments[1] * divisor);
  auto divideBound = [&](int64_t bound) {
    return bound == INT64_MIN || bound == INT64_MAX
               ? bound
               : llvm::divideFloorSigned(bound, divisor);
  };
  Interval range = rangeOf(rest);
  return makeAtom(DivideDown, {rest, divisor},
                  {divideBound(range.low), divideBound(range.high)});
}

bool dividesPlainly(Size dividend, Size divisor) {
  return rangeOf(dividend).low >= 0 && rangeOf(divisor).low > 0;
}

/// For a positive divisor.
Size modulo(Size dividend, Size divisor) {
  if (Number number = divisor.constant(); number > 0 && dividend.isSymbolic())
    dividend = splitMultiples(dividend, *number).second;
  Size quotient = dividend / divisor;
  if (quotient.isKnown() || !divideTerms(dividend, divisor).isUnknown())
    return dividend - quotient * divisor;
  int64_t limit = rangeOf(divisor).high;
  return makeAtom(Modulo, {dividend, divisor},
                  {0, limit == INT64_MAX ? limit : limit - 1});
}

Size evaluate(SizeFunction function, ArrayRef<Size> arguments) {
  switch (function) {
  case DivideDown:
    return arguments[0] / arguments[1];
  case DivideTowardZero:
    return divideTowardZero(arguments[0], arguments[1]);
  case Modulo:
    return rangeOf(arguments[1]).low > 0 ? modulo(arguments[0], arguments[1])
                                         : Size();
  case Maximum:
    return maximumOf(arguments[0], arguments[1]);
  case Minimum:
    return minimumOf(arguments[0], arguments[1]);
  case Stretch:
    return stretch(arguments[0], arguments[1]);
  case IsZero:
    return isEqual(arguments[0], 0);
  case IsNegative:
    return isLess(arguments[0], 0);
  case Select:
    return choose(arguments[0], arguments[1], arguments[2]);
  case None:
    break;
  }
  return {};
}

} // namespace

Size operator+(Size left, Size right) {
  if (!left.isSymbolic() && !right.isSymbolic())
    return Number(Checked(left.constant()) + right.constant());
  SizePool *pool = poolOf({left, right});
  if (!pool || right == 0 || left == 0)
    return right == 0 ? left : left == 0 ? right : Size();
  SmallVector<Term, 4> terms = termsOf(left);
  terms.append(termsOf(right));
  return pool->sum(std::move(terms));
}

Size operator-(Size left, Size right) {
  if (!right.isSymbolic() && !left.isSymbolic())
    return Number(Checked(left.constant()) - right.constant());
  return left == right ? 0 : left + right * -1;
}

Size operator*(Size left, Size right) {
  if (!left.isSymbolic() && !right.isSymbolic())
    return Number(Checked(left.constant()) * right.constant());
  SizePool *pool = poolOf({left, right});
  if (!pool || right == 1 || left == 1)
    return right == 1 ? left : left == 1 ? right : Size();
  SmallVector<Term, 4> terms;
  for (const Term &one : termsOf(left))
    for (Term other : termsOf(right)) {
      if (llvm::MulOverflow(one.coefficient, other.coefficient,
                            other.coefficient))
        return {};
      other.factors.append(one.factors);
      terms.push_back(std::move(other));
    }
  return pool->sum(std::move(terms));
}

Size operator/(Size left, Size right) {
  if (!poolOf({left, right}))
    return Number(Checked(left.constant()) / right.constant());
  if (Number divisor = right.constant()) {
    if (*divisor <= 0)
      return {};
    auto [whole, rest] = splitMultiples(left, *divisor);
    return whole + divideLeftover(rest, *divisor);
  }
  if (Size exact = divideTerms(left, right); !exact.isUnknown())
    return exact;
  return makeAtom(DivideDown, {left, right},
                  dividesPlainly(left, right) ? Interval{.low = 0}
                                              : Interval());
}

Size divideExactly(Size dividend, Size divisor) {
  if (!dividend.isSymbolic() && !divisor.isSymbolic())
    return divideExactly(dividend.constant(), divisor.constant());
  return dividend / divisor;
}

Size divideTowardZero(Size dividend, Size divisor) {
  Number number = dividend.constant();
  Number other = divisor.constant();
  if (number && other)
    return (dividend / divisor).isKnown() ? Size(*number / *other) : Size();
  if (dividesPlainly(dividend, divisor))
    return dividend / divisor;
  if (Size exact = divideTerms(dividend, divisor); !exact.isUnknown())
    return exact;
  return makeAtom(DivideTowardZero, {dividend, divisor}, {});
}

Size remainderOf(Size dividend, Size divisor) {
  return dividesPlainly(dividend, divisor)
             ? modulo(dividend, divisor)
             : dividend - divideTowardZero(dividend, divisor) * divisor;
}

Size maximumOf(Size left, Size right) {
  if (left.isKnown() && right.isKnown())
    return std::max(left.constant(), right.constant());
  Interval difference = rangeOf(left - right);
  if (difference.low >= 0 || difference.high <= 0)
    return difference.low >= 0 ? left : right;
  return makeAtom(Maximum, {left, right},
                  {std::max(rangeOf(left).low, rangeOf(right).low),
                   std::max(rangeOf(left).high, rangeOf(right).high)});
}

Size minimumOf(Size left, Size right) {
  if (left.isKnown() && right.isKnown())
    return std::min(left.constant(), right.constant());
  Interval difference = rangeOf(left - right);
  if (difference.low >= 0 || difference.high <= 0)
    return difference.low >= 0 ? right : left;
  return makeAtom(Minimum, {left, right},
                  {std::min(rangeOf(left).low, rangeOf(right).low),
                   std::min(rangeOf(left).high, rangeOf(right).high)});
}

Size stretch(Size left, Size right) {
  if (left == 1 || right == 1 || left == right)
    return left == 1 ? right : left;
  // A size that is not a number may be 1, so a number beside it decides.
  if (left.isKnown() || right.isKnown())
    return left.isKnown() ? left : right;
  for (auto [one, other] : {std::pair(left, right), std::pair(right, left)}) {
    const Atom *atom = atomOf(one);
    if (conflict(one, 1) || (atom && atom->function == Stretch &&
                             llvm::is_contained(atom->arguments, other)))
      return one;
  }
  return makeAtom(Stretch, {left, right}, hull(rangeOf(left), rangeOf(right)));
}

/// Whether a symbolic size is never 0.
static bool excludesZero(Size size) {
  return !rangeOf(size).contains(0) ||
         constantTerm(size) % commonFactor(size, 0) != 0;
}

bool conflict(Size left, Size right) {
  if (!left.isSymbolic() && !right.isSymbolic())
    return conflict(left.constant(), right.constant());
  // An op on a tensor that is written as empty means its `?` to be 0 too.
  if (left == 0 || right == 0)
    return false;
  return isEqual(left, right) == 0;
}

Size isEqual(Size left, Size right) {
  if (left.isKnown() && right.isKnown())
    return left == right ? 1 : 0;
  Size difference = left - right;
  if (!difference.isSymbolic())
    return difference.isKnown() ? Size(difference == 0 ? 1 : 0) : Size();
  return excludesZero(difference) ? 0 : makeAtom(IsZero, difference, {0, 1});
}

Size isLess(Size left, Size right) {
  if (left.isKnown() && right.isKnown())
    return left.constant() < right.constant() ? 1 : 0;
  Size difference = left - right;
  Interval range = rangeOf(difference);
  if (range.high < 0 || range.low >= 0)
    return range.high < 0 ? 1 : 0;
  return makeAtom(IsNegative, difference, {0, 1});
}

Size choose(Size condition, Size onTrue, Size onFalse) {
  if (condition.isKnown() || onTrue == onFalse)
    return condition == 0 ? onFalse : onTrue;
  if (condition.isUnknown())
    return {};
  return makeAtom(Select, {condition, onTrue, onFalse},
                  hull(rangeOf(onTrue), rangeOf(onFalse)));
}

Size replaceSymbols(Size size, function_ref<Size(Size symbol)> replacement) {
  if (!size.isSymbolic())
    return size;
  if (const Symbol *symbol = symbolOf(size)) {
    Size value = replacement(size);
    return symbol->isPositive && rangeOf(value).high < 1 ? Size() : value;
  }
  Size total = 0;
  for (const Term &term : size.expression()->terms) {
    Size product = term.coefficient;
    for (const Atom *factor : term.factors) {
      SmallVector<Size, 3> arguments;
      for (Size argument : factor->arguments)
        arguments.push_back(replaceSymbols(argument, replacement));
      product =
          product *
          (factor->function == None
               ? replaceSymbols(size.expression()->pool->sum({{1, {factor}}}),
                                replacement)
               : evaluate(factor->function, arguments));
    }
    total = total + product;
  }
  return total;
}

void Substitution::bind(Size symbol, Size value) {
  if (symbolOf(symbol))
    values[symbol.expression()] = value;
}

Substitution Substitution::withoutUnknowns() const {
  Substitution known;
  for (auto [symbol, value] : values)
    if (!value.isUnknown())
      known.values[symbol] = value;
  return known;
}

Size Substitution::apply(Size size) const {
  return empty() ? size : replaceSymbols(size, [&](Size symbol) {
    return values.lookup_or(symbol.expression(), symbol);
  });
}

Size Substitution::translate(Size size) const {
  return replaceSymbols(
      size, [&](Size symbol) { return values.lookup(symbol.expression()); });
}

} // namespace mlird
