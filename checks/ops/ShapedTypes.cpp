#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace mlird {

namespace {

constexpr int maxSpelledParts = 4096;

/// Takes one from `budget` for each type and attribute that would be printed.
template <typename Entity>
bool fitsIn(int &budget, Entity entity) {
  auto count = [&](auto inner) { fitsIn(budget, inner); };
  if (--budget >= 0)
    entity.walkImmediateSubElements(count, count);
  return budget >= 0;
}

} // namespace

bool isShaped(Type type) { return isa_and_present<ShapedType>(type); }

std::optional<Numbers> sizesOf(Type type) {
  auto shaped = dyn_cast_if_present<ShapedType>(type);
  if (!shaped || !shaped.hasRank())
    return std::nullopt;
  Numbers sizes;
  for (int64_t size : shaped.getShape())
    sizes.push_back(ShapedType::isDynamic(size) ? Number() : size);
  return sizes;
}

bool hasUnknownSizes(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && !shaped.hasStaticShape();
}

bool hasAtMost(Type type, int64_t elements) {
  std::optional<Numbers> sizes = sizesOf(type);
  return sizes && product(*sizes).value_or(INT64_MAX) <= elements;
}

Type elementTypeOf(Type type) { return getElementTypeOrSelf(type); }

Type withSizes(Type type, ArrayRef<Number> sizes) {
  auto shaped = dyn_cast_if_present<ShapedType>(type);
  if (!shaped)
    return {};
  SmallVector<int64_t> shape;
  for (Number size : sizes) {
    if (size && *size < 0)
      return {};
    shape.push_back(size.value_or(ShapedType::kDynamic));
  }
  bool keepsRank = shaped.hasRank() && shaped.getShape().size() == shape.size();
  if (auto vector = dyn_cast<VectorType>(type)) {
    if (llvm::any_of(shape, [](int64_t size) { return size < 1; }) ||
        (!keepsRank && vector.isScalable()))
      return {};
    return VectorType::get(shape, vector.getElementType(),
                           keepsRank ? vector.getScalableDims()
                                     : ArrayRef<bool>());
  }
  if (auto memref = dyn_cast<MemRefType>(type); memref && !keepsRank) {
    if (!memref.getLayout().isIdentity())
      return {};
    return MemRefType::get(shape, memref.getElementType(),
                           MemRefLayoutAttrInterface(),
                           memref.getMemorySpace());
  }
  // An encoding may describe each dimension.
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    if (!keepsRank && tensor.getEncoding())
      return {};
  return shaped.clone(shape);
}

Type withElementType(Type type, Type element) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.clone(element) : element;
}

Type withoutSizes(Type type) {
  auto tensor = dyn_cast<TensorType>(type);
  return tensor ? UnrankedTensorType::get(tensor.getElementType()) : type;
}

std::string spell(Type type) {
  // Aliases can double a type at each step, until printing it never ends.
  if (int budget = maxSpelledParts; type && !fitsIn(budget, type))
    return "(too large to print)";
  std::string text;
  llvm::raw_string_ostream(text) << type;
  return text;
}

} // namespace mlird
