// The operands of a structured op agree on its loops. The rule reads only the
// indexing maps, so it serves every op that has them.

#include "checks/ops/Destinations.h"
#include "checks/ops/Provenance.h"
#include "checks/rules/layout/LayoutRules.h"
#include "checks/rules/linalg/LoopRepairs.h"
#include "checks/rules/linalg/Stages.h"
#include "checks/rules/linalg/WrittenMaps.h"

#include "mlir/IR/Operation.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule loopSize = {
    "loop-size", Severity::Error,
    "The operands of a structured op disagree on the size of a loop",
    R"(A linalg op or a `vector.contract` is a nest of loops, and its indexing maps say
which loop runs over which dimension. All dimensions of one loop have one size. An
index such as `row * stride + offset` stays within its dimension, since linalg's
convolutions and pools do not pad.

```mlir
%c = linalg.matmul ins(%a, %b : tensor<4x8xf32>, tensor<9x6xf32>)
                   outs(%zero : tensor<4x6xf32>) -> tensor<4x6xf32>
```

The fixes swap two inputs, correct a map or a stride, transpose or pad an input,
name the op for the other layout, or resize an operand. A destination is resized
back to the `tensor.empty` that made it, which is copied if other ops use it.)"};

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

The fixes add or remove a map or an iterator type, or write the map whose loops
have the operand's sizes.)"};

/// More would bury the first, and each costs a search for fixes.
constexpr size_t maxReportedFaults = 4;

class LoopChecker {
public:
  LoopChecker(RuleContext &ctx, LoopNest loops, bool atRunTime)
      : ctx(ctx), nest(std::move(loops)), atRunTime(atRunTime) {
    for (unsigned operand = 0; operand < nest.shapes.size(); ++operand) {
      NumberList sizes = NumberList::ofOperandShape(ctx, operand);
      operands.push_back(atRunTime ? sizes : std::move(sizes).withoutFacts());
    }
  }

  /// Each `require...` reports a breach and then gives false.
  bool requireMaps() {
    return requireMapPerOperand() && requireIteratorPerLoop() &&
           requireRanks() && nest.isWellFormed() && requireSizedLoops();
  }

