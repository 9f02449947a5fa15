#include "checks/fixes/WrittenTypes.h"

#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

std::string spellDimension(ShapedType type, size_t dimension) {
  int64_t size = type.getShape()[dimension];
  std::string digits = ShapedType::isDynamic(size) ? "?" : std::to_string(size);
  auto vector = dyn_cast<VectorType>(type);
  return vector && vector.getScalableDims()[dimension] ? "[" + digits + "]"
                                                       : digits;
}

/// What follows the element type: an encoding, or a layout and memory space.
std::pair<Attribute, Attribute> trailerOf(Type type) {
  if (auto tensor = dyn_cast<RankedTensorType>(type))
    return {tensor.getEncoding(), {}};
  auto memref = dyn_cast<MemRefType>(type);
  if (!memref)
    return {};
  return {memref.getLayout().isIdentity() ? Attribute() : memref.getLayout(),
          memref.getMemorySpace()};
}

bool differOnlyInSizesOrElements(Type from, Type to) {
  return isa<RankedTensorType, MemRefType, VectorType>(from) &&
         from.getTypeID() == to.getTypeID() && trailerOf(from) == trailerOf(to);
}

} // namespace

std::optional<SignatureText> functionSignature(const StatementText &text) {
  if (!text.isGeneric())
    return text.signature();
  std::optional<AttributeText> type = text.attribute("function_type");
  ArrayRef<Token> tokens =
      type ? text.tokensIn(type->value) : ArrayRef<Token>();
  const Token *closer = tokens.empty() ? nullptr : text.closerOf(tokens[0]);
  if (!closer || tokens.end() - closer <= 2)
    return std::nullopt;
  Range results{closer[2].offset, type->value.end};
  return SignatureText{text.items(type->value),
                       closer[2].is('(') ? text.items(results)
                                         : SmallVector<Range>{results}};
}

SmallVector<Range, 2> definitionTypeRanges(const OpContext &ctx,
                                           const Definition *definition,
                                           Value value) {
  const StatementText &text = ctx.text();
  auto argument = dyn_cast<BlockArgument>(value);
  SmallVector<Range, 2> ranges;
  if (std::optional<Range> own =
          argument
              ? ctx.typeRangeOf(*definition, 0)
              : ctx.resultTypeRange(cast<OpResult>(value).getResultNumber()))
    ranges.push_back(*own);
  if (argument) {
    if (text.isGeneric() && argument.getOwner()->isEntryBlock())
      if (std::optional<SignatureText> signature = functionSignature(text))
        if (argument.getArgNumber() < signature->inputs.size())
          ranges.push_back(signature->inputs[argument.getArgNumber()]);
    return ranges;
  }
  // A constant may repeat its type in `values = dense<0> : type`.
  for (const AttributeText &attribute : text.attributes()) {
    auto elements = ctx.op()->getAttrOfType<ElementsAttr>(attribute.name);
    ArrayRef<Token> tokens = text.tokensIn(attribute.value);
    if (!elements || elements.getType() != value.getType() || tokens.size() < 2)
      continue;
    const Token *closer = text.closerOf(tokens[1]);
    if (closer && tokens.end() - closer > 2)
      ranges.push_back({closer[2].offset, attribute.value.end});
  }
  return ranges;
}

std::vector<Edit> changeType(const StatementText &text, Range range, Type from,
                             Type to) {
  if (from == to)
    return {};
  ArrayRef<Token> tokens = text.tokensIn(range);
  if (!differOnlyInSizesOrElements(from, to) || tokens.size() < 3)
    return {{range, spell(to)}};

  auto old = cast<ShapedType>(from);
  auto wanted = cast<ShapedType>(to);
  SmallVector<Range> dimensions = text.dimensions(range);
  Range element = text.elementType(range);
  std::vector<Edit> edits;
  if (std::ssize(dimensions) == wanted.getRank() &&
      old.getRank() == wanted.getRank()) {
    for (auto [index, place] : llvm::enumerate(dimensions))
      if (spellDimension(old, index) != spellDimension(wanted, index))
        edits.push_back({place, spellDimension(wanted, index)});
  } else {
    std::string sizes;
    for (int64_t index = 0; index < wanted.getRank(); ++index)
      sizes += spellDimension(wanted, index) + "x";
    edits.push_back({{tokens[1].range().end, element.begin}, sizes});
  }
  if (old.getElementType() != wanted.getElementType())
    edits.push_back({element, spell(wanted.getElementType())});
  return edits;
}

} // namespace mlird
