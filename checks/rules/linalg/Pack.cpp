// A pack or unpack is a reshape into tiles, and then a transpose.

#include "checks/fixes/PermutationSearch.h"
#include "checks/ir/Names.h"
#include "checks/rules/layout/LayoutRules.h"
#include "checks/rules/linalg/LoopRepairs.h"

#include "mlir/IR/Builders.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule packShape = {
    "pack-shape", Severity::Error,
    "The packed type does not follow from the tiles",
    R"(`linalg.pack` cuts the dimensions `inner_dims_pos` into `inner_tiles`. The packed
type has the counts of tiles first, in the order of `outer_dims_perm`, and then the
tiles. `linalg.unpack` does the reverse. A pack whose last tile is not full needs a
`padding_value`.

```mlir
%p = linalg.pack %x inner_dims_pos = [0] inner_tiles = [8] into %init
    : tensor<24xf32> -> tensor<4x8xf32>
```

The fixes resize the destination back to its `tensor.empty`, correct the tiles or
the order, or add the padding value.)"};

class PackChecker {
public:
  explicit PackChecker(RuleContext &ctx)
      : ctx(ctx), packs(ctx.model().kind == OpKind::Pack) {
    ListReader reader(ctx, Knowledge::Written);
    plain = reader.read(operandShape(packs ? 0 : 1));
    packed = reader.read(operandShape(packs ? 1 : 0));
    axes = reader.read(ctx.model().axes);
    order = reader.read(ctx.model().secondAxes);
    tiles = reader.read(ctx.model().sizes);
  }

  void check() {
    if (plain.known() && packed.known() && axes.complete() && tiles.known() &&
        requireOrder() && requireAxes() && requireTiles() && requireSizes())
      requireFullTiles();
  }

private:
  /// Nothing unless the lists suit the sizes.
  static std::optional<Numbers> pack(Numbers sizes, ArrayRef<Number> axes,
                                     ArrayRef<Number> tiles,
                                     ArrayRef<Number> order) {
    if (axes.size() != tiles.size() ||
        (!order.empty() && order.size() != sizes.size()))
      return std::nullopt;
    for (auto [axis, tile] : llvm::zip_equal(axes, tiles)) {
      if (!isIndex(axis, sizes.size()))
        return std::nullopt;
      sizes[*axis] = (Checked(sizes[*axis]) - 1) / tile + 1;
    }
    Numbers result = sizes;
    for (auto [size, axis] : llvm::zip(result, order))
      size = isIndex(axis, sizes.size()) ? sizes[*axis] : std::nullopt;
    llvm::append_range(result, tiles);
    return result;
  }

  bool fits(ArrayRef<Number> newAxes, ArrayRef<Number> newTiles,
            ArrayRef<Number> newOrder) const {
    std::optional<Numbers> sizes =
        pack(plain.values(), newAxes, newTiles, newOrder);
    return sizes && compatible(*sizes, packed.values());
  }

  /// The orders of the outer dimensions that give the packed type.
  std::optional<Numbers> fittingOrder() const {
    std::optional<Numbers> unordered =
        pack(plain.values(), axes.values(), tiles.values(), {});
    if (!unordered || unordered->size() != packed.size())
      return std::nullopt;
    std::optional<Numbers> nearest = nearestPermutation(
        order.values(), ArrayRef(*unordered).take_front(plain.size()),
        ArrayRef(packed.values()).take_front(plain.size()));
    return nearest && fits(axes.values(), tiles.values(), *nearest)
               ? nearest
               : std::nullopt;
  }

  /// The lists of tiled dimensions that give the packed type, and differ from
  /// the written one in one entry or by being reversed.
  SmallVector<Numbers> fittingAxes() const {
    SmallVector<Numbers> guesses = {Numbers(llvm::reverse(axes.values()))};
    for (size_t entry = 0; entry < axes.size(); ++entry)
      for (int64_t axis = 0; axis < std::ssize(plain); ++axis)
        if (!llvm::is_contained(axes.values(), axis))
          guesses.push_back(withEntry(axes, entry, axis));
    llvm::erase_if(guesses, [&](const Numbers &guess) {
      return !fits(guess, tiles.values(), order.values());
    });
    return guesses;
  }

