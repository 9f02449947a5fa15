#include "checks/flow/Symbols.h"

#include "checks/ir/Context.h"
#include "checks/ir/Part.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/Interfaces/FunctionInterfaces.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {

using namespace mlir;

namespace {

/// A longer tensor of integers is data, and no shape.
constexpr int64_t maxNamedElements = 8;

/// How many elements of an argument get symbols. Narrow and unsigned integers
/// get none, since their arithmetic is meant to wrap.
int64_t namedElements(Type type) {
  Type element = elementTypeOf(type);
  bool isTruthValue = element.isSignlessInteger(1);
  if (!element.isIndex() && !element.isSignlessInteger(32) &&
      !element.isSignlessInteger(64) && !isTruthValue)
    return 0;
  if (type == element)
    return 1;
  auto tensor = dyn_cast<RankedTensorType>(type);
  if (!tensor || tensor.getRank() > (isTruthValue ? 0 : 1) ||
      !hasAtMost(type, maxNamedElements))
    return 0;
  return tensor.getNumElements();
}

std::string nameOf(const Definition &definition, Value value) {
  if (definition.count == 1)
    return definition.name.str();
  return llvm::formatv("{0}#{1}", definition.name,
                       cast<OpResult>(value).getResultNumber() -
                           cast<OpResult>(definition.value).getResultNumber());
}

void nameSizes(const Definition &definition, Value value, Shape &shape) {
  SizePool &pool = definition.piece->part->context().sizes();
  for (auto [axis, size] : llvm::enumerate(shape))
    if (size.isUnknown())
      size = pool.symbol({.name = llvm::formatv(
                              "dim({0}, {1})", nameOf(definition, value), axis),
                          .depth = definition.region->depth,
                          .isPositive = true});
}

/// JAX passes each size to its functions, under the user's name for it.
StringRef givenName(BlockArgument argument) {
  auto function =
      dyn_cast<FunctionOpInterface>(argument.getOwner()->getParentOp());
  ArrayAttr all = function && argument.getOwner()->isEntryBlock()
                      ? function.getArgAttrsAttr()
                      : nullptr;
  auto own = all && argument.getArgNumber() < all.size()
                 ? dyn_cast<DictionaryAttr>(all[argument.getArgNumber()])
                 : nullptr;
  auto name = own ? own.getAs<StringAttr>("jax.global_constant") : nullptr;
  return name ? name.getValue() : StringRef();
}

Shape nameElements(const Definition &definition, int64_t count) {
  auto argument = cast<BlockArgument>(definition.value);
  Shape elements;
  for (int64_t i = 0; i < count; ++i) {
    Symbol symbol{.name = definition.name.str(),
                  .depth = definition.region->depth};
    if (count > 1) {
      symbol.name += llvm::formatv("[{0}]", i);
    } else if (StringRef given = givenName(argument); !given.empty()) {
      symbol.name = given;
      symbol.ordinal = argument.getArgNumber() + 1;
    }
    elements.push_back(
        definition.piece->part->context().sizes().symbol(std::move(symbol)));
  }
  return elements;
}

} // namespace

bool takesSymbols(Type type) {
  return hasUnknownSizes(type) || namedElements(type) > 0;
}

void nameUnknownSizes(const OpContext &ctx, OpResult result, Shape &shape) {
  if (!llvm::is_contained(shape, Size()))
    return;
  if (const Definition *definition = ctx.definitionOf(result))
    nameSizes(*definition, result, shape);
}

void nameArguments(Piece &piece) {
  if (!piece.op() || !piece.extras || !piece.extras->argumentFacts.empty())
    return;
  // Other regions take elements or indices, and a loop's counter has no one
  // value.
  Control control = OpContext(piece).model().control;
  bool takesIntegers =
      isa<FunctionOpInterface>(piece.op()) || control != Control::None;
  bool hasCounter = control == Control::Loop || control == Control::CountedLoop;
  for (const Definition &definition : piece.definitions) {
    auto argument = dyn_cast_if_present<BlockArgument>(definition.value);
    if (!argument || (hasCounter && argument.getArgNumber() == 0))
      continue;
    Type type = definition.value.getType();
    Fact fact;
    if (hasUnknownSizes(type)) {
      if (std::optional<Numbers> written = sizesOf(type))
        nameSizes(definition, definition.value,
                  fact.shape.emplace(toShape(*written)));
    } else if (int64_t count = takesIntegers ? namedElements(type) : 0) {
      fact.elements = nameElements(definition, count);
    }
    if (!fact.empty())
      piece.extras->argumentFacts[definition.value] = std::move(fact);
  }
}

void dropOwnSymbols(const Definition &definition, Value value, Fact &fact) {
  if (std::optional<Numbers> written = sizesOf(value.getType())) {
    Shape own = toShape(*written);
    nameSizes(definition, value, own);
    if (fact.shape == own)
      fact.shape.reset();
  }
  if (fact.elements && !fact.elements->empty())
    if (const Symbol *first = symbolOf(fact.elements->front());
        first && StringRef(first->name).split('[').first == definition.name)
      fact.elements.reset();
}

Shape entriesOf(const Fact &fact) {
  Shape entries = fact.shape.value_or(Shape());
  if (fact.elements)
    entries.append(*fact.elements);
  return entries;
}

Shape entriesLike(const Fact &model, const OpContext &ctx, Value value) {
  Shape entries;
  auto append = [&](const Shape &like, const std::optional<Shape> &known) {
    entries.append(known && known->size() == like.size() ? *known
                                                         : Shape(like.size()));
  };
  if (model.shape)
    append(*model.shape, ctx.shapeOf(value));
  if (model.elements)
    append(*model.elements, ctx.symbolicElementsOf(value));
  return entries;
}

} // namespace mlird
