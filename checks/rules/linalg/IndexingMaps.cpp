// A structured op has one indexing map for each operand, of the operand's rank,
// and one iterator type for each loop.

#include "checks/dialects/outdated/UpgradeEdits.h"
#include "checks/fixes/Ranking.h"
#include "checks/ops/Destinations.h"
#include "checks/rules/Constraints.h"
#include "checks/rules/linalg/LoopRepairs.h"
#include "checks/rules/linalg/Notes.h"
#include "checks/rules/linalg/OtherOps.h"
#include "checks/rules/linalg/WrittenMaps.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule indexingMap = {
    "indexing-map", Severity::Error,
    "The indexing maps do not suit the operands or the loops",
    R"(A structured op has one map for each operand. A map takes one dimension for each
entry of `iterator_types`, and gives one index for each dimension of its operand.
Each loop is by itself the index of some dimension, which gives it its size.

```mlir
linalg.generic {indexing_maps = [affine_map<(i, j) -> (i, j)>], iterator_types = ["parallel", "parallel"]}
    outs(%row : memref<8xf32>) { ... }
```

The fixes add or remove a map or an iterator type, write the map whose loops have
the operand's sizes, broadcast an input, or name the op for the operands' ranks,
such as `linalg.batch_matmul`.)"};

class MapChecker {
public:
  MapChecker(RuleContext &ctx, LoopNest loops)
      : ctx(ctx), nest(std::move(loops)) {
    for (unsigned operand = 0; operand < nest.shapes.size(); ++operand)
      operands.push_back(
          NumberList::ofOperandShape(ctx, operand).withoutFacts());
  }

  /// Each `require...` reports a breach and then gives false.
  void check() {
    if (requireMapPerOperand() && requireIteratorPerLoop() &&
        requireOpForRanks() && requireRanks() && nest.isWellFormed() &&
        requireSizedLoops())
      requireIteratorKinds();
  }

private:
  std::optional<WrittenList> writtenMaps() const {
    return WrittenList::find(ctx, "indexing_maps");
  }

  bool requireMapPerOperand() {
    size_t count = nest.maps.size();
    if (count == operands.size())
      return true;
    std::optional<WrittenList> list = writtenMaps();
    if (!list)
      return false;
    Finding finding = ctx.report(
        indexingMap, list->inOp,
        formatv("the op has {0}, but {1}: each input and output needs its own",
                spellCount(operands.size(), "operand"),
                spellCount(count, "indexing map")));
    if (count < operands.size())
      finding.note(ctx.operandRange(count),
                   ctx.operandName(count) + " is left without a map");
    FixRanking ranking(ctx);
    if (count > 0 && list->items.size() == count)
      proposeMapCount(ranking, *list);
    ranking.amend();
    return false;
  }

  /// Repeats or removes one map, wherever the sizes then fit.
  void proposeMapCount(FixRanking &ranking, const WrittenList &list) const {
    SmallVector<SmallVector<AffineMap>> proposed;
    auto propose = [&](const LoopNest &other, const llvm::Twine &title,
                       Edit edit) {
      if (other.maps.empty() || !other.fitsTightly() ||
          llvm::is_contained(proposed, other.maps))
        return;
      proposed.push_back(other.maps);
      ranking.propose(title).edit({std::move(edit)});
    };
    size_t count = nest.maps.size();
    for (size_t item = 0; item < count && count == operands.size() + 1;
         ++item) {
      LoopNest other = nest;
      other.maps.erase(other.maps.begin() + item);
      propose(other, "remove map " + llvm::Twine(item), list.remove(item));
    }
    for (size_t operand = 0; operand <= count && count + 1 == operands.size();
         ++operand) {
      unsigned rank = nest.shapes[operand].size();
      SmallVector<AffineMap> guesses = nest.maps;
      if (rank <= nest.loopCount())
        guesses.push_back(AffineMap::getMinorIdentityMap(nest.loopCount(), rank,
                                                         ctx.mlirContext()));
      for (auto [item, map] : llvm::enumerate(guesses)) {
        LoopNest other = nest;
        other.maps.insert(other.maps.begin() + operand, map);
        std::string text =
            item < count ? list.textOf(item).str() : spellMap(ctx, map);
        propose(other, "add " + text + " for " + ctx.operandName(operand),
                list.insert(operand, text));
      }
    }
  }

