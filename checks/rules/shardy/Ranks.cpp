// Pairs each of a statement's shardings with its value, whose rank it must
// have.

#include "checks/fixes/Ranking.h"
#include "checks/ir/Names.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ops/ListText.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/shardy/Shardy.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird::shardy {

constexpr Rule rankRule{
    "sharding-rank", Severity::Error,
    "A sharding does not have one entry for each dimension",
    R"(A Shardy sharding has one `{...}` for each dimension of its value, and an op has one
sharding for each value. On a mesh of one device and no axes, a sharding has no
entry at all.

```mlir
sdy.mesh @mesh = <["x"=4]>
func.func private @f(tensor<8x2xf32> {sdy.sharding = #sdy.sharding<@mesh, [{"x"}]>})
```

The fixes add or remove entries that have no axis.)"};

namespace {

/// The sizes of a value, if its rank is known.
using Sizes = std::optional<Numbers>;

bool involvesShardy(const OpContext &ctx) {
  const PieceExtras *extras = ctx.piece().extras.get();
  if (!extras || ctx.piece().reading == Reading::Broken)
    return false;
  if (llvm::is_contained(extras->unknownDialects, "sdy"))
    return true;
  // The real dialect, which a plugin may bring, has its own verifier.
  return !extras->mentions.empty() &&
         ctx.mlirContext()->getLoadedDialect("sdy") &&
         opTableOf(*ctx.mlirContext(), "sdy");
}

SmallVector<Sizes> sizesOfAll(mlir::TypeRange types) {
  return llvm::map_to_vector(types, sizesOf);
}

/// Finds the values that each group of a statement's shardings is for.
class ValueFinder {
public:
  explicit ValueFinder(const OpContext &ctx)
      : ctx(ctx), text(ctx.text()), types(text.types()) {}

  /// Nothing if they cannot be told.
  std::optional<SmallVector<Sizes>> find(const ShardingGroup &group) const {
    mlir::Operation *op = ctx.op();
    if (group.values == Sharded::Parameter)
      return {{text.isGeneric() ? findListed(group) : findBefore(group)}};
    if (holdsOtherOps())
      return std::nullopt;
    if (op && group.values != Sharded::OwnValue)
      return group.values == Sharded::Operands
                 ? sizesOfAll(op->getOperandTypes())
                 : sizesOfAll(op->getResultTypes());
    if (group.values == Sharded::OwnValue)
      return {{types.empty() ? Sizes() : sizesWrittenAt(ctx, types.back())}};
    std::optional<SignatureText> signature = text.signature();
    if (!signature || !text.opName().starts_with("sdy."))
      return std::nullopt;
    return llvm::map_to_vector(
        group.values == Sharded::Operands ? signature->inputs
                                          : signature->results,
        [&](Range type) { return sizesWrittenAt(ctx, type); });
  }

private:
  /// Whether a sharding may be that of another op in the statement's own text,
  /// as in a region that is written on one line.
  bool holdsOtherOps() const {
    ArrayRef<Token> tokens = text.arguments();
    for (size_t i = 0; i + 2 < tokens.size(); ++i)
      if (tokens[i].is(TokenKind::Value) && tokens[i + 1].is('=') &&
          !tokens[i + 2].is(TokenKind::Value))
        return true;
    return false;
  }

  /// The value of `%a: type {sdy.sharding = ...}`.
  Sizes findBefore(const ShardingGroup &group) const {
    const Range *after = llvm::partition_point(
        types, [&](Range type) { return type.end <= group.start->offset; });
    if (after == types.begin() || !text.leadingSymbol())
      return std::nullopt;
    const Token *next = text.tokensIn(after[-1]).end();
    const Token *closer = next->is('{') ? text.closerOf(*next) : nullptr;
    return closer && closer > group.start ? sizesWrittenAt(ctx, after[-1])
                                          : std::nullopt;
  }

  /// The value of `arg_attrs = [{}, {sdy.sharding = ...}]`.
  Sizes findListed(const ShardingGroup &group) const {
    auto holder = ctx.op()
                      ? ctx.op()->getAttrOfType<mlir::TypeAttr>("function_type")
                      : nullptr;
    auto function =
        holder ? dyn_cast<mlir::FunctionType>(holder.getValue()) : nullptr;
    for (StringRef name : {"arg_attrs", "res_attrs"}) {
      std::optional<AttributeText> list = text.attribute(name);
      if (!function || !list)
        continue;
      for (auto [item, type] :
           llvm::zip(text.items(list->value), name == "arg_attrs"
                                                  ? function.getInputs()
                                                  : function.getResults()))
        if (item.contains(group.range))
          return sizesOf(type);
    }
    return std::nullopt;
  }

