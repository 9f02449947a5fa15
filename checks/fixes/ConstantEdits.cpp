#include "checks/fixes/ConstantEdits.h"

#include "checks/fixes/ListEdits.h"
#include "checks/ir/Names.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird {

using namespace mlir;

namespace {

/// An IntegerAttr or FloatAttr, or null.
Attribute splatOf(Piece &constant) {
  if (constant.extras && constant.extras->weightsElided)
    return {};
  for (NamedAttribute attribute : constant.op()->getAttrDictionary()) {
    Attribute value = attribute.getValue();
    if (auto splat = dyn_cast<SplatElementsAttr>(value))
      value = splat.getSplatValue<Attribute>();
    if (attribute.getName().getValue().starts_with("value") &&
        isa<IntegerAttr, FloatAttr>(value))
      return value;
  }
  return {};
}

/// As MLIR prints it.
std::string spellSplat(Attribute like, double value) {
  auto model = dyn_cast<FloatAttr>(like);
  if (!model)
    return std::to_string(std::llround(value));
  std::string text;
  llvm::raw_string_ostream stream(text);
  FloatAttr::get(model.getType(), value).print(stream, /*elideType=*/true);
  return text;
}

} // namespace

Piece *constantOf(const Use &use) {
  Piece *piece = use.definition ? use.definition->piece : nullptr;
  return piece && piece->uses.empty() &&
                 OpContext(*piece).model().kind == OpKind::Constant
             ? piece
             : nullptr;
}

std::optional<double> splatValueOf(Piece &constant) {
  Attribute splat = splatOf(constant);
  if (auto number = dyn_cast_if_present<FloatAttr>(splat))
    return number.getValueAsDouble();
  if (auto integer = dyn_cast_if_present<IntegerAttr>(splat))
    return integer.getValue().roundToDouble(
        !integer.getType().isUnsignedInteger());
  return std::nullopt;
}

bool ConstantEdits::setIntegers(const Use &use, ArrayRef<Number> values) {
  Piece *constant = constantOf(use);
  std::optional<std::vector<Edit>> edits =
      constant ? changeConstant(OpContext(*constant), values) : std::nullopt;
  if (edits && !edits->empty())
    wish(use, std::move(*edits));
  return edits.has_value();
}

bool ConstantEdits::setSplat(const Use &use, double value) {
  Piece *constant = constantOf(use);
  Attribute splat = constant ? splatOf(*constant) : nullptr;
  if (!splat)
    return false;
  OpContext ctx(*constant);
  std::optional<ListText> written = constantText(ctx);
  ArrayRef<Token> tokens =
      written ? ctx.text().tokensIn(written->whole) : ArrayRef<Token>();
  tokens = tokens.take_until([](const Token &token) { return token.is(':'); });
  if (tokens.size() > 3 && tokens.front().is("dense"))
    tokens = tokens.drop_front(2).drop_back();
  if (tokens.empty())
    return false;
  wish(use, {{{tokens.front().offset, tokens.back().range().end},
              spellSplat(splat, value)}});
  return true;
}

void ConstantEdits::wish(const Use &use, std::vector<Edit> edits) {
  if (!wished.insert(&use).second)
    return;
  SmallVector<Version, 1> &known = versions[use.definition];
  Version *same = llvm::find_if(
      known, [&](const Version &version) { return version.edits == edits; });
  if (same == known.end())
    same = &known.emplace_back(Version{std::move(edits), {}});
  same->uses.push_back(&use);
}

void ConstantEdits::finish(std::vector<Edit> &edits) const {
  llvm::stable_sort(edits, [](const Edit &left, const Edit &right) {
    return left.range < right.range;
  });
  std::vector<Edit> added;
  llvm::StringSet<> names;
  for (const auto &[definition, wanted] : versions) {
    const Statement &statement = *definition->piece->statement;
    Range place = statement.range();
    ArrayRef<Version> copies = wanted;
    if (definition->allUses([&](const Use *use) { return has(*use); }))
      llvm::append_range(added, copies.consume_front().edits);
    ArrayRef<Edit> retyping =
        ArrayRef(std::to_address(llvm::partition_point(
                     edits,
                     [&](const Edit &edit) {
                       return edit.range.begin <= place.begin;
                     })),
                 std::to_address(edits.end()))
            .take_while(
                [&](const Edit &edit) { return place.contains(edit.range); });
    for (const Version &copy : copies) {
      std::string name = freshValueName(statement, definition->name);
      while (!names.insert(name).second)
        name = freshValueName(statement, name + "_1");
      std::vector<Edit> changes = copy.edits;
      llvm::append_range(changes, retyping);
      changes.push_back({rangeOf(*definition), name});
      added.push_back(
          insertAt(place.begin,
                   applyEdits(statement.head->code(), changes, place.begin) +
                       StatementText(statement).lineBreakAndIndent()));
      for (const Use *use : copy.uses)
        added.push_back({rangeOf(*use), name});
    }
  }
  llvm::move(added, std::back_inserter(edits));
}

} // namespace mlird
