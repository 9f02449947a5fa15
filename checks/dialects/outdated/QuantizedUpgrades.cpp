#include "checks/dialects/outdated/QuantizedUpgrades.h"

#include "checks/dialects/outdated/Upgrade.h"
#include "checks/dialects/tosa/Attributes.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/Matchers.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/TypeSwitch.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr StringRef quantizationInfo = "quantization_info";

/// The integer or float type that stores an element of an operand or of the
/// result. If there is none, rejects the op and returns null.
Type storageOf(Upgrade &upgrade, std::optional<unsigned> operand) {
  Operation *op = upgrade.ctx.op();
  Type element = getElementTypeOrSelf(operand ? op->getOperand(*operand)
                                              : op->getResult(0));
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    return IntegerType::get(
        op->getContext(), quantized.getStorageTypeIntegralWidth(),
        quantized.isSigned() ? IntegerType::Signless : IntegerType::Unsigned);
  if (element.isIntOrFloat() && element.getIntOrFloatBitWidth() != 0)
    return element;
  upgrade.reject(operand ? Place(*operand) : Place(),
                 "TOSA has no elements of type " + spell(element));
  return {};
}

/// The value of an integer type that is nearest to `value`.
int64_t saturate(int64_t value, unsigned width, bool isUnsigned) {
  if (width >= 64)
    return isUnsigned ? std::max<int64_t>(value, 0) : value;
  return isUnsigned
             ? std::clamp<int64_t>(value, 0, llvm::maxUIntN(width))
             : std::clamp(value, llvm::minIntN(width), llvm::maxIntN(width));
}

Attribute makeNumber(Type type, int64_t value) {
  if (isa<FloatType>(type))
    return FloatAttr::get(type, static_cast<double>(value));
  return IntegerAttr::get(
      type, APInt(64, value).sextOrTrunc(type.getIntOrFloatBitWidth()));
}

bool holds(Type type, int64_t value) {
  return isa<FloatType>(type) ||
         value == saturate(value, type.getIntOrFloatBitWidth(),
                           type.isUnsignedInteger());
}

/// Removes `quantization_info`, and gives its zero points in order.
std::pair<int64_t, int64_t> takeQuantizationInfo(Upgrade &upgrade) {
  using Pair = std::pair<int64_t, int64_t>;
  Attribute info = upgrade.takeOptional(quantizationInfo);
  if (!info)
    return {};
  return llvm::TypeSwitch<Attribute, Pair>(info)
      .Case([](tosa::ConvOpQuantizationAttr conv) {
        return Pair(conv.getInputZp(), conv.getWeightZp());
      })
      .Case([](tosa::MatMulOpQuantizationAttr product) {
        return Pair(product.getAZp(), product.getBZp());
      })
      .Case([](tosa::UnaryOpQuantizationAttr unary) {
        return Pair(unary.getInputZp(), unary.getOutputZp());
      })
      .Case([](tosa::PadOpQuantizationAttr pad) {
        return Pair(pad.getInputZp(), 0);
      })
      .Default([&](Attribute) {
        upgrade.refuse("quantization_info is in no form of LLVM 16 or later");
        return Pair();
      });
}

void addZeroPoint(Upgrade &upgrade, ZeroPoint point, int64_t value) {
  value = upgrade.takeInteger(point.name).value_or(value);
  Type type = storageOf(upgrade, point.operand);
  if (!type)
    return;
  if (value != 0 && !type.isInteger(8))
    return upgrade.refuse(
        formatv("{0} is {1}, and TOSA 1.0 has no zero point for {2}",
                point.name, value, spell(type)));
  if (!holds(type, value))
    return upgrade.refuse(formatv("{0} is {1}, which {2} cannot hold",
                                  point.name, value, spell(type)));
  upgrade.operands.push_back(
      upgrade.constant(point.name, makeNumber(type, value)));
}

void addRescaleList(Upgrade &upgrade, StringRef name, unsigned width) {
  Type type = upgrade.builder.getIntegerType(width);
  SmallVector<Attribute> values;
  for (int64_t value : upgrade.takeList(name)) {
    if (!holds(type, value))
      return upgrade.reject(name, formatv("the {0} {1} does not fit in {2}",
                                          name, value, spell(type)));
    values.push_back(makeNumber(type, value));
  }
  if (values.empty())
    return upgrade.reject(name, name + " is empty");
  upgrade.operands.push_back(upgrade.constant(name, values));
}