  const OpContext &ctx;
  const StatementText &text;
  SmallVector<Range> types;
};

/// Adds or removes entries without axes at the end, and else at the start.
void proposeEntries(Finding &finding, const Sharding &sharding, size_t rank) {
  const StatementText &text = finding.subject().text();
  ArrayRef<AxisList> written = sharding.dimensions;
  SmallVector<StringRef> entries;
  for (Range entry : text.items(sharding.dimensionsRange))
    entries.push_back(text.slice(entry));
  auto propose = [&](ArrayRef<StringRef> kept, size_t before, size_t after) {
    SmallVector<StringRef> all(before, "{}");
    llvm::append_range(all, kept);
    all.append(after, "{}");
    std::string list = "[" + llvm::join(all, ", ") + "]";
    Fix fix{.title = "write " + list,
            .edits = {{sharding.dimensionsRange, list}},
            .cost = costOf(1)};
    if (llvm::none_of(
            finding.subject().diagnostics().back().fixes,
            [&](const Fix &other) { return other.title == fix.title; }))
      offerRanked(finding.subject(), std::move(fix));
  };
  auto haveNoAxes = [](ArrayRef<AxisList> lists) {
    return llvm::all_of(lists,
                        [](const AxisList &list) { return list.axes.empty(); });
  };
  if (written.size() < rank) {
    propose(entries, 0, rank - written.size());
    propose(entries, rank - written.size(), 0);
    return;
  }
  if (haveNoAxes(written.drop_front(rank)))
    propose(ArrayRef(entries).take_front(rank), 0, 0);
  if (haveNoAxes(written.drop_back(rank)))
    propose(ArrayRef(entries).take_back(rank), 0, 0);
}

bool checkRank(RuleContext &ctx, const Sharding &sharding, const Mesh *mesh,
               const Sizes &sizes) {
  // Until the mesh is known, it may be one that takes no entries.
  if (!mesh && sharding.dimensions.empty())
    return true;
  bool isMaximal = mesh && mesh->isMaximal();
  if (!sizes && !isMaximal)
    return true;
  size_t rank = isMaximal ? 0 : sizes->size();
  if (sharding.dimensions.size() == rank)
    return true;
  Finding finding = ctx.report(
      rankRule, sharding.dimensionsRange,
      formatv("the sharding has {0}, but {1}",
              spellCount(std::ssize(sharding.dimensions), "dimension"),
              isMaximal ? std::string("on a mesh of one device it takes none")
                        : formatv("its value ({0}) has rank {1}",
                                  spellShape(*sizes), rank)
                              .str()));
  if (finding.wantsFixes())
    proposeEntries(finding, sharding, rank);
  return false;
}

bool checkGroup(RuleContext &ctx, AxisChecker &axes, const ShardingGroup &group,
                std::optional<SmallVector<Sizes>> values) {
  size_t count = group.shardings.size();
  bool isValid = true;
  // An op without results may still be placed, by one sharding.
  if (values && values->size() != count && !(values->empty() && count == 1)) {
    ctx.report(rankRule, group.range,
               formatv("the op has {0}, but {1}",
                       spellCount(std::ssize(*values),
                                  group.values == Sharded::Operands ? "operand"
                                                                    : "result"),
                       spellCount(std::ssize(group.shardings), "sharding")));
    isValid = false;
  }
  if (!values || values->size() != count)
    values.emplace(count);
  for (auto [sharding, sizes] : llvm::zip_equal(group.shardings, *values)) {
    isValid &= axes.check(sharding);
    isValid &= checkRank(ctx, sharding, axes.meshOf(sharding), sizes);
  }
  return isValid;
}

/// Returns whether the manual axes are valid. A sharding on a mesh without axes
/// is only a placeholder, and is skipped.
bool checkManualAxes(AxisChecker &axes, const AxisList &manual,
                     ArrayRef<ShardingGroup> groups) {
  for (const ShardingGroup &group : groups)
    for (const Sharding &sharding : group.shardings)
      if (const Mesh *mesh = axes.meshOf(sharding); mesh && !mesh->axes.empty())
        return axes.checkManualAxes(manual, sharding);
  return true;
}

} // namespace

std::optional<Numbers> sizesWrittenAt(const OpContext &ctx, Range type) {
  StringRef spelling = ctx.text().slice(type);
  if (const Piece *alias = findAlias(ctx.part(), spelling))
    return sizesOf(alias->extras->aliasedType);
  if (!spelling.consume_front("tensor<") || spelling.ltrim().starts_with("*"))
    return std::nullopt;
  return writtenNumbers(ctx.text(), ctx.text().dimensions(type));
}

void checkStatement(RuleContext &ctx) {
  if (!involvesShardy(ctx))
    return;
  if (std::optional<Mesh> mesh = readMesh(ctx.text()))
    checkMesh(ctx, *mesh);
  std::vector<ShardingGroup> groups = readShardings(ctx.text());
  if (groups.empty())
    return;
  // If the statement has an error, its types may be wrong, so the shardings are
  // not compared with them.
  bool trustsTypes = !ctx.hasError();
  AxisChecker axes(ctx);
  ValueFinder values(ctx);
  bool isValid = trustsTypes;
  for (const ShardingGroup &group : groups)
    isValid &= checkGroup(ctx, axes, group,
                          trustsTypes ? values.find(group) : std::nullopt);
  std::optional<AxisList> manual = readManualAxes(ctx.text());
  if (manual && checkManualAxes(axes, *manual, groups) && isValid)
    for (const ShardingGroup &group : groups)
      checkLocalShapes(ctx, axes, group, *manual);
}

} // namespace mlird::shardy

namespace mlird {

constexpr std::array shardingRuleList{&shardy::meshRule, &shardy::axisRule,
                                      &shardy::rankRule,
                                      &shardy::localShapeRule};
extern const RuleFamily shardingRules = {shardingRuleList};

} // namespace mlird
