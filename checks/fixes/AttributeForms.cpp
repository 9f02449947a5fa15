#include "checks/fixes/AttributeForms.h"

#include "checks/dialects/OpTables.h"
#include "checks/dialects/tosa/Enums.h"
#include "checks/ir/MlirMessages.h"
#include "checks/ops/RuleContext.h"
#include "checks/syntax/Spelling.h"

#include "llvm/ADT/StringExtras.h"

namespace mlird {

void proposeAttributeForm(Finding &finding, const OpContext &ctx,
                          const AttributeText &attribute, StringRef message) {
  const StatementText &text = ctx.text();
  ArrayRef<Token> tokens = text.tokensIn(attribute.value);
  // A splat does not list its entries.
  bool isList = llvm::any_of(tokens, [](const Token &token) {
    return token.is('[') || token.is("array");
  });
  if (!finding.wantsFixes() || tokens.empty())
    return;
  SmallVector<StringRef> numbers;
  for (Range number : text.integers(attribute.value))
    numbers.push_back(text.slice(number));
  // Every entry must be an integer, or it would be lost.
  size_t commas =
      llvm::count_if(tokens, [](const Token &token) { return token.is(','); });
  if (numbers.size() != commas + 1 && !(tokens.size() == 2 && isList))
    return;

  std::string joined = llvm::join(numbers, ", ");
  std::string form;
  if (std::optional<StringRef> kind = textBefore(message, Says::DenseArray);
      kind && isList)
    form = ("array<" + kind->rsplit(' ').second +
            (numbers.empty() ? "" : ": ") + joined + ">")
               .str();
  else if (says(message, Says::IndexElements) && isList)
    form = "dense<[" + joined + "]> : tensor<" +
           std::to_string(numbers.size()) + "xindex>";
  else if (std::optional<StringRef> width =
               textBefore(message, Says::IntegerWidth);
           width && numbers.size() == 1)
    form = (joined + " : i" + width->rsplit(' ').second).str();
  if (!form.empty())
    finding.fix("write " + form, {{attribute.value, form}});
}

void proposeTosaModes(Finding &finding, const OpContext &ctx, Range word) {
  const StatementText &text = ctx.text();
  if (!findOpModel(text.opName()).has(OpTraits::WritesEnumsBare))
    return;
  for (const TosaEnum &kind : tosaEnums) {
    std::optional<AttributeText> attribute = text.attribute(kind.attribute);
    if (attribute && attribute->value.contains(word))
      for (StringRef choice : rankChoices(text.slice(word), kind.cases()))
        finding.fix("use " + choice, {{word, choice.str()}});
  }
}

} // namespace mlird