/// Adds the zero point and the flag of the input or the output. Before there
/// were flags, the type said what is unsigned.
void addRescaleSide(Upgrade &upgrade, ZeroPoint point, StringRef flag) {
  Type type = storageOf(upgrade, point.operand);
  Number value = upgrade.takeInteger(point.name);
  if (!value)
    upgrade.reject({}, point.name + " is missing");
  if (type && !type.isInteger())
    upgrade.reject(point.operand ? Place(*point.operand) : Place(),
                   "rescale works on integers, not on " + spell(type));
  if (upgrade.stopped())
    return;
  auto written = dyn_cast_if_present<BoolAttr>(upgrade.attributes.get(flag));
  bool isUnsigned = type.isUnsignedInteger() || (written && written.getValue());
  upgrade.attributes.set(flag, upgrade.builder.getBoolAttr(isUnsigned));

  unsigned width = type.getIntOrFloatBitWidth();
  bool allowed = width == 8 ? *value == saturate(*value, width, isUnsigned)
                            : *value == 0 || (width == 16 && isUnsigned &&
                                              *value == 32768);
  if (!allowed)
    return upgrade.refuse(
        formatv("{0} is {1}, which TOSA 1.0 does not allow for {2}", point.name,
                *value, spell(type)));
  // The constant is signless; the flag says whether to read it as unsigned.
  upgrade.operands.push_back(upgrade.constant(
      point.name, makeNumber(upgrade.builder.getIntegerType(width), *value)));
}

/// The `acc_type` for these element types. Null if TOSA 1.0 has none.
Type chooseAccumulator(Type input, Type result, bool pools) {
  Builder builder(input.getContext());
  unsigned width = input.getIntOrFloatBitWidth();
  if (input.isInteger() && width <= 32)
    return builder.getIntegerType(width == 16 && !pools ? 48 : 32);
  if (input.isF32() || input.isBF16() ||
      (input.isF16() && result.getIntOrFloatBitWidth() >= 32))
    return builder.getF32Type();
  return isa<FloatType>(input) && width <= 16 ? builder.getF16Type() : Type();
}

bool isAllTensors(const Upgrade &upgrade) {
  return isa<TensorType>(upgrade.resultType()) &&
         llvm::all_of(upgrade.ctx.op()->getOperandTypes(),
                      llvm::IsaPred<TensorType>);
}

/// Writes a negate as `0 - x`, which wraps around as the old negate did. TOSA
/// subtracts nothing narrower than i32.
void subtractFromZero(Upgrade &upgrade, RankedTensorType type) {
  upgrade.note({}, "negate now saturates, so one that wraps around is a sub "
                   "from 0");
  bool widens = type.getElementTypeBitWidth() < 32;
  Type element = widens ? upgrade.builder.getI32Type() : type.getElementType();
  Value value = upgrade.operands[0];
  if (widens)
    value = upgrade.convert("wide", value, element);
  auto unit =
      RankedTensorType::get(SmallVector<int64_t>(type.getRank(), 1), element);
  NamedAttrList holder;
  holder.set("values", upgrade.builder.getZeroAttr(unit));
  upgrade.name = "tosa.sub";
  upgrade.operands = {
      upgrade.add("zero", "tosa.const", {}, std::move(holder), unit), value};
  if (widens)
    upgrade.computeIn("negated", element);
}

} // namespace

void addZeroPoints(Upgrade &upgrade, ZeroPoint first, ZeroPoint second) {
  upgrade.note(quantizationInfo, "the zero points are now operands");
  auto [firstValue, secondValue] = takeQuantizationInfo(upgrade);
  if (upgrade.name == "tosa.negate")
    firstValue = upgrade.takeInteger("input1_zp").value_or(firstValue);
  addZeroPoint(upgrade, first, firstValue);
  addZeroPoint(upgrade, second, secondValue);
}

void addPadValue(Upgrade &upgrade) {
  upgrade.note(quantizationInfo, "the pad value is now required");
  int64_t value = takeQuantizationInfo(upgrade).first;
  value = upgrade.takeInteger("input_zp").value_or(value);
  Type type = storageOf(upgrade, 0);
  if (!type)
    return;
  if (isa<FloatType>(type))
    value = 0;
  if (!holds(type, value))
    return upgrade.refuse(
        formatv("input_zp is {0}, which {1} cannot hold", value, spell(type)));
  upgrade.operands.push_back(
      upgrade.constant("fill", makeNumber(type, value),
                       getElementTypeOrSelf(upgrade.operands[0])));
}

