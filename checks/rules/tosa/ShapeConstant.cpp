// The list of a tosa.const_shape is as long as its types say.

#include "checks/fixes/ListEdits.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/ElementList.h"

namespace mlird {

namespace {

/// MLIR's parser refuses `dense<[2, 3, 4]> : tensor<2xindex>` too, but this
/// check can offer a fix that also updates the uses.
void checkShapeConstant(RuleContext &ctx) {
  const StatementText &text = ctx.text();
  std::optional<AttributeText> values = text.attribute("values");
  ArrayRef<Token> tokens =
      values ? text.tokensIn(values->value) : ArrayRef<Token>();
  if (tokens.size() < 4 || !tokens[0].is("dense") || !tokens[2].is('[') ||
      tokens[3].is('['))
    return;
  const Token *closer = text.closerOf(tokens[2]);
  if (!closer || tokens.end() - closer < 4 || !closer[2].is(':'))
    return;
  Range list{tokens[2].offset, closer->range().end};
  Range type{closer[3].offset, values->value.end};
  std::optional<Numbers> sizes = writtenSizes(text, type);
  int64_t listed = std::ssize(text.integers(list));
  // A stray or missing comma is the parser's to report.
  bool isPlain =
      listed == 1 + std::count_if(&tokens[2], closer, [](const Token &token) {
                  return token.is(',');
                });
  SmallVector<Range> types = text.types();
  if (!isPlain || !sizes || sizes->size() != 1 || types.empty())
    return;
  Range size = text.dimensions(type).front();
  Number held = sizes->front();
  if (ArrayRef<Token> shape = text.tokensIn(types.back());
      held == listed && shape.size() == 4 && shape[0].is("!tosa.shape") &&
      !shape[2].is("0")) {
    type = types.back();
    held = writtenNumbers(text, shape[2].range()).front();
  }
  if (!conflict(held, listed))
    return;

  Finding finding =
      ctx.report(elementListLength, type,
                 "the list has " + spellCount(listed, "entry", "entries") +
                     ", but its type holds " + spellNumber(held));
  if (!finding.wantsFixes())
    return;
  std::string length = spellNumber(listed);
  std::vector<Edit> edits{{size, length}};
  changeLength(text, types.back(), listed, edits);
  for (const Definition &definition : ctx.piece().definitions)
    for (const Use *use : definition.uses()) {
      OpContext user(*use->piece);
      changeLength(user.text(), user.typeRangeOf(*use), listed, edits);
    }
  if (normalizeEdits(edits))
    finding.fix("make the length " + length, std::move(edits));
}

constexpr std::array rules{&elementListLength};

} // namespace

extern const RuleFamily shapeConstantRules = {
    rules, Stage::BeforeParser,
    [](const OpModel &op) { return op.name == "tosa.const_shape"; },
    checkShapeConstant};

} // namespace mlird
