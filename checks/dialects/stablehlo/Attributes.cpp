#include "checks/dialects/stablehlo/Attributes.h"

#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/dialects/stablehlo/Storage.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Diagnostics.h"
#include "llvm/Support/MathExtras.h"

namespace mlird::stablehlo {

using mlir::ShapedType;

/// A splat can name more entries than memory holds.
constexpr uint64_t maxListEntries = 1 << 20;

mlir::Attribute makeNamed(StringRef dialect, StringRef mnemonic,
                          mlir::Attribute value) {
  mlir::MLIRContext *context = value.getContext();
  auto name = mlir::StringAttr::get(context, mnemonic);
  if (dialect == "chlo")
    return NamedAttr<Relative::Chlo>::get(context, name, value);
  if (dialect == "mhlo")
    return NamedAttr<Relative::Mhlo>::get(context, name, value);
  return NamedAttr<Relative::Stablehlo>::get(context, name, value);
}

const NamedStorage *storageOf(mlir::Attribute attribute) {
  if (!llvm::isa_and_present<NamedAttr<Relative::Stablehlo>,
                             NamedAttr<Relative::Chlo>,
                             NamedAttr<Relative::Mhlo>>(attribute))
    return nullptr;
  return static_cast<const NamedStorage *>(attribute.getImpl());
}

mlir::LogicalResult
verifyBounds(const NamedStorage &encoding, ArrayRef<int64_t> shape,
             function_ref<mlir::InFlightDiagnostic()> emitError) {
  auto array = llvm::dyn_cast<mlir::DenseI64ArrayAttr>(encoding.value);
  if (!array)
    return mlir::success();
  ArrayRef<int64_t> bounds = array.asArrayRef();
  if (bounds.size() != shape.size())
    return emitError() << "a tensor of rank " << shape.size()
                       << " needs as many bounds, not " << bounds.size();
  for (auto [axis, size, bound] : llvm::enumerate(shape, bounds))
    if (!ShapedType::isDynamic(size) && !ShapedType::isDynamic(bound))
      return emitError() << "dimension " << axis << " has the static size "
                         << size << ", so its bound must be `?`";
  return mlir::success();
}

StringRef mnemonicOf(StringRef opName) {
  auto [dialect, mnemonic] = opName.split('.');
  return dialect != "chlo" && findOp(opName) ? mnemonic : StringRef();
}

StringRef keywordOf(StringRef opName, StringRef attributeName) {
  const OpSpec *op = findOp(opName);
  const AttributeSpec *spec = op ? op->attribute(attributeName) : nullptr;
  return spec && !spec->keyword.empty() ? spec->keyword : attributeName;
}

std::optional<SmallVector<int64_t>> integersOf(mlir::Attribute attribute) {
  if (auto array =
          llvm::dyn_cast_if_present<mlir::DenseI64ArrayAttr>(attribute))
    return SmallVector<int64_t>(array.asArrayRef());
  auto dense = llvm::dyn_cast_if_present<mlir::DenseIntElementsAttr>(attribute);
  if (!dense || !dense.getElementType().isInteger(64))
    return std::nullopt;
  uint64_t count = 1;
  for (int64_t size : dense.getType().getShape())
    count = llvm::SaturatingMultiply<uint64_t>(count, size);
  if (count > maxListEntries)
    return std::nullopt;
  SmallVector<int64_t> entries;
  for (const llvm::APInt &entry : dense)
    entries.push_back(entry.getSExtValue());
  return entries;
}

Number integerOf(mlir::Attribute attribute) {
  auto integer = llvm::dyn_cast_if_present<mlir::IntegerAttr>(attribute);
  if (!integer || integer.getType().isInteger(1))
    return std::nullopt;
  return integer.getValue().trySExtValue();
}

Numbers boundsOf(mlir::Type type) {
  auto tensor = llvm::dyn_cast<mlir::RankedTensorType>(type);
  const NamedStorage *encoding =
      tensor ? storageOf(tensor.getEncoding()) : nullptr;
  if (!encoding || encoding->mnemonic != boundsMnemonic)
    return {};
  Numbers bounds;
  for (int64_t bound :
       llvm::cast<mlir::DenseI64ArrayAttr>(encoding->value).asArrayRef())
    bounds.push_back(ShapedType::isDynamic(bound) ? Number() : bound);
  return bounds;
}

StringRef enumCaseOf(mlir::Attribute attribute) {
  const NamedStorage *named = storageOf(attribute);
  auto text = named ? llvm::dyn_cast<mlir::StringAttr>(named->value) : nullptr;
  return text ? text.getValue() : StringRef();
}

mlir::DictionaryAttr fieldsOf(mlir::Attribute attribute) {
  const NamedStorage *named = storageOf(attribute);
  return named ? llvm::dyn_cast<mlir::DictionaryAttr>(named->value) : nullptr;
}

StringRef mnemonicOf(mlir::Attribute attribute) {
  const NamedStorage *named = storageOf(attribute);
  return named ? named->mnemonic.getValue() : StringRef();
}

bool isToken(mlir::Type type) { return llvm::isa<TokenType>(type); }

} // namespace mlird::stablehlo
