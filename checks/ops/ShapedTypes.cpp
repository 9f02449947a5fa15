#include "checks/ops/ShapedTypes.h"

#include "checks/syntax/ListedShape.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace mlird {

namespace {

constexpr int maxSpelledParts = 4096;

/// Whether `entity` has at most `budget` nested types and attributes. Subtracts
/// their number from `budget`.
template <typename Entity>
bool fitsIn(int &budget, Entity entity) {
  auto count = [&](auto inner) { fitsIn(budget, inner); };
  if (--budget >= 0)
    entity.walkImmediateSubElements(count, count);
  return budget >= 0;
}

std::optional<ListedShape> listedShapeOf(Type type) {
  auto opaque = dyn_cast_if_present<OpaqueType>(type);
  if (!opaque)
    return std::nullopt;
  return readListedShape(opaque.getDialectNamespace(), opaque.getTypeData());
}

std::optional<Numbers> listedSizes(const ListedShape &shape) {
  if (!shape.hasRank())
    return std::nullopt;
  Numbers sizes;
  for (StringRef digits : shape.sizes) {
    int64_t size = 0;
    sizes.push_back(digits.getAsInteger(10, size) ? Number() : size);
  }
  return sizes;
}

/// The opaque `type` with `part`, a slice of its text, replaced. Null if `part`
/// is empty, as it is for a type without parameters.
Type respell(Type type, StringRef part, StringRef replacement) {
  auto opaque = cast<OpaqueType>(type);
  StringRef text = opaque.getTypeData();
  if (part.empty())
    return {};
  size_t begin = part.begin() - text.begin();
  return OpaqueType::get(opaque.getDialectNamespace(),
                         (text.take_front(begin) + replacement +
                          text.drop_front(begin + part.size()))
                             .str());
}

Type withListedSizes(Type type, const ListedShape &shape,
                     ArrayRef<Number> sizes) {
  std::optional<Numbers> old = listedSizes(shape);
  if (old && ArrayRef(*old) == sizes)
    return type;
  if (shape.hasEncoding && shape.sizes.size() != sizes.size())
    return {};
  StringRef comma = shape.list.contains(", ") ? ", " : ",";
  return respell(type, shape.list,
                 "[" + llvm::join(llvm::map_range(sizes, spellNumber), comma) +
                     "]");
}

/// The element type that a PyTorch tensor calls `name`. For `unk` and for rare
/// types it is opaque, so that no rule compares it.
Type listedElement(Type type, StringRef name) {
  MLIRContext *context = type.getContext();
  auto signedness = IntegerType::Signless;
  StringRef digits = name;
  if (digits.consume_front("s"))
    signedness = IntegerType::Signed;
  else if (digits.consume_front("u"))
    signedness = IntegerType::Unsigned;
  uint8_t width = 0;
  if (digits.consume_front("i") && !digits.getAsInteger(10, width))
    return IntegerType::get(context, width, signedness);
  Type known = llvm::StringSwitch<Type>(name)
                   .Case("f16", Float16Type::get(context))
                   .Case("bf16", BFloat16Type::get(context))
                   .Case("f32", Float32Type::get(context))
                   .Case("f64", Float64Type::get(context))
                   .Default(nullptr);
  return known ? known
               : OpaqueType::get(cast<OpaqueType>(type).getDialectNamespace(),
                                 "unk");
}

bool isTorchType(Type type, StringRef mnemonic) {
  auto opaque = dyn_cast<OpaqueType>(type);
  return opaque && opaque.getDialectNamespace() == "torch" &&
         opaque.getTypeData().starts_with(mnemonic);
}

} // namespace

bool isShaped(Type type) {
  return isa_and_present<ShapedType>(type) || listedShapeOf(type);
}

std::optional<Numbers> sizesOf(Type type) {
  if (std::optional<ListedShape> listed = listedShapeOf(type))
    return listedSizes(*listed);
  auto shaped = dyn_cast_if_present<ShapedType>(type);
  if (!shaped || !shaped.hasRank())
    return std::nullopt;
  Numbers sizes;
  for (int64_t size : shaped.getShape())
    sizes.push_back(ShapedType::isDynamic(size) ? Number() : size);
  return sizes;
}

bool hasUnknownSizes(Type type) {
  // Ops may change the sizes of a `!torch.tensor` in place.
  if (std::optional<ListedShape> listed = listedShapeOf(type))
    return isTorchType(type, "vtensor") &&
           (!listed->hasRank() || listed->list.contains('?'));
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && !shaped.hasStaticShape();
}

bool hasAtMost(Type type, int64_t elements) {
  std::optional<Numbers> sizes = sizesOf(type);
  return sizes && product(*sizes).value_or(INT64_MAX) <= elements;
}

Type elementTypeOf(Type type) {
  if (std::optional<ListedShape> listed = listedShapeOf(type))
    return listedElement(type, listed->element);
  return getElementTypeOrSelf(type);
}

bool isIntegerScalar(Type type) {
  return type.isIntOrIndex() || isTorchType(type, "int");
}

bool isAbsent(Type type) {
  return isa<NoneType>(type) || isTorchType(type, "none");
}

Type withSizes(Type type, ArrayRef<Number> sizes) {
  if (llvm::any_of(sizes, [](Number size) { return size && *size < 0; }))
    return {};
  if (std::optional<ListedShape> listed = listedShapeOf(type))
    return withListedSizes(type, *listed, sizes);
  auto shaped = dyn_cast_if_present<ShapedType>(type);
  if (!shaped)
    return {};
  SmallVector<int64_t> shape;
  for (Number size : sizes)
    shape.push_back(size.value_or(ShapedType::kDynamic));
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
  // An encoding may describe each dimension, so it cannot outlive a change of
  // rank.
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    if (!keepsRank && tensor.getEncoding())
      return {};
  return shaped.clone(shape);
}

Type withElementType(Type type, Type element) {
  if (std::optional<ListedShape> listed = listedShapeOf(type))
    return listed->element.empty() || isa<OpaqueType>(element)
               ? type
               : respell(type, listed->element, spell(element));
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped ? shaped.clone(element) : element;
}

Type withoutSizes(Type type) {
  if (std::optional<ListedShape> listed = listedShapeOf(type))
    return listed->hasRank() ? respell(type, listed->list, "*") : type;
  auto tensor = dyn_cast<TensorType>(type);
  return tensor ? UnrankedTensorType::get(tensor.getElementType()) : type;
}

std::string spell(Type type) {
  // Each alias in a chain can double a type's size, so that printing it would
  // never end.
  if (int budget = maxSpelledParts; type && !fitsIn(budget, type))
    return "(too large to print)";
  std::string text;
  llvm::raw_string_ostream(text) << type;
  return text;
}

} // namespace mlird