  bool requireOrder() const {
    if (order.empty())
      return true;
    SmallVector<Numbers> guesses;
    if (std::optional<Numbers> fitting = fittingOrder())
      guesses.push_back(*fitting);
    Constraints must(ctx, packShape);
    return must.coversDimensionsOf(order, plain,
                                   guesses.empty() ? Numbers() : guesses[0]) &&
           must.under(dimensionIndex).areDimensionsOf(order, plain, guesses);
  }

  bool requireAxes() const {
    return Constraints(ctx, dimensionIndex)
        .areDimensionsOf(axes, plain, fittingAxes());
  }

  /// The tiles as the packed type gives them.
  Numbers typedTiles() const {
    return packed.size() == plain.size() + axes.size()
               ? Numbers(ArrayRef(packed.values()).take_back(axes.size()))
               : Numbers();
  }

  bool requireTiles() const {
    Numbers typed = typedTiles();
    // MLIR's verifier sees through a constant operand here.
    NumberList known = readList(ctx, ctx.model().sizes);
    for (auto [i, tile] : llvm::enumerate(known.values()))
      if (tile && *tile < 1)
        return Constraints(ctx, packShape)
            .failEntry(known, i, i < typed.size() ? typed[i] : std::nullopt,
                       formatv("a tile must be at least 1, but this one is {0}",
                               *tile));
    if (tiles.size() == axes.size())
      return true;
    FixRanking ranking(ctx);
    if (!typed.empty() && allKnown(typed))
      ranking.propose("use the tiles " + spellList(typed)).set(tiles, typed);
    ranking
        .report(packShape, tiles.range(),
                formatv("the op has {0} for {1}",
                        spellCount(tiles.size(), "tile"),
                        spellCount(axes.size(), "tiled dimension")))
        .note(axes.range(),
              "the tiled dimensions are " + spellList(axes.values()));
    return false;
  }

  /// Why dimension `i` of the packed type has `size`, and the number behind it.
  std::pair<std::string, Range> explain(size_t i, Number size) const {
    if (i >= plain.size())
      return {formatv("tile {0} has size {1}", i - plain.size(), *size),
              tiles.range(i - plain.size())};
    size_t axis = order.empty() ? i : *order[i];
    std::string source =
        formatv("dimension {0} of {1}", axis, labelWithShape(plain));
    size_t tile = llvm::find(axes.values(), axis) - axes.values().begin();
    if (tile == axes.size())
      return {formatv("{0} keeps its size {1}", source, *size),
              plain.range(axis)};
    return {formatv("{0} takes ceil({1} / {2}) = {3} tiles", source,
                    *plain[axis], *tiles[tile], *size),
            plain.range(axis)};
  }

  void proposeOrder(FixRanking &ranking) const {
    std::optional<Numbers> better = fittingOrder();
    std::optional<AttributeText> next = ctx.text().attribute(axes.role());
    if (!better)
      return;
    Repair &repair =
        ranking.propose("use outer_dims_perm = " + spellList(*better));
    if (ctx.text().attribute(order.role()))
      repair.set(order, *better).risky(llvm::is_sorted(*better));
    else if (next && !next->inDictionary)
      repair.edit({insertAt(next->nameRange.begin,
                            "outer_dims_perm = " + spellList(*better) + " ")});
  }

  /// The sizes of the plain type if all tiles are full, where the written ones
  /// give other counts.
  Numbers unpackedSizes(const Numbers &expected) const {
    Numbers sizes = plain.values();
    for (size_t i = 0; i < plain.size(); ++i) {
      size_t axis = order.empty() ? i : *order[i];
      size_t tile = llvm::find(axes.values(), axis) - axes.values().begin();
      if (conflict(expected[i], packed[i]))
        sizes[axis] =
            Checked(packed[i]) * (tile < tiles.size() ? tiles[tile] : 1);
    }
    return sizes;
  }

