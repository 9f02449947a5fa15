#include "checks/ops/ListText.h"

#include "checks/ir/Names.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace mlir;

namespace mlird {

std::optional<ListText> mapEntries(const StatementText &text,
                                   ArrayRef<Token> tokens) {
  const Token *declared = text.closerOf(tokens.front());
  if (!declared || tokens.end() - declared <= 2 || !declared[1].is("->"))
    return std::nullopt;
  const Token *closer = text.closerOf(declared[2]);
  if (!closer)
    return std::nullopt;
  ListText results{{declared[2].offset, closer->range().end}};
  results.entries = text.items(results.whole);
  results.declarations = Range{tokens.front().offset, declared->range().end};
  for (Range dimension : text.items(*results.declarations))
    results.names.push_back(text.slice(dimension));
  return results;
}

ListText attributeEntries(const StatementText &text, Range value) {
  ArrayRef<Token> tokens = text.tokensIn(value);
  if (tokens.size() > 2 && tokens.front().is("affine_map"))
    return mapEntries(text, tokens.drop_front(2)).value_or(ListText{value});
  return {value, text.integers(value)};
}

std::optional<std::pair<Piece *, Range>> aliasedValue(const OpContext &ctx,
                                                      Range value) {
  ArrayRef<Token> used = ctx.text().tokensIn(value);
  Piece *alias = used.size() == 1 && used.front().is(TokenKind::Hash)
                     ? findAlias(ctx.part(), used.front().text)
                     : nullptr;
  if (!alias)
    return std::nullopt;
  StatementText text(*alias->statement);
  ArrayRef<Token> tokens = text.tokens();
  if (tokens.size() < 3)
    return std::nullopt;
  return std::pair(alias, Range{tokens[2].offset, tokens.back().range().end});
}

Numbers writtenNumbers(const StatementText &text, ArrayRef<Range> places) {
  return llvm::map_to_vector<4>(places, [&](Range place) -> Number {
    int64_t value = 0;
    return text.slice(place).getAsInteger(10, value) ? Number() : value;
  });
}

const Token *valueAfter(const StatementText &text, StringRef name) {
  ArrayRef<Token> tokens = text.arguments();
  for (size_t i = 0; i + 2 < tokens.size(); ++i)
    if (tokens[i].is(name) && tokens[i + 1].is('='))
      return &tokens[i + 2];
  return nullptr;
}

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

std::optional<Numbers> writtenSizes(const StatementText &text, Range type) {
  Numbers sizes = writtenNumbers(text, text.dimensions(type));
  return sizes.empty() || !allKnown(sizes) ? std::nullopt
                                           : std::optional(sizes);
}

std::optional<ListText> listedElements(const OpContext &ctx) {
  Operation *op = ctx.op();
  OpKind kind = ctx.model().kind;
  if ((kind != OpKind::FromElements && kind != OpKind::List) ||
      op->getNumOperands() == 0)
    return std::nullopt;
  ListText listed;
  for (unsigned operand = 0; operand < op->getNumOperands(); ++operand)
    listed.entries.push_back(ctx.operandRange(operand));
  listed.whole = {listed.entries.front().begin, listed.entries.back().end};
  return listed;
}

/// The attributes in which constants keep their value.
constexpr StringLiteral valueHolders[] = {
    "values", "value", "shape", "value_int", "value_ints", "value_floats"};

std::optional<NamedAttribute> constantValue(const OpContext &constant) {
  for (StringRef holder : valueHolders) {
    StringRef name = constant.attributeName(holder);
    if (Attribute value = constant.op()->getAttr(name))
      return NamedAttribute(name, value);
  }
  return std::nullopt;
}

std::optional<ListText> constantText(const OpContext &constant) {
  Operation *op = constant.op();
  if (constant.model().kind != OpKind::Constant || op->getNumOperands() != 0 ||
      op->getNumResults() != 1)
    return std::nullopt;
  const StatementText &text = constant.text();
  // Outdated syntax writes another name than the op has.
  for (StringRef holder : valueHolders)
    if (std::optional<AttributeText> attribute =
            text.attribute(constant.attributeName(holder)))
      return ListText{attribute->value, text.integers(attribute->value)};

  ArrayRef<Token> tokens = text.arguments();
  if (!tokens.empty() && tokens.front().is('{'))
    if (const Token *closer = text.closerOf(tokens.front()))
      tokens = ArrayRef(closer + 1, tokens.end());
  tokens =
      tokens.take_until([](const Token &token) { return token.is("loc"); });
  if (!tokens.empty() && tokens.front().is('('))
    if (const Token *closer = text.closerOf(tokens.front()))
      tokens = ArrayRef(tokens.begin() + 1, closer);
  if (tokens.empty())
    return std::nullopt;
  Range whole{tokens.front().offset, tokens.back().range().end};
  return ListText{whole, text.integers(whole)};
}

} // namespace mlird