  bool requireIteratorPerLoop() {
    auto iterators = ctx.op()->getAttrOfType<ArrayAttr>("iterator_types");
    size_t count = iterators ? iterators.size() : nest.loopCount();
    const AffineMap *odd = llvm::find_if(
        nest.maps, [&](AffineMap map) { return map.getNumDims() != count; });
    if (odd == nest.maps.end())
      return true;
    std::optional<WrittenList> maps = writtenMaps();
    std::optional<WrittenList> kinds = WrittenList::find(ctx, "iterator_types");
    if (!maps || !kinds)
      return false;
    size_t operand = odd - nest.maps.begin();
    std::string takes = "takes " + spellCount(odd->getNumDims(), "loop");
    std::string lists = "iterator_types lists " + spellCount(count, "loop");
    if (llvm::any_of(nest.maps, [&](AffineMap map) {
          return map.getNumDims() != odd->getNumDims();
        })) {
      Finding finding = ctx.report(indexingMap, maps->placeOf(operand),
                                   "the map of " + ctx.operandName(operand) +
                                       " " + takes + ", but " + lists);
      finding.note(kinds->inOp, lists);
      SmallVector<AffineMap> widened = nest.maps;
      if (llvm::none_of(
              llvm::seq<size_t>(std::min<size_t>(count, odd->getNumDims()),
                                odd->getNumDims()),
              [&](size_t loop) { return odd->isFunctionOfDim(loop); }))
        widened[operand] = AffineMap::get(count, odd->getNumSymbols(),
                                          odd->getResults(), ctx.mlirContext());
      finding.fix("make it take " + spellCount(count, "loop"),
                  changeMaps(ctx, nest.maps, widened));
      return false;
    }
    std::string list = spellIteratorTypes();
    ctx.report(indexingMap, kinds->inOp, lists + ", but each map " + takes)
        .note(maps->placeOf(0), "the map " + takes)
        .fix("use " + list, {{kinds->whole, list}});
    return false;
  }

  /// If the operands suit another op, the name is the one fault.
  bool requireOpForRanks() {
    if (nest.isWellFormed() || writtenMaps())
      return true;
    SmallVector<StringRef> others = findFittingOps(ctx, nest);
    if (others.empty())
      return true;
    SmallVector<std::string> wanted;
    SmallVector<std::string> given;
    for (auto [map, sizes] : llvm::zip_equal(nest.maps, nest.shapes)) {
      wanted.push_back(std::to_string(map.getNumResults()));
      given.push_back(std::to_string(sizes.size()));
    }
    Finding finding = ctx.report(
        indexingMap, ctx.opNameRange(),
        formatv("{0} takes operands of the ranks {1}, but these have the ranks "
                "{2}, as for {3}",
                ctx.text().opName(), llvm::join(wanted, ", "),
                llvm::join(given, ", "), others.front()));
    for (auto [operand, map] : llvm::zip_equal(operands, nest.maps))
      if (operand.size() != map.getNumResults())
        finding.note(operand.range(), formatv("{0} has rank {1}",
                                              operand.label(), operand.size()));
    for (StringRef name : others)
      offerRanked(ctx, {.title = "use " + name.str(),
                        .edits = {{ctx.opNameRange(), name.str()}},
                        .cost = costOf(1)});
    return false;
  }

  bool requireRanks() {
    bool agree = true;
    std::optional<WrittenList> list = writtenMaps();
    for (auto [operand, map] : llvm::enumerate(nest.maps)) {
      size_t rank = nest.shapes[operand].size();
      if (map.getNumResults() == rank)
        continue;
      std::string label = labelWithShape(operands[operand]);
      std::string indices = spellCount(map.getNumResults(), "index", "indices");
      FixRanking ranking(ctx);
      proposeMaps(ranking, ctx, nest, operand);
      proposeRank(ranking, operand);
      if (!list)
        proposeBroadcast(ranking, operand);
      Finding finding = ranking.report(
          indexingMap,
          list ? list->placeOf(operand) : operands[operand].range(),
          formatv("{0} has rank {1}, but {2}", label, rank,
                  list ? "its map gives it " + indices
                       : formatv("{0} needs rank {1} there",
                                 ctx.text().opName(), map.getNumResults())
                             .str()));
      noteUnlessHere(finding, operands[operand].range(),
                     label + " has rank " + std::to_string(rank));
      if (list)
        noteUnlessHere(finding, list->placeOf(operand),
                       "the map gives " + indices);
      noteDefinition(finding, operand);
      agree = false;
    }
    return agree;
  }

  /// Gives an output the sizes that its map and the other operands call for.
  void proposeRank(FixRanking &ranking, unsigned operand) const {
    LoopNest others = nest;
    others.shapes[operand].assign(nest.maps[operand].getNumResults(),
                                  std::nullopt);
    if (operand < nest.firstOutput || !others.isWellFormed())
      return;
    Numbers sizes;
    for (unsigned i = 0; i < others.shapes[operand].size(); ++i) {
      std::optional<unsigned> loop = others.loopAt({operand, i});
      std::optional<OperandDimension> witness =
          loop ? others.witnessOf(*loop) : std::nullopt;
      if (!witness)
        return;
      sizes.push_back(nest.sizeAt(*witness));
    }
    proposeSizes(ranking, ctx, operands[operand], sizes);
  }

