#include "checks/dialects/stablehlo/Lists.h"

#include "checks/dialects/stablehlo/Attributes.h"

#include "mlir/IR/Builders.h"

namespace mlird::stablehlo {
namespace {

/// The first token of the value in `name = value`, at any depth.
const Token *valueAfter(const StatementText &text, StringRef name) {
  ArrayRef<Token> tokens = text.arguments();
  for (size_t i = 0; i + 2 < tokens.size(); ++i)
    if (tokens[i].is(name) && tokens[i + 1].is('='))
      return &tokens[i + 2];
  return nullptr;
}

/// The number or bracketed list that starts at `first`.
std::optional<ListText> listAt(const StatementText &text, const Token *first) {
  if (!first || first >= text.tokens().end())
    return std::nullopt;
  const Token *last = first->is('-') ? first + 1 : first;
  if (first->is('['))
    last = text.closerOf(*first);
  if (!last || last == text.tokens().end())
    return std::nullopt;
  Range whole{first->offset, last->range().end};
  return ListText{whole, text.integers(whole)};
}

std::optional<ListText> locateField(const StatementText &text,
                                    StringRef field) {
  if (const Token *value = valueAfter(text, field))
    return listAt(text, value);
  // `contracting_dims = [2] x [1]` holds the lhs's list and the rhs's.
  const Token *left = nullptr;
  if (field.ends_with("hs_batching_dimensions"))
    left = valueAfter(text, "batching_dims");
  else if (field.ends_with("hs_contracting_dimensions"))
    left = valueAfter(text, "contracting_dims");
  const Token *closer = left ? text.closerOf(*left) : nullptr;
  if (!closer)
    return std::nullopt;
  return listAt(text, field.starts_with("lhs") ? left : closer + 2);
}

NumberList fieldOr(const Site &site, StringRef attribute, StringRef field,
                   mlir::Attribute fallback) {
  mlir::DictionaryAttr fields = fieldsOf(site.op()->getAttr(attribute));
  if (!fields)
    return {};
  mlir::Attribute value = fields.get(field);
  return NumberList::ofAttribute(site, field, value ? value : fallback)
      .writtenAt([field](const StatementText &text) {
        return locateField(text, field);
      });
}

} // namespace

NumberList attributeList(const Site &site, StringRef name) {
  StringRef keyword = keywordOf(site.op()->getName().getStringRef(), name);
  return NumberList::ofAttribute(site, name)
      .writtenAs(keyword)
      .writtenAt([keyword](const StatementText &text) {
        return listAt(text, valueAfter(text, keyword));
      });
}

NumberList fieldList(const Site &site, StringRef attribute, StringRef field) {
  return fieldOr(site, attribute, field,
                 mlir::Builder(site.context()).getDenseI64ArrayAttr({}));
}

NumberList fieldNumber(const Site &site, StringRef attribute, StringRef field) {
  return fieldOr(site, attribute, field,
                 mlir::Builder(site.context()).getI64IntegerAttr(0));
}

} // namespace mlird::stablehlo
