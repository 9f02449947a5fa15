#include "checks/dialects/stablehlo/Lists.h"

#include "checks/dialects/stablehlo/Attributes.h"

#include "mlir/IR/Builders.h"

namespace mlird::stablehlo {
namespace {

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

NumberList fieldOr(const OpContext &ctx, StringRef attribute, StringRef field,
                   mlir::Attribute fallback) {
  mlir::DictionaryAttr fields = fieldsOf(ctx.op()->getAttr(attribute));
  if (!fields)
    return {};
  mlir::Attribute value = fields.get(field);
  return NumberList::ofAttribute(ctx, field, value ? value : fallback)
      .writtenAt([field](const StatementText &text) {
        return locateField(text, field);
      });
}

} // namespace

NumberList attributeList(const OpContext &ctx, StringRef name) {
  StringRef keyword = keywordOf(ctx.op()->getName().getStringRef(), name);
  return NumberList::ofAttribute(ctx, name).writtenAs(keyword);
}

NumberList fieldList(const OpContext &ctx, StringRef attribute,
                     StringRef field) {
  return fieldOr(ctx, attribute, field,
                 mlir::Builder(ctx.mlirContext()).getDenseI64ArrayAttr({}));
}

NumberList fieldNumber(const OpContext &ctx, StringRef attribute,
                       StringRef field) {
  return fieldOr(ctx, attribute, field,
                 mlir::Builder(ctx.mlirContext()).getI64IntegerAttr(0));
}

} // namespace mlird::stablehlo
