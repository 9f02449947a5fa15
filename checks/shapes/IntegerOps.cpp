#include "checks/shapes/IntegerOps.h"

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/ir/Site.h"
#include "checks/shapes/Sizes.h"

#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringMap.h"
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

/// How an op reads its operands, where the readings differ.
enum class Sign : uint8_t {
  Either,
  /// A true `i1` is -1 to it, but 1 in a fact.
  Signed,
  /// A negative fact is a large number to it, or is not allowed.
  Unsigned,
};

struct Arithmetic {
  Function function = nullptr;
  Sign sign = Sign::Either;
};

llvm::StringMap<Arithmetic> listArithmetic() {
  const std::pair<Arithmetic, std::vector<StringRef>> rows[] = {
      {{identity},
       {"arith.trunci", "stablehlo.convert", "tosa.cast", "tosa.identity",
        "shape.index_to_size", "shape.size_to_index"}},
      {{identity, Sign::Signed},
       {"arith.extsi", "arith.index_cast", "index.casts"}},
      {{identity, Sign::Unsigned},
       {"arith.extui", "arith.index_castui", "index.castu"}},
      {{negate}, {"stablehlo.negate"}},
      {{absolute}, {"stablehlo.abs", "tosa.abs", "math.absi"}},
      {{sign}, {"stablehlo.sign"}},
      {{add},
       {"arith.addi", "index.add", "shape.add", "stablehlo.add", "tosa.add",
        "tosa.add_shape"}},
      {{subtract},
       {"arith.subi", "index.sub", "stablehlo.subtract", "tosa.sub",
        "tosa.sub_shape"}},
      {{multiply},
       {"arith.muli", "index.mul", "shape.mul", "stablehlo.multiply",
        "tosa.mul", "tosa.mul_shape"}},
      {{divideTowardZero, Sign::Signed},
       {"arith.divsi", "index.divs", "stablehlo.divide", "tosa.intdiv",
        "tosa.int_div", "tosa.div"}},
      {{divideDown, Sign::Signed},
       {"arith.floordivsi", "index.floordivs", "shape.div"}},
      {{divideDown, Sign::Unsigned},
       {"arith.divui", "index.divu", "tosa.div_floor_shape"}},
      {{divideUp, Sign::Signed}, {"arith.ceildivsi", "index.ceildivs"}},
      {{divideUp, Sign::Unsigned},
       {"arith.ceildivui", "index.ceildivu", "tosa.div_ceil_shape"}},
      {{remainder, Sign::Signed},
       {"arith.remsi", "index.rems", "stablehlo.remainder"}},
      {{remainder, Sign::Unsigned},
       {"arith.remui", "index.remu", "tosa.mod_shape"}},
      {{maximum, Sign::Signed},
       {"arith.maxsi", "index.maxs", "shape.max", "stablehlo.maximum",
        "tosa.maximum", "tosa.max_shape"}},
      {{maximum, Sign::Unsigned}, {"arith.maxui", "index.maxu"}},
      {{minimum, Sign::Signed},
       {"arith.minsi", "index.mins", "shape.min", "stablehlo.minimum",
        "tosa.minimum", "tosa.min_shape"}},
      {{minimum, Sign::Unsigned}, {"arith.minui", "index.minu"}},
      {{bitwiseAnd},
       {"arith.andi", "index.and", "stablehlo.and", "tosa.bitwise_and",
        "tosa.logical_and"}},
      {{bitwiseOr},
       {"arith.ori", "index.or", "stablehlo.or", "tosa.bitwise_or",
        "tosa.logical_or"}},
      {{bitwiseXor},
       {"arith.xori", "index.xor", "stablehlo.xor", "tosa.bitwise_xor",
        "tosa.logical_xor"}},
      {{shiftLeft},
       {"arith.shli", "index.shl", "stablehlo.shift_left",
        "tosa.logical_left_shift"}},
      {{shiftRight, Sign::Signed},
       {"arith.shrsi", "index.shrs", "stablehlo.shift_right_arithmetic"}},
      {{power, Sign::Signed}, {"math.ipowi", "stablehlo.power"}},
      {{shiftRight, Sign::Unsigned},
       {"arith.shrui", "index.shru", "stablehlo.shift_right_logical",
        "tosa.logical_right_shift"}},
      {{powerOfTwo}, {"tosa.exp2_shape"}},
      {{logarithmDown}, {"tosa.log2_floor_shape"}},
      {{logarithmUp}, {"tosa.log2_ceil_shape"}},
      {{compare<std::equal_to<>>}, {"tosa.equal"}},
      {{compare<std::greater<>>}, {"tosa.greater"}},
      {{compare<std::greater_equal<>>}, {"tosa.greater_equal"}},
  };
  llvm::StringMap<Arithmetic> table;
  for (const auto &[arithmetic, names] : rows)
    for (StringRef name : names)
      table[name] = arithmetic;
  return table;
}

Arithmetic arithmeticNamed(StringRef name) {
  static const llvm::StringMap<Arithmetic> table = listArithmetic();
  return table.lookup(name);
}