  void checkSizes() {
    for (size_t count = 0; count < maxReportedFaults; ++count) {
      SmallVector<LoopFault> faults = nest.faults();
      if (faults.empty() || !report(faults.front()))
        return;
    }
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
    SmallVector<StringRef> names;
    for (unsigned loop = 0; loop < nest.loopCount(); ++loop)
      names.push_back(nest.isReduction(loop) ? R"("reduction")"
                                             : R"("parallel")");
    std::string list = "[" + llvm::join(names, ", ") + "]";
    ctx.report(indexingMap, kinds->inOp, lists + ", but each map " + takes)
        .note(maps->placeOf(0), "the map " + takes)
        .fix("use " + list, {{kinds->whole, list}});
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
      Finding finding = ranking.report(
          indexingMap,
          list ? list->placeOf(operand) : operands[operand].range(),
          formatv("{0} has rank {1}, but {2} gives it {3}", label, rank,
                  list ? "its map" : ctx.text().opName(), indices));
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

  /// `dimension 1 of %x (4x8)`
  std::string describe(OperandDimension place) const {
    return formatv("dimension {0} of {1}", place.dimension,
                   labelWithShape(operands[place.operand]));
  }

  std::string describeLoop(unsigned loop) const {
    return (nest.isReduction(loop) ? "the reduction loop " : "loop ") +
           loopName(ctx, loop);
  }

  std::string describeOverrun(OperandDimension place) const {
    int64_t size = *nest.sizeAt(place);
    std::optional<SlidingWindow> window = nest.windowAt(place);
    if (!window) {
      auto [first, last] = nest.reachAt(place);
      return formatv("the index {0} reaches {1}, which is outside {2}",
                     spellIndex(ctx, nest.indexAt(place)),
                     first && !isIndex(first, size) ? *first : *last,
                     describe(place));
    }
    int64_t width = *nest.sizeAt(*nest.witnessOf(window->filter));
    std::string what = formatv("a window of {0}", width);
    std::string span = std::to_string(width);
    if (window->dilation != 1) {
      what += formatv(" with dilation {0}", window->dilation);
      span = formatv("({0} * ({1} - 1) + 1)", window->dilation, width);
    }
    Number count = nest.windowCount(place, *window);
    if (count < 1)
      return formatv("{0} does not fit into {1}, which has size {2}", what,
                     describe(place), size);
    OperandDimension output = *nest.witnessOf(window->output);
    return formatv("{0} {1} stride {2} fits ({3} - {4}) / {2} + 1 = {5} times "
                   "into {6}, but {7} has size {8}",
                   what, window->dilation == 1 ? "with" : "and", window->stride,
                   size, span, *count, describe(place), describe(output),
                   *nest.sizeAt(output));
  }

  std::string describe(const LoopFault &fault) const {
    if (!fault.other)
      return describeOverrun(fault.place);
    return formatv("{0} has size {1} in {2}, but size {3} in {4}",
                   describeLoop(*nest.loopAt(fault.place)),
                   *nest.sizeAt(*fault.other), describe(*fault.other),
                   *nest.sizeAt(fault.place), describe(fault.place));
  }

  Range rangeOf(OperandDimension place) const {
    return operands[place.operand].range(place.dimension);
  }

  void noteUnlessHere(Finding &finding, Range range,
                      const llvm::Twine &message) const {
    if (!ctx.diagnostics().back().range.contains(range))
      finding.note(range, message);
  }

  void noteDefinition(Finding &finding, unsigned operand) const {
    if (const Definition *definition =
            ctx.definitionOf(ctx.op()->getOperand(operand)))
      finding.note(mlird::rangeOf(*definition),
                   definition->name + " is defined here");
  }

  /// Points out each dimension that gives a loop of the fault its size.
  void noteSizes(Finding &finding, const LoopFault &fault) const {
    if (!fault.other)
      noteUnlessHere(finding, rangeOf(fault.place),
                     formatv("{0} is indexed by {1}", describe(fault.place),
                             spellIndex(ctx, nest.indexAt(fault.place))));
    for (unsigned loop = 0; loop < nest.loopCount(); ++loop)
      for (OperandDimension place : nest.placesOf(loop))
        if (nest.indexAt(fault.place).isFunctionOfDim(loop) &&
            nest.sizeAt(place))
          noteUnlessHere(finding, rangeOf(place),
                         formatv("{0} gives {1} the size {2}",
                                 ctx.operandName(place.operand),
                                 describeLoop(loop), *nest.sizeAt(place)));
    if (atRunTime)
      noteProvenance(ctx, finding);
    else
      noteDefinition(finding, fault.place.operand);
  }

  /// Returns whether further faults are independent of this one. If so, it is
  /// taken out of the nest.
  bool report(const LoopFault &fault) {
    if (ctx.detail() == Detail::Verdict) {
      ctx.report(undefinedAtRunTime, {}, "");
      return false;
    }
    FixRanking ranking(ctx);
    bool isLast =
        atRunTime ||
        (!isMended && proposeLoopRepairs(ranking, ctx, nest, operands));
    Numbers mended =
        withEntry(operands[fault.place.operand], fault.place.dimension,
                  fault.other ? nest.sizeAt(*fault.other) : std::nullopt);
    if (!isLast && fault.other)
      proposeSizes(ranking, ctx, operands[fault.place.operand], mended)
          .risky(fault.place.operand < nest.firstOutput);
    Finding finding = ranking.report(
        atRunTime ? undefinedAtRunTime : loopSize, rangeOf(fault.place),
        describe(fault) + (atRunTime ? "; this is undefined at run time" : ""));
    noteSizes(finding, fault);
    nest.shapes[fault.place.operand][fault.place.dimension].reset();
    isMended = true;
    return !isLast;
  }

  RuleContext &ctx;
  LoopNest nest;
  SmallVector<NumberList> operands;
  bool atRunTime;
  /// A fault has been taken out of `nest`, which so differs from the op.
  bool isMended = false;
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

void explainLoops(RuleContext &ctx) {
  std::optional<LoopNest> nest = LoopNest::of(ctx, /*withFacts=*/false);
  if (!nest || !requireInitPerInput(ctx))
    return;
  LoopChecker checker(ctx, std::move(*nest), /*atRunTime=*/false);
  if (checker.requireMaps())
    checker.checkSizes();
}

/// MLIR compares no sizes once one loop has a `?`.
void checkDynamicLoops(RuleContext &ctx) {
  if (llvm::none_of(ctx.op()->getOperandTypes(), hasUnknownSizes))
    return;
  std::optional<LoopNest> nest = LoopNest::of(ctx, /*withFacts=*/true);
  if (nest && nest->isWellFormed())
    LoopChecker(ctx, std::move(*nest), /*atRunTime=*/true).checkSizes();
}

constexpr const Rule *rules[] = {&loopSize, &indexingMap};
constexpr const Rule *warnings[] = {&undefinedAtRunTime};

} // namespace

extern const RuleFamily loopRules = {rules, Stage::OnRejection, isAnyOp,
                                     explainLoops};
extern const RuleFamily dynamicLoops = {warnings, Stage::AfterRegions,
                                        isStructured, checkDynamicLoops};
extern const RuleFamily dynamicLoopsOfNamedOps = {
    warnings, Stage::AfterVerifier, isStructured,
    ifBodyIsImplied<checkDynamicLoops>};

} // namespace mlird