Type addAccumulator(Upgrade &upgrade) {
  Type input = storageOf(upgrade, 0);
  Type result = storageOf(upgrade, std::nullopt);
  if (upgrade.attributes.get("acc_type") || !input || !result)
    return {};
  bool pools = upgrade.name == "tosa.avg_pool2d";
  Type accumulator = chooseAccumulator(input, result, pools);
  if (!accumulator) {
    upgrade.refuse("TOSA 1.0 has no acc_type for " + spell(input));
    return {};
  }
  upgrade.attributes.set("acc_type", TypeAttr::get(accumulator));

  // Older releases summed in the result's type. Integers wrap, so a wider sum
  // has the same low bits.
  bool differs =
      result != accumulator && result.isInteger() == input.isInteger();
  bool sumIsWider =
      result.getIntOrFloatBitWidth() < accumulator.getIntOrFloatBitWidth();
  bool keepsBits =
      result.isInteger() &&
      result.getIntOrFloatBitWidth() <= accumulator.getIntOrFloatBitWidth();
  if (differs && !keepsBits)
    upgrade.noteUnsafe(
        {},
        formatv("acc_type is now required and must be {0}, so the results may "
                "differ from those of the old sum in {1}",
                spell(accumulator), spell(result)),
        "summing in " + spell(accumulator));
  else if (upgrade.name != "tosa.fully_connected")
    upgrade.note({}, "acc_type is now required");

  // MLIR 22 converts the sum to the result's type by itself only if that
  // narrows a float.
  Type element = getElementTypeOrSelf(upgrade.resultType());
  bool needsCasts =
      element.isSignlessInteger() || (isa<FloatType>(element) && !sumIsWider);
  if (!differs || !needsCasts || pools || !isAllTensors(upgrade))
    return {};
  Value &bias = upgrade.operands[2];
  if (getElementTypeOrSelf(bias) != accumulator)
    bias = upgrade.convert("bias", bias, accumulator);
  return accumulator;
}

void upgradeNegate(Upgrade &upgrade) {
  Type element = getElementTypeOrSelf(upgrade.operands[0]);
  // MLIR 22 has no wider type in which to saturate an i64.
  bool saturatesNow = element.isSignlessInteger() &&
                      element.getIntOrFloatBitWidth() > 1 &&
                      element.getIntOrFloatBitWidth() < 64;
  StringRef inputName =
      upgrade.attributes.get("input1_zp") ? "input1_zp" : "input_zp";
  auto type = dyn_cast<RankedTensorType>(upgrade.operands[0].getType());
  // Any attribute without a dialect may be a zero point, or a misspelt one.
  bool isPlain = llvm::all_of(upgrade.attributes, [](NamedAttribute attribute) {
    return attribute.getName().strref().contains('.');
  });
  if (saturatesNow && isPlain && type && isAllTensors(upgrade) &&
      getElementTypeOrSelf(upgrade.resultType()) == element)
    return subtractFromZero(upgrade, type);

  addZeroPoints(upgrade, {inputName, 0}, {"output_zp", {}});
  // With zero points of 0, LLVM 16 saturated and LLVM 19 wrapped around.
  if (saturatesNow && !upgrade.stopped() &&
      llvm::all_of(ArrayRef(upgrade.operands).drop_front(),
                   [](Value point) { return matchPattern(point, m_Zero()); }))
    upgrade.noteUnsafe(
        {},
        "the least " + spell(element) +
            " now gives the greatest, where LLVM 19 wrapped around",
        "saturating");
}

void upgradeClamp(Upgrade &upgrade) {
  Type type = storageOf(upgrade, 0);
  auto real = dyn_cast_if_present<FloatType>(type);
  upgrade.note(real ? "min_fp" : "min_int",
               "the bounds are now min_val and max_val, of the element type");
  if (!type)
    return;
  struct Bound {
    StringRef integer, real, now;
  };
  for (Bound bound : {Bound{"max_int", "max_fp", "max_val"},
                      Bound{"min_int", "min_fp", "min_val"}}) {
    Number integer = upgrade.takeInteger(bound.integer);
    auto number =
        dyn_cast_if_present<FloatAttr>(upgrade.attributes.erase(bound.real));
    if (real ? !number : !integer) {
      StringRef wanted = real ? bound.real : bound.integer;
      return upgrade.reject(wanted, formatv("a clamp of {0} needs {1} as {2}",
                                            spell(type), wanted,
                                            real ? "a float" : "an integer"));
    }
    if (!real) {
      upgrade.attributes.set(
          bound.now,
          makeNumber(type, saturate(*integer, type.getIntOrFloatBitWidth(),
                                    type.isUnsignedInteger())));
      continue;
    }
    APFloat value = number.getValue();
    bool inexact = false;
    value.convert(real.getFloatSemantics(), APFloat::rmNearestTiesToEven,
                  &inexact);
    // A type without infinities overflows to NaN.
    if (value.isNaN() && !number.getValue().isNaN())
      value = APFloat::getLargest(real.getFloatSemantics(),
                                  number.getValue().isNegative());
    upgrade.attributes.set(bound.now, FloatAttr::get(real, value));
  }
}

void upgradeRescale(Upgrade &upgrade) {
  if (upgrade.operands.size() == 1) {
    upgrade.note("multiplier",
                 "the multiplier, shift and zero points are now operands");
    auto wide =
        dyn_cast_if_present<BoolAttr>(upgrade.attributes.get("scale32"));
    addRescaleList(upgrade, "multiplier", wide && !wide.getValue() ? 16 : 32);
    addRescaleList(upgrade, "shift", 8);
  } else {
    upgrade.note("input_zp", "the zero points are now operands");
  }
  addRescaleSide(upgrade, {"input_zp", 0}, "input_unsigned");
  addRescaleSide(upgrade, {"output_zp", {}}, "output_unsigned");
}

} // namespace mlird
