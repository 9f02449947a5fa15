#include "checks/flow/IntegerOps.h"

#include "checks/ops/OpContext.h"
#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace mlird {
namespace {

/// A unary function ignores its second argument.
using Function = Number (*)(int64_t left, int64_t right);

Number identity(int64_t value, int64_t) { return value; }
Number negate(int64_t value, int64_t) { return Checked(0) - value; }
Number absolute(int64_t value, int64_t) {
  return value < 0 ? negate(value, 0) : value;
}
Number sign(int64_t value, int64_t) { return (value > 0) - (value < 0); }
Number add(int64_t left, int64_t right) { return Checked(left) + right; }
Number subtract(int64_t left, int64_t right) { return Checked(left) - right; }
Number multiply(int64_t left, int64_t right) { return Checked(left) * right; }
Number divideDown(int64_t left, int64_t right) { return Checked(left) / right; }
Number divideTowardZero(int64_t left, int64_t right) {
  return divideDown(left, right) ? Number(left / right) : std::nullopt;
}
Number divideUp(int64_t left, int64_t right) {
  return divideDown(left, right) ? Number(llvm::divideCeilSigned(left, right))
                                 : std::nullopt;
}
Number remainder(int64_t left, int64_t right) {
  return divideDown(left, right) ? Number(left % right) : std::nullopt;
}
Number maximum(int64_t left, int64_t right) { return std::max(left, right); }
Number minimum(int64_t left, int64_t right) { return std::min(left, right); }
Number bitwiseAnd(int64_t left, int64_t right) { return left & right; }
Number bitwiseOr(int64_t left, int64_t right) { return left | right; }
Number bitwiseXor(int64_t left, int64_t right) { return left ^ right; }
Number powerOfTwo(int64_t exponent, int64_t) {
  return exponent >= 0 && exponent < 63 ? Number(int64_t{1} << exponent)
                                        : std::nullopt;
}
Number shiftLeft(int64_t left, int64_t right) {
  return Checked(left) * powerOfTwo(right, 0);
}
Number shiftRight(int64_t left, int64_t right) {
  return Checked(left) / powerOfTwo(right, 0);
}
Number power(int64_t base, int64_t exponent) {
  Number result = exponent >= 0 && exponent < 64 ? Number(1) : std::nullopt;
  for (; result && exponent > 0; --exponent)
    result = Checked(result) * base;
  return result;
}
Number logarithmDown(int64_t value, int64_t) {
  return value > 0 ? Number(llvm::Log2_64(value)) : std::nullopt;
}
Number logarithmUp(int64_t value, int64_t) {
  return value > 0 ? Number(llvm::Log2_64_Ceil(value)) : std::nullopt;
}
template <typename Order>
Number compare(int64_t left, int64_t right) {
  return Order()(left, right) ? 1 : 0;
}

Function functionOf(IntegerOp op) {
  static constexpr std::pair<IntegerOp, Function> functions[] = {
      {IntegerOp::Identity, identity},
      {IntegerOp::Negate, negate},
      {IntegerOp::Absolute, absolute},
      {IntegerOp::Sign, sign},
      {IntegerOp::Add, add},
      {IntegerOp::Subtract, subtract},
      {IntegerOp::Multiply, multiply},
      {IntegerOp::DivideTowardZero, divideTowardZero},
      {IntegerOp::DivideDown, divideDown},
      {IntegerOp::DivideUp, divideUp},
      {IntegerOp::Remainder, remainder},
      {IntegerOp::Maximum, maximum},
      {IntegerOp::Minimum, minimum},
      {IntegerOp::And, bitwiseAnd},
      {IntegerOp::Or, bitwiseOr},
      {IntegerOp::Xor, bitwiseXor},
      {IntegerOp::ShiftLeft, shiftLeft},
      {IntegerOp::ShiftRight, shiftRight},
      {IntegerOp::Power, power},
      {IntegerOp::PowerOfTwo, powerOfTwo},
      {IntegerOp::LogarithmDown, logarithmDown},
      {IntegerOp::LogarithmUp, logarithmUp},
      {IntegerOp::Equal, compare<std::equal_to<>>},
      {IntegerOp::NotEqual, compare<std::not_equal_to<>>},
      {IntegerOp::Less, compare<std::less<>>},
      {IntegerOp::LessOrEqual, compare<std::less_equal<>>},
      {IntegerOp::Greater, compare<std::greater<>>},
      {IntegerOp::GreaterOrEqual, compare<std::greater_equal<>>},
  };
  for (auto [name, function] : functions)
    if (name == op)
      return function;
  return nullptr;
}

/// `lt`, `slt`, `ult` and so on, in either case.
Arithmetic comparisonNamed(StringRef predicate) {
  Signedness signedness = Signedness::Either;
  if (predicate.consume_front("s"))
    signedness = Signedness::Signed;
  else if (predicate.consume_front("u"))
    signedness = Signedness::Unsigned;
  return {llvm::StringSwitch<IntegerOp>(predicate)
              .CaseLower("eq", IntegerOp::Equal)
              .CaseLower("ne", IntegerOp::NotEqual)
              .CaseLower("lt", IntegerOp::Less)
              .CaseLower("le", IntegerOp::LessOrEqual)
              .CaseLower("gt", IntegerOp::Greater)
              .CaseLower("ge", IntegerOp::GreaterOrEqual)
              .Default(IntegerOp::Unknown),
          signedness};
}

Arithmetic comparisonOf(Attribute predicate) {
  // arith stores the position in this list.
  static constexpr StringLiteral numbered[] = {
      "eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"};
  if (auto number = dyn_cast_if_present<IntegerAttr>(predicate))
    return number.getValue().ult(std::size(numbered))
               ? comparisonNamed(numbered[number.getValue().getZExtValue()])
               : Arithmetic();
  // The others print as in `#index<cmp_predicate slt>`.
  std::string text;
  llvm::raw_string_ostream(text) << predicate;
  return comparisonNamed(StringRef(text).rsplit(' ').second.rtrim('>'));
}

/// The shift is an operand, and was an attribute in older releases.
bool shiftsProduct(const OpContext &ctx) {
  Operation *op = ctx.op();
  if (op->getNumOperands() > 2)
    return ctx.elementsOf(op->getOperand(2)) != Numbers{0};
  auto shift = op->getAttrOfType<IntegerAttr>("shift");
  return shift && !shift.getValue().isZero();
}

/// An operand's elements, repeated if there is only one.
Numbers spread(const OpContext &ctx, unsigned operand, size_t count) {
  std::optional<Numbers> elements =
      ctx.elementsOf(ctx.op()->getOperand(operand));
  if (elements && elements->size() == count)
    return *elements;
  return Numbers(count, elements && elements->size() == 1 ? elements->front()
                                                          : std::nullopt);
}

Numbers apply(Arithmetic arithmetic, ArrayRef<Number> lefts,
              ArrayRef<Number> rights) {
  Function function = functionOf(arithmetic.function);
  Numbers results;
  for (auto [left, right] : llvm::zip(lefts, rights)) {
    bool readable = left && right &&
                    (arithmetic.signedness != Signedness::Unsigned ||
                     (*left >= 0 && *right >= 0));
    results.push_back(readable ? function(*left, *right) : std::nullopt);
  }
  return results;
}

Numbers select(const OpContext &ctx, size_t count) {
  Numbers results;
  for (auto [condition, onTrue, onFalse] :
       llvm::zip(spread(ctx, 0, count), spread(ctx, 1, count),
                 spread(ctx, 2, count))) {
    if (condition)
      results.push_back(*condition != 0 ? onTrue : onFalse);
    else
      results.push_back(onTrue == onFalse ? onTrue : std::nullopt);
  }
  return results;
}

} // namespace

