#include "checks/ir/ListedIntegers.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {

namespace {

constexpr StringLiteral listOpener = "dense<[";

/// The op's dense attribute, if it has exactly one.
std::optional<mlir::NamedAttribute> denseAttributeOf(mlir::Operation &op) {
  std::optional<mlir::NamedAttribute> found;
  for (mlir::NamedAttribute entry : op.getAttrDictionary()) {
    if (!llvm::isa<mlir::DenseElementsAttr>(entry.getValue()))
      continue;
    if (found)
      return std::nullopt;
    found = entry;
  }
  return found;
}

/// Whether the type holds every 32-bit integer, negative ones included.
bool holdsAnyListed(mlir::Type element) {
  return element.isIndex() || element.isSignlessInteger(32) ||
         element.isSignlessInteger(64);
}

} // namespace

std::optional<ListedIntegers> ListedIntegers::find(StringRef pattern) {
  size_t start = pattern.find(listOpener);
  if (start == StringRef::npos)
    return std::nullopt;
  StringRef text = pattern.drop_front(start + listOpener.size());
  ListedIntegers list;
  list.masked = pattern.drop_back(text.size());
  do {
    // MLIR's lexer gives `-0` an error of its own.
    if (text.starts_with("-0") ||
        text.consumeInteger(10, list.integers.emplace_back()))
      return std::nullopt;
    list.masked.push_back('#');
  } while (text.consume_front(", "));
  if (!text.starts_with("]>") || text.contains("dense<"))
    return std::nullopt;
  list.masked += text;
  return list;
}

mlir::Attribute ListedIntegers::attributeLike(mlir::Attribute other) const {
  mlir::ShapedType type = llvm::cast<mlir::DenseElementsAttr>(other).getType();
  if (type.getElementType().isInteger(32))
    return mlir::DenseElementsAttr::get(type, ArrayRef(integers));
  SmallVector<int64_t, 8> wide(integers.begin(), integers.end());
  return mlir::DenseElementsAttr::get(type, ArrayRef(wide));
}

bool ListedIntegers::describe(Piece &piece) const {
  mlir::Operation &op = *piece.op();
  std::optional<mlir::NamedAttribute> dense = denseAttributeOf(op);
  if (!dense || !piece.uses.empty() || op.getNumRegions() != 0)
    return false;
  auto elements = llvm::cast<mlir::DenseElementsAttr>(dense->getValue());
  return holdsAnyListed(elements.getElementType()) &&
         elements.size() == std::ssize(integers) &&
         elements == attributeLike(elements);
}

bool ListedIntegers::agree(mlir::Operation &first, mlir::Operation &second) {
  mlir::NamedAttribute dense = *denseAttributeOf(first);
  mlir::NamedAttrList attributes(second.getAttrDictionary());
  attributes.set(dense.getName(), dense.getValue());
  return attributes == first.getAttrDictionary() &&
         llvm::equal(first.getResultTypes(), second.getResultTypes());
}

void ListedIntegers::applyTo(Piece &piece) const {
  mlir::NamedAttribute dense = *denseAttributeOf(*piece.op());
  piece.op()->setAttr(dense.getName(), attributeLike(dense.getValue()));
}

} // namespace mlird