  bool requireSizes() const {
    std::optional<Numbers> sizes =
        pack(plain.values(), axes.values(), tiles.values(), order.values());
    if (!sizes || compatible(*sizes, packed.values()))
      return true;
    FixRanking ranking(ctx);
    Repair &resize = proposeSizes(ranking, ctx, packed, mend(packed, *sizes));
    if (packs)
      resize.rate(Likelihood::Typical);
    else
      resize.lastResort();
    if (sizes->size() != packed.size()) {
      ranking
          .report(packShape, packed.range(),
                  formatv("{0} with {1} packs to {2}, of rank {3}, but {4} has "
                          "rank {5}",
                          labelWithShape(plain),
                          spellCount(tiles.size(), "tile"), spellShape(*sizes),
                          sizes->size(), labelWithShape(packed), packed.size()))
          .note(tiles.range(), "each tile adds a dimension");
      return false;
    }
    if (!packs)
      proposeSizes(ranking, ctx, plain, unpackedSizes(*sizes))
          .rate(Likelihood::Typical);
    if (Numbers typed = mend(tiles, typedTiles());
        fits(axes.values(), typed, order.values()))
      ranking.propose("use the tiles " + spellList(typed)).set(tiles, typed);
    proposeOrder(ranking);
    for (const Numbers &guess : fittingAxes())
      ranking.propose("tile the dimensions " + spellList(guess))
          .set(axes, guess);

    // A wrong tile makes its count wrong too.
    std::optional<size_t> tile = firstConflict(tiles.values(), typedTiles());
    size_t i =
        tile ? plain.size() + *tile : *firstConflict(*sizes, packed.values());
    auto [reason, place] = explain(i, (*sizes)[i]);
    Finding finding =
        ranking.report(packShape, packed.range(i),
                       formatv("{0}, but dimension {1} of {2} has size {3}",
                               reason, i, labelWithShape(packed), *packed[i]));
    if (ctx.diagnostics().back().range.contains(place))
      place = packed.range(i);
    finding.note(place, "the packed sizes follow as " + spellShape(*sizes));
    return false;
  }

  void requireFullTiles() const {
    size_t dynamicTiles = llvm::count(tiles.values(), std::nullopt);
    if (!packs || ctx.op()->getNumOperands() > 2 + dynamicTiles)
      return;
    for (auto [i, axis] : llvm::enumerate(axes.values())) {
      Number size = plain[*axis];
      if (!size || !tiles[i] || *size % *tiles[i] == 0)
        continue;
      Finding finding = ctx.report(
          packShape, tiles.range(i),
          formatv("tiles of {0} do not divide dimension {1} of {2}, which has "
                  "size {3}, so the op needs a padding_value",
                  *tiles[i], *axis, plain.label(), *size));
      finding.note(plain.range(*axis),
                   formatv("the last tile holds only {0} of {1}",
                           *size % *tiles[i], *tiles[i]));
      Type element = elementTypeOf(plain.type());
      TypedAttr zero = Builder(ctx.mlirContext()).getZeroAttr(element);
      if (!zero || ctx.text().isGeneric())
        return;
      std::string name = freshValueName(ctx.statement(), "padding");
      finding.fix(
          "pad with 0",
          {insertAt(ctx.statement().offset(),
                    formatv("{0} = arith.constant {1}{2}", name, zero,
                            ctx.text().lineBreakAndIndent())),
           insertAt(ctx.operandRange(0).end,
                    " padding_value(" + name + " : " + spell(element) + ")")});
      return;
    }
  }

  RuleContext &ctx;
  bool packs;
  NumberList plain;
  NumberList packed;
  NumberList axes;
  NumberList order;
  NumberList tiles;
};

constexpr const Rule *rules[] = {&packShape};

} // namespace

extern const RuleFamily packRules = {
    rules, Stage::OnRejection, isOfKind<OpKind::Pack, OpKind::Unpack>,
    [](RuleContext &ctx) { PackChecker(ctx).check(); }, only(Aspects::Shapes)};

} // namespace mlird