Number foldIntegers(Arithmetic combiner, Number first, ArrayRef<Number> rest) {
  // The others depend on an order that is not specified.
  if (!llvm::is_contained({IntegerOp::Add, IntegerOp::Multiply,
                           IntegerOp::Maximum, IntegerOp::Minimum},
                          combiner.function))
    return std::nullopt;
  for (Number next : rest)
    first = apply(combiner, first, next).front();
  return first;
}

std::optional<Numbers> evaluateIntegerOp(const OpContext &ctx, size_t count) {
  Operation *op = ctx.op();
  const OpModel &model = ctx.model();
  unsigned operands = op->getNumOperands();
  if (operands == 3 && model.elements == ElementRule::Selected)
    return select(ctx, count);
  if (operands == 3 && model.elements == ElementRule::Clamped)
    return apply({IntegerOp::Minimum},
                 apply({IntegerOp::Maximum}, spread(ctx, 0, count),
                       spread(ctx, 1, count)),
                 spread(ctx, 2, count));

  Arithmetic arithmetic = model.elements == ElementRule::Compared
                              ? comparisonOf(op->getAttr(model.predicate))
                              : model.arithmetic;
  if (arithmetic.function == IntegerOp::Unknown || operands == 0 ||
      (model.has(OpTraits::ShiftsProduct) && shiftsProduct(ctx)) ||
      (arithmetic.signedness == Signedness::Signed &&
       elementTypeOf(op->getOperand(0).getType()).isInteger(1)))
    return std::nullopt;
  return apply(arithmetic, spread(ctx, 0, count),
               spread(ctx, operands > 1 ? 1 : 0, count));
}

} // namespace mlird
