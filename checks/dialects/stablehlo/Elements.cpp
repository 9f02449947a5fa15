#include "checks/dialects/stablehlo/Elements.h"

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/ops/ShapedTypes.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace mlird::stablehlo {
namespace {

bool isPowerOfTwoUpTo(unsigned width, unsigned most) {
  return width >= 2 && width <= most && llvm::isPowerOf2_32(width);
}

/// Whether a static size of `sized` is beyond the bound that `bounded` gives.
bool exceedsBounds(ArrayRef<Number> sized, Type bounded) {
  for (auto [size, bound] : llvm::zip(sized, boundsOf(bounded)))
    if (size && bound && *size > *bound)
      return true;
  return false;
}

} // namespace

bool isOpaque(Type type) { return isa<OpaqueType>(getElementTypeOrSelf(type)); }

uint32_t kindOfElement(Type element) {
  if (auto integer = dyn_cast<IntegerType>(element)) {
    if (integer.isSignlessInteger(1))
      return Bool;
    if (integer.isSigned() || !isPowerOfTwoUpTo(integer.getWidth(), 64))
      return 0;
    return integer.isUnsigned() ? Unsigned : Signed;
  }
  if (auto real = dyn_cast<FloatType>(element))
    return real.getWidth() <= 64 && !isa<FloatTF32Type>(real) ? Float : 0U;
  if (auto complex = dyn_cast<ComplexType>(element))
    return isa<Float32Type, Float64Type>(complex.getElementType()) ? Complex
                                                                   : 0U;
  if (isa<IndexType>(element))
    return Index;
  if (!isa<quant::UniformQuantizedType, quant::UniformQuantizedPerAxisType>(
          element) ||
      !isPowerOfTwoUpTo(bitsOf(element).value_or(0), 32))
    return 0;
  return isa<quant::UniformQuantizedType>(element) ? Quantized : PerAxis;
}

uint32_t kindOfValue(Type type) {
  if (auto tensor = dyn_cast<TensorType>(type))
    return kindOfElement(tensor.getElementType());
  if (auto tuple = dyn_cast<TupleType>(type)) {
    auto isMember = [](Type member) {
      return isOpaque(member) || (kindOfValue(member) & AnyValue) != 0;
    };
    return llvm::all_of(tuple.getTypes(), isMember) ? Tuple : 0U;
  }
  if (isa<MemRefType>(type))
    return Buffer;
  return isToken(type) ? TokenValue : 0U;
}

bool sameBaseline(Type leftElement, Type rightElement) {
  auto left = dyn_cast<quant::QuantizedType>(leftElement);
  auto right = dyn_cast<quant::QuantizedType>(rightElement);
  if (!left || !right)
    return leftElement == rightElement || isOpaque(leftElement) ||
           isOpaque(rightElement);
  return left.getStorageType() == right.getStorageType() &&
         left.getStorageTypeMin() == right.getStorageTypeMin() &&
         left.getStorageTypeMax() == right.getStorageTypeMax() &&
         left.getExpressedType() == right.getExpressedType() &&
         left.getTypeID() == right.getTypeID();
}

bool areCompatible(Type left, Type right) {
  if (left == right || isa<OpaqueType>(left) || isa<OpaqueType>(right))
    return true;
  if (isa<TupleType>(left) && isa<TupleType>(right))
    return llvm::equal(cast<TupleType>(left).getTypes(),
                       cast<TupleType>(right).getTypes(), areCompatible);
  if (!isa<ShapedType>(left) || !isa<ShapedType>(right) ||
      !sameBaseline(getElementTypeOrSelf(left), getElementTypeOrSelf(right)))
    return false;
  std::optional<Numbers> leftSizes = sizesOf(left);
  std::optional<Numbers> rightSizes = sizesOf(right);
  return !leftSizes || !rightSizes ||
         (compatible(*leftSizes, *rightSizes) &&
          !exceedsBounds(*leftSizes, right) &&
          !exceedsBounds(*rightSizes, left));
}

bool isPromotable(Type element, Type accumulator) {
  if (isOpaque(element) || isOpaque(accumulator))
    return true;
  // StableHLO's verifier lets any float accumulate in any other.
  if (isa<FloatType>(element))
    return isa<FloatType>(accumulator);
  if (auto from = dyn_cast<quant::QuantizedType>(element)) {
    auto to = dyn_cast<quant::QuantizedType>(accumulator);
    if (!to || from.getExpressedType() != to.getExpressedType())
      return false;
  } else if (element.getTypeID() != accumulator.getTypeID()) {
    return false;
  }
  return bitsOf(element) <= bitsOf(accumulator);
}

Number bitsOf(Type element) {
  if (auto quantized = dyn_cast<quant::QuantizedType>(element))
    return bitsOf(quantized.getStorageType());
  if (auto complex = dyn_cast<ComplexType>(element))
    return Checked(bitsOf(complex.getElementType())) * 2;
  if (element.isIntOrFloat())
    return element.getIntOrFloatBitWidth();
  return std::nullopt;
}

Type partOf(Type element) {
  auto complex = dyn_cast<ComplexType>(element);
  return complex ? complex.getElementType() : element;
}

bool isQuantized(Type type) {
  return isa<quant::QuantizedType>(getElementTypeOrSelf(type));
}

Type expressedType(Type element) {
  auto quantized = dyn_cast<quant::QuantizedType>(element);
  return quantized ? quantized.getExpressedType() : element;
}

SmallVector<int64_t> zeroPointsOf(Type element) {
  if (auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(element))
    return llvm::to_vector(perAxis.getZeroPoints());
  if (auto whole = dyn_cast<quant::UniformQuantizedType>(element))
    return {whole.getZeroPoint()};
  return {};
}

Number quantizedAxis(Type element) {
  auto perAxis = dyn_cast<quant::UniformQuantizedPerAxisType>(element);
  return perAxis ? Number(perAxis.getQuantizedDimension()) : Number();
}

Type withElement(Type type, Type element) {
  auto tensor = dyn_cast<TensorType>(type);
  return tensor ? tensor.cloneWith(std::nullopt, element) : Type();
}

} // namespace mlird::stablehlo