  /// An element-wise op of linalg does not broadcast, as those of frameworks
  /// do.
  void proposeBroadcast(FixRanking &ranking, unsigned operand) const {
    const Numbers &given = nest.shapes[operand];
    const Numbers &wanted = nest.shapes.back();
    Type type = ctx.op()->getOperand(operand).getType();
    std::optional<Range> written = ctx.operandTypeRange(operand);
    if (!written || !isa<RankedTensorType>(type) || !allKnown(wanted) ||
        nest.maps[operand] != nest.maps.back() ||
        given.size() >= wanted.size() ||
        ArrayRef(wanted).take_back(given.size()) != ArrayRef(given))
      return;
    Type widened = withSizes(type, wanted);
    std::string stem = "broadcast" + std::to_string(operand);
    std::string name = helperName(ctx, stem);
    std::string init = helperName(ctx, stem + "_init");
    std::string statements[] = {
        formatv("{0} = tensor.empty() : {1}", init, spell(widened)),
        formatv("{0} = linalg.broadcast ins({1} : {2}) outs({3} : {4}) "
                "dimensions = {5}",
                name, ctx.operandName(operand), ctx.text().slice(*written),
                init, spell(widened),
                spellList(llvm::to_vector_of<Number>(llvm::seq<int64_t>(
                    std::ssize(wanted) - std::ssize(given)))))};
    ranking
        .propose("broadcast " + ctx.operandName(operand) + " to " +
                 spellShape(wanted) + " first")
        .edit({insertStatements(ctx.text(), statements),
               {ctx.operandRange(operand), name},
               {*written, spell(widened)}})
        .blame(*written);
  }

  bool requireSizedLoops() {
    std::optional<unsigned> loop = nest.findUnsizedLoop();
    if (!loop)
      return true;
    std::optional<WrittenList> list = writtenMaps();
    if (!list)
      return false;
    FixRanking ranking(ctx);
    for (unsigned operand = 0; operand < operands.size(); ++operand)
      proposeMaps(ranking, ctx, nest, operand);
    ranking.report(
        indexingMap, list->inOp,
        "loop " + loopName(ctx, *loop) +
            " has no size, since no map gives it as an index by itself");
    return false;
  }

  /// Only a contraction of vectors must call its loops what they are.
  void requireIteratorKinds() {
    std::optional<WrittenList> kinds = WrittenList::find(ctx, "iterator_types");
    if (!kinds || !destinationsOf(ctx.op()).empty() ||
        kinds->items.size() != nest.loopCount())
      return;
    for (unsigned loop = 0; loop < nest.loopCount(); ++loop) {
      bool reduces = nest.isReduction(loop);
      if (!kinds->textOf(loop).contains(reduces ? "parallel" : "reduction"))
        continue;
      ctx.report(indexingMap, kinds->placeOf(loop),
                 formatv("loop {0} {1} {2}, so it is {3}", loopName(ctx, loop),
                         reduces ? "does not index" : "indexes",
                         ctx.operandName(nest.firstOutput),
                         reduces ? "a reduction" : "parallel"))
          .note(ctx.operandRange(nest.firstOutput), "the accumulator")
          .fix("use " + spellIteratorTypes(),
               {{kinds->whole, spellIteratorTypes()}});
      return;
    }
  }

  /// The list that follows from the maps.
  std::string spellIteratorTypes() const {
    SmallVector<StringRef> names;
    for (unsigned loop = 0; loop < nest.loopCount(); ++loop)
      names.push_back(nest.isReduction(loop) ? R"("reduction")"
                                             : R"("parallel")");
    return "[" + llvm::join(names, ", ") + "]";
  }

  RuleContext &ctx;
  LoopNest nest;
  SmallVector<NumberList> operands;
};

/// MLIR takes the first half of a reduction's operands for its inputs, whatever
/// `ins` and `outs` say.
bool requireInitPerInput(RuleContext &ctx) {
  ArrayRef<Token> outs = ctx.text().arguments().drop_until(
      [](const Token &token) { return token.is("outs"); });
  if (ctx.model().axisEffect != AxisEffect::Drops || outs.empty())
    return true;
  unsigned operands = ctx.op()->getNumOperands();
  unsigned inputs = llvm::count_if(llvm::seq(operands), [&](unsigned operand) {
    return ctx.operandRange(operand).begin < outs.front().offset;
  });
  if (2 * inputs == operands)
    return true;
  unsigned paired = std::min(inputs, operands - inputs);
  unsigned odd = inputs > paired ? paired : inputs + paired;
  ctx.report(indexingMap, ctx.operandRange(odd),
             formatv("the op reduces each input into an init of its own, but "
                     "has {0} and {1}",
                     spellCount(inputs, "input"),
                     spellCount(operands - inputs, "init")))
      .note(outs.front().range(), "the inits are listed here");
  return false;
}

void explainMaps(RuleContext &ctx) {
  std::optional<LoopNest> nest = LoopNest::of(ctx, /*withFacts=*/false);
  if (nest && requireInitPerInput(ctx))
    MapChecker(ctx, std::move(*nest)).check();
}

constexpr const Rule *rules[] = {&indexingMap};

} // namespace

extern const RuleFamily indexingMapRules = {rules, Stage::OnRejection, isAnyOp,
                                            explainMaps, only(Aspects::Shapes)};

} // namespace mlird