/// `lt`, `slt`, `ult` and so on, in either case.
Arithmetic comparisonNamed(StringRef predicate) {
  Sign reading = Sign::Either;
  if (predicate.consume_front("s"))
    reading = Sign::Signed;
  else if (predicate.consume_front("u"))
    reading = Sign::Unsigned;
  return {llvm::StringSwitch<Function>(predicate)
              .CaseLower("eq", compare<std::equal_to<>>)
              .CaseLower("ne", compare<std::not_equal_to<>>)
              .CaseLower("lt", compare<std::less<>>)
              .CaseLower("le", compare<std::less_equal<>>)
              .CaseLower("gt", compare<std::greater<>>)
              .CaseLower("ge", compare<std::greater_equal<>>)
              .Default(nullptr),
          reading};
}

Arithmetic comparisonOf(Operation *op, StringRef name) {
  if (name == "stablehlo.compare")
    return comparisonNamed(
        stablehlo::enumCaseOf(op->getAttr("comparison_direction")));
  if (name == "index.cmp") {
    std::string text;
    llvm::raw_string_ostream(text) << op->getAttr("pred");
    // As in `#index<cmp_predicate slt>`.
    return comparisonNamed(StringRef(text).rsplit(' ').second.rtrim('>'));
  }
  static constexpr StringLiteral predicates[] = {
      "eq", "ne", "slt", "sle", "sgt", "sge", "ult", "ule", "ugt", "uge"};
  auto number = op->getAttrOfType<IntegerAttr>("predicate");
  if (name == "arith.cmpi" && number &&
      number.getValue().ult(std::size(predicates)))
    return comparisonNamed(predicates[number.getValue().getZExtValue()]);
  return {};
}

/// tosa.mul shifts its product, by an operand or once by an attribute.
bool shiftsProduct(const Site &site) {
  Operation *op = site.op();
  if (op->getNumOperands() > 2)
    return site.elementsOf(op->getOperand(2)) != Numbers{0};
  auto shift = op->getAttrOfType<IntegerAttr>("shift");
  return shift && !shift.getValue().isZero();
}

/// An operand's elements, repeated if there is only one.
Numbers spread(const Site &site, unsigned operand, size_t count) {
  std::optional<Numbers> elements =
      site.elementsOf(site.op()->getOperand(operand));
  if (elements && elements->size() == count)
    return *elements;
  return Numbers(count, elements && elements->size() == 1 ? elements->front()
                                                          : std::nullopt);
}

Numbers apply(Function function, Sign reading, ArrayRef<Number> lefts,
              ArrayRef<Number> rights) {
  Numbers results;
  for (auto [left, right] : llvm::zip(lefts, rights)) {
    bool readable = left && right &&
                    (reading != Sign::Unsigned || (*left >= 0 && *right >= 0));
    results.push_back(readable ? function(*left, *right) : std::nullopt);
  }
  return results;
}

Numbers select(const Site &site, size_t count) {
  Numbers results;
  for (auto [condition, onTrue, onFalse] :
       llvm::zip(spread(site, 0, count), spread(site, 1, count),
                 spread(site, 2, count))) {
    if (condition)
      results.push_back(*condition != 0 ? onTrue : onFalse);
    else
      results.push_back(onTrue == onFalse ? onTrue : std::nullopt);
  }
  return results;
}

} // namespace

Number foldIntegers(StringRef name, Number first, ArrayRef<Number> rest) {
  Arithmetic arithmetic = arithmeticNamed(name);
  // The others depend on an order that is not specified.
  if (!llvm::is_contained({add, multiply, maximum, minimum},
                          arithmetic.function))
    return std::nullopt;
  for (Number next : rest)
    first = apply(arithmetic.function, arithmetic.sign, first, next).front();
  return first;
}

std::optional<Numbers> evaluateIntegerOp(const Site &site, StringRef name,
                                         size_t count) {
  Operation *op = site.op();
  unsigned operands = op->getNumOperands();
  std::string twin;
  if (name.consume_front("chlo.broadcast_"))
    name = twin = ("stablehlo." + name).str();

  if (operands == 3 &&
      llvm::is_contained({"arith.select", "stablehlo.select", "tosa.select"},
                         name))
    return select(site, count);
  if (operands == 3 && name == "stablehlo.clamp")
    return apply(minimum, Sign::Either,
                 apply(maximum, Sign::Either, spread(site, 0, count),
                       spread(site, 1, count)),
                 spread(site, 2, count));

  Arithmetic arithmetic = arithmeticNamed(name);
  if (!arithmetic.function)
    arithmetic = comparisonOf(op, name);
  if (!arithmetic.function || operands == 0 ||
      (name == "tosa.mul" && shiftsProduct(site)) ||
      (arithmetic.sign == Sign::Signed &&
       getElementTypeOrSelf(op->getOperand(0)).isInteger(1)))
    return std::nullopt;
  return apply(arithmetic.function, arithmetic.sign, spread(site, 0, count),
               spread(site, operands > 1 ? 1 : 0, count));
}

} // namespace mlird
