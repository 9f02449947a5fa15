#include "checks/base/Polynomial.h"

#include "llvm/ADT/Hashing.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/MathExtras.h"

#include <compare>

namespace mlird {

namespace {

/// These bound the work for each op. JAX's `remainder` of two arguments, the
/// largest that models are known to need, weighs about 100.
constexpr size_t maxTerms = 16;
constexpr unsigned maxWeight = 256;

std::strong_ordering compare(Size left, Size right);

std::strong_ordering compareAtoms(const Atom *left, const Atom *right) {
  if (left == right)
    return std::strong_ordering::equal;
  auto key = [](const Atom *atom) {
    const Symbol &symbol = atom->symbol;
    return std::tie(atom->function, symbol.name, symbol.depth, symbol.ordinal,
                    symbol.isPositive);
  };
  if (auto order = key(left) <=> key(right); std::is_neq(order))
    return order;
  return std::lexicographical_compare_three_way(
      left->arguments.begin(), left->arguments.end(), right->arguments.begin(),
      right->arguments.end(), compare);
}

/// Longer products come first.
std::strong_ordering compareFactors(const Term &left, const Term &right) {
  if (left.factors.size() != right.factors.size())
    return right.factors.size() <=> left.factors.size();
  return std::lexicographical_compare_three_way(
      left.factors.begin(), left.factors.end(), right.factors.begin(),
      right.factors.end(), compareAtoms);
}

std::strong_ordering compare(Size left, Size right) {
  if (left == right)
    return std::strong_ordering::equal;
  SmallVector<Term, 4> lefts = termsOf(left);
  SmallVector<Term, 4> rights = termsOf(right);
  return std::lexicographical_compare_three_way(
      lefts.begin(), lefts.end(), rights.begin(), rights.end(),
      [](const Term &one, const Term &other) {
        std::strong_ordering order = compareFactors(one, other);
        return std::is_neq(order) ? order
                                  : one.coefficient <=> other.coefficient;
      });
}

bool isEndless(int64_t bound) {
  return bound == INT64_MIN || bound == INT64_MAX;
}

int64_t multiplyBounds(int64_t left, int64_t right) {
  int64_t result = 0;
  if (left == 0 || right == 0 ||
      (!isEndless(left) && !isEndless(right) &&
       !llvm::MulOverflow(left, right, result)))
    return result;
  return (left < 0) == (right < 0) ? INT64_MAX : INT64_MIN;
}

Interval multiply(Interval left, Interval right) {
  auto [low, high] = std::minmax({multiplyBounds(left.low, right.low),
                                  multiplyBounds(left.low, right.high),
                                  multiplyBounds(left.high, right.low),
                                  multiplyBounds(left.high, right.high)});
  return {low, high};
}

Interval add(Interval left, Interval right) {
  auto addBounds = [](int64_t one, int64_t other, int64_t endless) {
    int64_t sum = 0;
    return isEndless(one) || isEndless(other) ||
                   llvm::AddOverflow(one, other, sum)
               ? endless
               : sum;
  };
  return {addBounds(left.low, right.low, INT64_MIN),
          addBounds(left.high, right.high, INT64_MAX)};
}

/// Sorts the terms and adds up the like ones. Fails on overflow.
bool normalize(SmallVector<Term, 4> &terms) {
  for (Term &term : terms)
    llvm::sort(term.factors, [](const Atom *left, const Atom *right) {
      return std::is_lt(compareAtoms(left, right));
    });
  llvm::sort(terms, [](const Term &left, const Term &right) {
    return std::is_lt(compareFactors(left, right));
  });
  for (size_t i = 1; i < terms.size(); ++i)
    if (terms[i].factors == terms[i - 1].factors &&
        llvm::AddOverflow(terms[i].coefficient,
                          std::exchange(terms[i - 1].coefficient, 0),
                          terms[i].coefficient))
      return false;
  llvm::erase_if(terms, [](const Term &term) { return term.coefficient == 0; });
  return llvm::none_of(
      terms, [](const Term &term) { return isEndless(term.coefficient); });
}

} // namespace

Size SizePool::symbol(Symbol symbol) {
  Interval range = symbol.isPositive ? Interval{.low = 1} : Interval();
  return intern({.symbol = std::move(symbol), .range = range});
}

Size SizePool::atom(SizeFunction function, ArrayRef<Size> arguments,
                    Interval range) {
  if (range.low == range.high && !isEndless(range.low))
    return range.low;
  Atom made{.function = function, .range = range};
  for (Size argument : arguments) {
    if (argument.isUnknown())
      return {};
    made.arguments.push_back(argument);
    made.weight += argument.isSymbolic() ? argument.expression()->weight : 1;
  }
  return intern(std::move(made));
}

Size SizePool::intern(Atom atom) {
  llvm::hash_code hash =
      llvm::hash_combine(atom.function, atom.symbol.name, atom.symbol.depth);
  for (Size argument : atom.arguments)
    hash = llvm::hash_combine(hash, argument.expression(),
                              argument.constant().value_or(0));
  auto &bucket = atoms[hash >> 1];
  auto *found = llvm::find_if(bucket, [&](const std::unique_ptr<Atom> &other) {
    return other->function == atom.function && other->symbol == atom.symbol &&
           other->arguments == atom.arguments;
  });
  if (found == bucket.end())
    found = &bucket.emplace_back(std::make_unique<Atom>(std::move(atom)));
  return sum({{1, {found->get()}}});
}

Size SizePool::sum(SmallVector<Term, 4> terms) {
  if (!normalize(terms) || terms.size() > maxTerms)
    return {};
  if (terms.empty() || terms.front().factors.empty())
    return terms.empty() ? 0 : terms.front().coefficient;
  Polynomial made{.pool = this, .range = {0, 0}};
  llvm::hash_code hash(0);
  for (Term &term : terms) {
    Interval range{term.coefficient, term.coefficient};
    for (const Atom *factor : term.factors) {
      range = multiply(range, factor->range);
      made.weight += factor->weight;
    }
    ++made.weight;
    made.range = add(made.range, range);
    hash = llvm::hash_combine(hash, term.coefficient,
                              llvm::hash_combine_range(term.factors));
    made.terms.push_back(std::move(term));
  }
  if (made.weight > maxWeight)
    return {};
  auto &bucket = polynomials[hash >> 1];
  for (const std::unique_ptr<Polynomial> &other : bucket)
    if (other->terms == made.terms)
      return Size(*other);
  return Size(
      *bucket.emplace_back(std::make_unique<Polynomial>(std::move(made))));
}

SmallVector<Term, 4> termsOf(Size size) {
  if (size.isSymbolic())
    return llvm::to_vector<4>(size.expression()->terms);
  return {{size.constant().value_or(0), {}}};
}

Interval rangeOf(Size size) {
  if (Number number = size.constant())
    return {*number, *number};
  return size.isSymbolic() ? size.expression()->range : Interval();
}

const Atom *atomOf(Size size) {
  if (!size.isSymbolic() || size.expression()->terms.size() != 1)
    return nullptr;
  const Term &term = size.expression()->terms.front();
  return term.coefficient == 1 && term.factors.size() == 1
             ? term.factors.front()
             : nullptr;
}

const Symbol *symbolOf(Size size) {
  const Atom *atom = atomOf(size);
  return atom && atom->function == SizeFunction::None ? &atom->symbol : nullptr;
}

} // namespace mlird
