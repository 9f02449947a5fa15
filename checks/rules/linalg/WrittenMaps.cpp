#include "checks/rules/linalg/WrittenMaps.h"

#include "checks/ir/Names.h"
#include "checks/ops/ListText.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace mlird {

namespace {

/// The `[...]` at `value`, or in the alias that is written there.
std::optional<WrittenList> listAt(const OpContext &holder, Range value,
                                  std::optional<Range> inOp) {
  if (holder.text().slice(value).starts_with("["))
    return WrittenList{OpContext(holder.piece()), value,
                       holder.text().items(value), inOp.value_or(value)};
  auto alias = aliasedValue(holder, value);
  if (!alias ||
      alias->first->statement->offset() >= holder.statement().offset())
    return std::nullopt;
  return listAt(OpContext(*alias->first), alias->second, inOp.value_or(value));
}

/// The names of the loops in the op's first map.
SmallVector<StringRef> writtenLoopNames(const OpContext &ctx) {
  std::optional<WrittenList> maps = WrittenList::find(ctx, "indexing_maps");
  if (!maps || maps->items.empty())
    return {};
  if (auto alias = aliasedValue(maps->holder, maps->items.front()))
    return attributeEntries(OpContext(*alias->first).text(), alias->second)
        .names;
  return attributeEntries(maps->holder.text(), maps->items.front()).names;
}

/// MLIR's own text of an expression or map, with the op's names for `d0`...
template <typename Printable>
std::string withLoopNames(const OpContext &ctx, Printable printable) {
  std::string text;
  llvm::raw_string_ostream(text) << printable;
  SmallVector<StringRef> names = writtenLoopNames(ctx);
  std::vector<Edit> edits;
  Lexer lexer(text);
  for (Token token = lexer.next(); !token.is(TokenKind::End);
       token = lexer.next())
    if (size_t loop = 0; token.text.starts_with("d") &&
                         !token.text.drop_front().getAsInteger(10, loop) &&
                         loop < names.size())
      edits.push_back({token.range(), names[loop].str()});
  return applyEdits(text, edits);
}

std::string spellInFull(const OpContext &ctx, AffineMap map) {
  return "affine_map<" + withLoopNames(ctx, map) + ">";
}

} // namespace

std::optional<WrittenList> WrittenList::find(const OpContext &ctx,
                                             StringRef name) {
  if (std::optional<AttributeText> attribute = ctx.text().attribute(name))
    return listAt(ctx, attribute->value, std::nullopt);
  // As in `linalg.generic #trait ins(...)`.
  ArrayRef<Token> tokens = ctx.text().arguments();
  auto alias =
      tokens.empty() ? std::nullopt : aliasedValue(ctx, tokens[0].range());
  if (!alias)
    return std::nullopt;
  OpContext dictionary(*alias->first);
  std::optional<AttributeText> attribute = dictionary.text().attribute(name);
  return attribute ? listAt(dictionary, attribute->value, tokens[0].range())
                   : std::nullopt;
}

Range WrittenList::placeOf(size_t item) const {
  if (inOp != whole || item >= items.size())
    return inOp;
  return attributeEntries(holder.text(), items[item]).whole;
}

Edit WrittenList::insert(size_t position, StringRef item) const {
  return position < items.size() ? insertAt(items[position].begin, item + ", ")
                                 : insertAt(items.back().end, ", " + item);
}

Edit WrittenList::remove(size_t item) const {
  if (item + 1 < items.size())
    return {{items[item].begin, items[item + 1].begin}, ""};
  return {{item == 0 ? items[0].begin : items[item - 1].end, items[item].end},
          ""};
}

std::string loopName(const OpContext &ctx, unsigned loop) {
  return spellIndex(ctx, getAffineDimExpr(loop, ctx.mlirContext()));
}

std::string spellIndex(const OpContext &ctx, AffineExpr index) {
  return withLoopNames(ctx, index);
}

std::string spellMap(const OpContext &ctx, AffineMap map) {
  std::optional<WrittenList> list = WrittenList::find(ctx, "indexing_maps");
  uint32_t earliest = (list ? list->holder : ctx).statement().offset();
  StringRef name;
  visitSymbolsAndAliases(ctx.part(), [&](Piece &alias) {
    auto value =
        dyn_cast_if_present<AffineMapAttr>(alias.extras->aliasedAttribute);
    if (value && value.getValue() == map &&
        alias.statement->offset() < earliest) {
      earliest = alias.statement->offset();
      name = alias.extras->alias;
    }
  });
  return name.empty() ? spellInFull(ctx, map) : name.str();
}

std::vector<Edit> changeMaps(const OpContext &ctx, ArrayRef<AffineMap> before,
                             ArrayRef<AffineMap> after) {
  std::vector<Edit> edits;
  std::optional<WrittenList> list = WrittenList::find(ctx, "indexing_maps");
  if (list && list->items.size() == after.size()) {
    for (auto [item, old, map] : llvm::zip(list->items, before, after))
      if (old != map)
        edits.push_back({item, list->holder.text().slice(item).starts_with("#")
                                   ? spellMap(ctx, map)
                                   : spellInFull(ctx, map)});
    return edits;
  }
  ArrayRef<Token> inputs = ctx.text().arguments().drop_until(
      [](const Token &token) { return token.is("ins"); });
  if (list || inputs.empty() || !ctx.op()->getInherentAttr("indexing_maps"))
    return {};
  auto spelt =
      llvm::map_range(after, [&](AffineMap map) { return spellMap(ctx, map); });
  return {insertAt(inputs.front().offset,
                   "indexing_maps = [" + llvm::join(spelt, ", ") + "] ")};
}

} // namespace mlird
