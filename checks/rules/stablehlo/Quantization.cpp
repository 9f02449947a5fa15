// Quantized types, and the ops that must keep their axis.

#include "checks/rules/stablehlo/Quantization.h"

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"

using llvm::formatv;
using mlir::Type;
using mlir::quant::QuantizedType;

namespace mlird::stablehlo {
namespace {

constexpr Rule quantizationRule{
    "stablehlo-quantization", Severity::Error,
    "A quantized type is malformed, or a StableHLO op breaks up its axis",
    R"(A zero point lies within the storage range. A tensor that is quantized per axis
has that dimension, and one scale for each index of it. A `reshape` leaves that
dimension whole, with as many elements before it. In `add` all that are quantized
per axis use the result's dimension.

```mlir
%y = stablehlo.uniform_dequantize %x
    : (tensor<3x!quant.uniform<i8:f32:0, {0.1, 0.2}>>) -> tensor<3xf32>
```

Dimension 0 has size 3, so it needs three scales.
)"};

/// What is wrong with a type; empty if nothing is.
std::string faultOf(Type type) {
  auto element =
      llvm::dyn_cast<QuantizedType>(mlir::getElementTypeOrSelf(type));
  if (!element)
    return {};
  SmallVector<int64_t> points = zeroPointsOf(element);
  for (int64_t point : points)
    if (point < element.getStorageTypeMin() ||
        point > element.getStorageTypeMax())
      return formatv("has the zero point {0}, but stores only {1} to {2}",
                     point, element.getStorageTypeMin(),
                     element.getStorageTypeMax());
  std::optional<Numbers> sizes = sizesOf(type);
  if (!quantizedAxis(element) || !sizes)
    return {};
  size_t axis = *quantizedAxis(element);
  if (axis >= sizes->size())
    return formatv("is quantized along dimension {0}, but has rank {1}", axis,
                   sizes->size());
  if (conflict((*sizes)[axis], std::ssize(points)))
    return formatv("has {0}, but dimension {1} has size {2}",
                   spellCount(std::ssize(points), "scale"), axis,
                   *(*sizes)[axis]);
  return {};
}

bool typesAreWellFormed(const Constraints &must) {
  for (auto [index, type] : llvm::enumerate(must.op->getOperandTypes()))
    if (std::string fault = faultOf(type); !fault.empty())
      return must.fail(must.ctx.operandRange(index),
                       must.ctx.operandName(index) + " " + fault);
  for (auto [index, type] : llvm::enumerate(must.op->getResultTypes()))
    if (std::string fault = faultOf(type); !fault.empty())
      return must.fail(must.resultElementRange(index), "the result " + fault);
  return true;
}

bool checkReshape(const Constraints &must) {
  Number from = quantizedAxis(must.operandElement(0));
  Number to = quantizedAxis(must.resultElement());
  NumberList operand = must.operandShape(0);
  NumberList result = must.resultShape();
  if (from && to && *from < std::ssize(operand) && *to < std::ssize(result)) {
    auto before = [](const NumberList &shape, Number axis) {
      return product(ArrayRef(shape.values()).take_front(*axis));
    };
    if (conflict(operand[*from], result[*to]) ||
        conflict(before(operand, from), before(result, to)))
      return must.fail(must.resultRange(),
                       formatv("{0} is quantized along dimension {1}, which "
                               "does not become dimension {2} of {3}",
                               labelWithShape(operand), *from, *to,
                               labelWithShape(result)));
  }
  return true;
}

bool checkAdd(const Constraints &must) {
  Number wanted = quantizedAxis(must.resultElement());
  bool anyPerAxis = false;
  for (unsigned operand : {0, 1}) {
    Number axis = quantizedAxis(must.operandElement(operand));
    anyPerAxis |= axis.has_value();
    if (axis && axis != wanted)
      return must.fail(must.resultElementRange(),
                       formatv("{0} is quantized along dimension {1}, so the "
                               "result must be too",
                               must.ctx.operandName(operand), *axis));
  }
  return anyPerAxis || !wanted ||
         must.fail(must.resultElementRange(),
                   "the result must be quantized per tensor, as both operands "
                   "are");
}

bool holds(const Constraints &must) {
  if (llvm::none_of(must.op->getResultTypes(), isQuantized))
    return llvm::none_of(must.op->getOperandTypes(), isQuantized) ||
           typesAreWellFormed(must);
  if (!typesAreWellFormed(must))
    return false;
  StringRef mnemonic = mnemonicOf(must.op->getName().getStringRef());
  if (mnemonic == "add")
    return checkAdd(must);
  return (mnemonic != "reshape" && mnemonic != "dynamic_reshape") ||
         checkReshape(must);
}

constexpr const Rule *rules[] = {&quantizationRule};

} // namespace

bool productQuantizationFits(const Constraints &must) {
  Type lhs = must.operandElement(0);
  Type rhs = must.operandElement(1);
  Type result = must.resultElement();
  if (llvm::none_of(ArrayRef({lhs, rhs, result}), isQuantized) ||
      llvm::any_of(ArrayRef({lhs, rhs, result}), isOpaque))
    return true;
  Range weightsRange = must.ctx.operandRange(1);
  auto weights = llvm::dyn_cast<QuantizedType>(rhs);
  if (!weights)
    return must.fail(weightsRange, "the rhs must be quantized, because the lhs "
                                   "or the result is");
  if (isQuantized(lhs) != isQuantized(result))
    return must.fail(
        must.resultElementRange(),
        "the lhs and the result must both be quantized, or neither");
  for (Type element : {lhs, result}) {
    Type expressed = expressedType(element);
    if (expressed != weights.getExpressedType())
      return must.fail(weightsRange,
                       formatv("the rhs stands for {0}, but the {1} for {2}",
                               spell(weights.getExpressedType()),
                               element == lhs ? "lhs" : "result",
                               spell(expressed)));
  }
  auto input = llvm::dyn_cast<QuantizedType>(lhs);
  if (input && input.getStorageType() != weights.getStorageType())
    return must.fail(weightsRange,
                     formatv("the rhs is stored as {0}, but the lhs as {1}",
                             spell(weights.getStorageType()),
                             spell(input.getStorageType())));
  return quantizedAxis(rhs) || !quantizedAxis(result) ||
         must.fail(must.resultElementRange(),
                   "the result must be quantized per tensor, as the rhs is");
}

} // namespace mlird::stablehlo

namespace mlird {
extern const RuleFamily stablehloQuantization = {
    stablehlo::rules, Stage::BeforeVerifier, stablehlo::hasSpec,
    [](RuleContext &ctx) {
      stablehlo::holds({ctx, stablehlo::quantizationRule});
    }};
} // namespace mlird
