#include "checks/flow/IntegerOps.h"

#include "checks/base/SizeFunctions.h"
#include "checks/ops/OpContext.h"
#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace mlird {
namespace {

Number powerOfTwo(Number exponent) {
  return exponent >= 0 && exponent < 63 ? Number(int64_t{1} << *exponent)
                                        : std::nullopt;
}

Size power(Size base, Number exponent) {
  if (exponent < 0 || exponent >= 64 || base.isUnknown())
    return {};
  Size result = 1;
  for (int64_t i = 0; i < *exponent; ++i)
    result = result * base;
  return result;
}

/// Of expressions, only those that are truth values have known bits.
template <typename Operator>
Size bitwise(Size left, Size right, Size ofTruthValues) {
  if (left.isKnown() && right.isKnown())
    return Operator()(*left.constant(), *right.constant());
  auto isTruthValue = [](Size size) {
    return rangeOf(size).low >= 0 && rangeOf(size).high <= 1;
  };
  return isTruthValue(left) && isTruthValue(right) ? ofTruthValues : Size();
}

/// A unary function ignores `right`.
Size evaluate(IntegerOp function, Size left, Size right) {
  Number number = left.constant();
  switch (function) {
  case IntegerOp::Identity:
    return left;
  case IntegerOp::Negate:
    return 0 - left;
  case IntegerOp::Absolute:
    return maximumOf(left, 0 - left);
  case IntegerOp::Sign:
    return isLess(0, left) - isLess(left, 0);
  case IntegerOp::Add:
    return left + right;
  case IntegerOp::Subtract:
    return left - right;
  case IntegerOp::Multiply:
    return left * right;
  case IntegerOp::DivideTowardZero:
    return divideTowardZero(left, right);
  case IntegerOp::DivideDown:
    return left / right;
  case IntegerOp::DivideUp:
    return right.constant() > 0 && left.isSymbolic()
               ? (left + right - 1) / right
               : 0 - (0 - left) / right;
  case IntegerOp::Remainder:
    return remainderOf(left, right);
  case IntegerOp::Maximum:
    return maximumOf(left, right);
  case IntegerOp::Minimum:
    return minimumOf(left, right);
  case IntegerOp::And:
    return bitwise<std::bit_and<>>(left, right, choose(left, right, 0));
  case IntegerOp::Or:
    return bitwise<std::bit_or<>>(left, right, choose(left, 1, right));
  case IntegerOp::Xor:
    return bitwise<std::bit_xor<>>(left, right, 1 - isEqual(left, right));
  case IntegerOp::ShiftLeft:
    return left * powerOfTwo(right.constant());
  case IntegerOp::ShiftRight:
    return left / powerOfTwo(right.constant());
  case IntegerOp::Power:
    return power(left, right.constant());
  case IntegerOp::PowerOfTwo:
    return powerOfTwo(number);
  case IntegerOp::LogarithmDown:
    return number > 0 ? Size(llvm::Log2_64(*number)) : Size();
  case IntegerOp::LogarithmUp:
    return number > 0 ? Size(llvm::Log2_64_Ceil(*number)) : Size();
  case IntegerOp::Equal:
    return isEqual(left, right);
  case IntegerOp::NotEqual:
    return 1 - isEqual(left, right);
  case IntegerOp::Less:
    return isLess(left, right);
  case IntegerOp::LessOrEqual:
    return 1 - isLess(right, left);
  case IntegerOp::Greater:
    return isLess(right, left);
  case IntegerOp::GreaterOrEqual:
    return 1 - isLess(left, right);
  case IntegerOp::Unknown:
    break;
  }
  return {};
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
  // arith stores a predicate as its position in this list.
  static constexpr StringLiteral numbered[] = {
      "eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"};
  if (auto number = dyn_cast_if_present<IntegerAttr>(predicate))
    return number.getValue().ult(std::size(numbered))
               ? comparisonNamed(numbered[number.getValue().getZExtValue()])
               : Arithmetic();
  // Other dialects' predicates print like `#index<cmp_predicate slt>`.
  std::string text;
  llvm::raw_string_ostream(text) << predicate;
  return comparisonNamed(StringRef(text).rsplit(' ').second.rtrim('>'));
}

/// Whether the op may shift its product. The shift is an operand, and was an
/// attribute in older releases.
bool shiftsProduct(const OpContext &ctx) {
  Operation *op = ctx.op();
  if (op->getNumOperands() > 2)
    return ctx.elementsOf(op->getOperand(2)) != Numbers{0};
  auto shift = op->getAttrOfType<IntegerAttr>("shift");
  return shift && !shift.getValue().isZero();
}

/// An operand's elements, repeated if there is only one.
Shape spread(const OpContext &ctx, unsigned operand, size_t count) {
  std::optional<Shape> elements =
      ctx.symbolicElementsOf(ctx.op()->getOperand(operand));
  if (elements && elements->size() == count)
    return *elements;
  return Shape(count,
               elements && elements->size() == 1 ? elements->front() : Size());
}

Shape apply(Arithmetic arithmetic, ArrayRef<Size> lefts,
            ArrayRef<Size> rights) {
  Shape results;
  for (auto [left, right] : llvm::zip(lefts, rights)) {
    bool readable = !left.isUnknown() && !right.isUnknown() &&
                    (arithmetic.signedness != Signedness::Unsigned ||
                     (rangeOf(left).low >= 0 && rangeOf(right).low >= 0));
    results.push_back(readable ? evaluate(arithmetic.function, left, right)
                               : Size());
  }
  return results;
}

Shape select(const OpContext &ctx, size_t count) {
  Shape results;
  for (auto [condition, onTrue, onFalse] : llvm::zip(
           spread(ctx, 0, count), spread(ctx, 1, count), spread(ctx, 2, count)))
    results.push_back(choose(condition, onTrue, onFalse));
  return results;
}

} // namespace

Size foldIntegers(Arithmetic combiner, Size first, ArrayRef<Size> rest) {
  // Any other combiner depends on the order of the elements, which is not
  // specified.
  if (!llvm::is_contained({IntegerOp::Add, IntegerOp::Multiply,
                           IntegerOp::Maximum, IntegerOp::Minimum},
                          combiner.function))
    return {};
  for (Size next : rest)
    first = apply(combiner, first, next).front();
  return first;
}

std::optional<Shape> evaluateIntegerOp(const OpContext &ctx, size_t count) {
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
