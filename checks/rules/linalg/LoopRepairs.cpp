#include "checks/rules/linalg/LoopRepairs.h"

#include "checks/fixes/PermutationSearch.h"
#include "checks/fixes/TransposeEdits.h"
#include "checks/fixes/WrittenTypes.h"
#include "checks/ir/Names.h"
#include "checks/ops/Destinations.h"
#include "checks/rules/linalg/Accumulator.h"
#include "checks/rules/linalg/OtherOps.h"
#include "checks/rules/linalg/WrittenMaps.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {

namespace {

// These searches run for each report, so they look only so far.
constexpr size_t maxPermutedRank = 5;
constexpr size_t maxTriedMaps = 512;
constexpr size_t maxOfferedMaps = 3;
constexpr size_t maxSearchedOperands = 8;

bool hasNoFault(const LoopNest &nest) {
  return nest.isWellFormed() && !nest.findUnsizedLoop() &&
         nest.faults().empty();
}

class Search {
public:
  Search(FixRanking &ranking, const OpContext &ctx, const LoopNest &nest,
         ArrayRef<NumberList> operands)
      : ranking(ranking), ctx(ctx), nest(nest), operands(operands) {}

  bool run() {
    if (operands.size() <= maxSearchedOperands) {
      swapInputs();
      useOtherLayout();
      for (unsigned operand = 0; operand < operands.size(); ++operand) {
        found |= proposeMaps(ranking, ctx, nest, operand);
        if (operand < nest.firstOutput)
          transposeInput(operand);
      }
      changeWindows();
    }
    llvm::SmallSetVector<unsigned, 4> suspects;
    for (unsigned output = nest.firstOutput; output < operands.size(); ++output)
      suspects.insert(output);
    for (const LoopFault &fault : nest.faults())
      for (OperandDimension place :
           {fault.place, fault.other.value_or(fault.place)})
        suspects.insert(place.operand);
    for (unsigned operand : suspects)
      resize(operand);
    return found;
  }

private:
  void swapInputs() {
    for (unsigned right = 1; right < nest.firstOutput; ++right)
      for (unsigned left = 0; left < right; ++left)
        swapInputs(left, right);
  }

  void swapInputs(unsigned left, unsigned right) {
    LoopNest swapped = nest;
    std::swap(swapped.shapes[left], swapped.shapes[right]);
    std::optional<Range> leftType = ctx.operandTypeRange(left);
    std::optional<Range> rightType = ctx.operandTypeRange(right);
    if (!leftType || !rightType || !swapped.fitsTightly())
      return;
    std::vector<Edit> edits;
    for (auto [one, other] :
         {std::pair(ctx.operandRange(left), ctx.operandRange(right)),
          std::pair(*leftType, *rightType)}) {
      edits.push_back({one, ctx.text().slice(other).str()});
      edits.push_back({other, ctx.text().slice(one).str()});
    }
    propose("swap " + ctx.operandName(left) + " and " + ctx.operandName(right))
        .edit(std::move(edits))
        .blame({ctx.operandRange(left).begin, ctx.operandRange(right).end})
        .rate(Likelihood::Evident);
  }

  void useOtherLayout() {
    for (StringRef name : findFittingOps(ctx, nest))
      propose("use " + name)
          .edit({{ctx.opNameRange(), name.str()}})
          .blame(ctx.opNameRange())
          .rate(Likelihood::Evident);
  }

  void transposeInput(unsigned operand) {
    const Numbers &sizes = nest.shapes[operand];
    const Use *use = llvm::find_if(ctx.piece().uses, [&](const Use &other) {
      return other.operand == &ctx.op()->getOpOperand(operand);
    });
    if (sizes.size() > maxPermutedRank || use == ctx.piece().uses.end())
      return;
    LoopNest other = nest;
    Numbers &order = other.shapes[operand];
    llvm::sort(order);
    do {
      std::optional<Numbers> axes =
          other.fitsTightly() ? stablePermutation(sizes, order) : std::nullopt;
      if (axes && allKnown(sizes) && !isa<BaseMemRefType>(use->type))
        propose("transpose " + ctx.operandName(operand) + " by " +
                spellList(*axes) + " first")
            .edit(transposeOperand(*use, use->type, *axes, "transposed"))
            .blame(operands[operand].rangeOfChange(order));
    } while (std::ranges::next_permutation(order).found);
  }

  /// Where only windows overrun: a stride may be too long, or padding missing.
  void changeWindows() {
    NumberList strides = NumberList::ofAttribute(ctx, "strides");
    Numbers shorter = strides.values();
    SmallVector<LoopFault> faults = nest.faults();
    unsigned image = faults.front().place.operand;
    Numbers padding(nest.shapes[image].size(), 0);
    for (auto [place, other] : faults) {
      std::optional<SlidingWindow> window = nest.windowAt(place);
      if (other || !window || place.operand != image)
        return;
      Number count = nest.sizeAt(*nest.witnessOf(window->output));
      padding[place.dimension] =
          Checked(nest.reachAt(place).second) + 1 - nest.sizeAt(place);
      size_t entry =
          llvm::count_if(llvm::seq(place.dimension), [&](unsigned before) {
            return !nest.loopAt({image, before});
          });
      // Only a stride that gives just this many windows may have been meant.
      Number room =
          Checked(nest.windowCount(
              place, {window->output, window->filter, 1, window->dilation})) -
          1;
      Number stride = Checked(room) / (Checked(count) - 1);
      if (entry < shorter.size() && stride >= 1 &&
          Number(Checked(room) / stride + 1) == count)
        shorter[entry] = stride;
      else
        shorter.clear();
    }
    if (!shorter.empty())
      propose("use the strides " + spellList(shorter))
          .edit(changeStrides(shorter))
          .blame(strides.range())
          .rate(Likelihood::Unusual)
          .risky();
    padImage(image, padding);
  }

  std::vector<Edit> changeStrides(ArrayRef<Number> strides) const {
    std::optional<AttributeText> written = ctx.text().attribute("strides");
    ArrayRef<Token> tokens =
        written ? ctx.text().tokensIn(written->value) : ArrayRef<Token>();
    const Token *closer =
        tokens.size() > 2 ? ctx.text().closerOf(tokens[1]) : nullptr;
    if (!closer)
      return {};
    return {{{tokens[1].range().end, closer->offset},
             llvm::all_equal(strides) ? spellNumber(strides[0])
                                      : spellList(strides)}};
  }

  /// Frameworks pad inside a convolution, and put the odd element at the end.
  void padImage(unsigned operand, ArrayRef<Number> padding) {
    auto type = dyn_cast<RankedTensorType>(operands[operand].type());
    std::optional<Range> written = ctx.operandTypeRange(operand);
    TypedAttr neutral = neutralElementOf(ctx.op(), 0);
    if (!type || !written || !neutral || !allKnown(padding) ||
        neutral.getType() != type.getElementType())
      return;
    Numbers low;
    Numbers high;
    Numbers sizes;
    SmallVector<std::string> indices;
    for (auto [size, total] : llvm::zip(*sizesOf(type), padding)) {
      low.push_back(*total / 2);
      high.push_back(*total - (*total / 2));
      sizes.push_back(Checked(size) + total);
      indices.push_back(freshValueName(ctx.statement(),
                                       "i" + std::to_string(indices.size())) +
                        ": index");
    }
    Type padded = withSizes(type, sizes);
    std::string value = freshValueName(ctx.statement(), "padding");
    std::string name = freshValueName(ctx.statement(), "padded");
    std::vector<Edit> edits = changeType(ctx.text(), *written, type, padded);
    edits.push_back({ctx.operandRange(operand), name});
    edits.push_back(insertAt(
        ctx.statement().offset(),
        formatv("{1} = arith.constant {2}{0}"
                "{3} = tensor.pad {4} low{5} high{6} {{{0}"
                "^bb0({7}):{0}"
                "  tensor.yield {1} : {8}{0}"
                "} : {9} to {10}{0}",
                ctx.text().lineBreakAndIndent(), value, neutral, name,
                ctx.operandName(operand), spellList(low), spellList(high),
                llvm::join(indices, ", "), spell(type.getElementType()),
                ctx.text().slice(*written), spell(padded))));
    propose("pad " + ctx.operandName(operand) + " to " + spellShape(sizes) +
            " first")
        .edit(std::move(edits))
        .lastResort();
  }

  /// Gives one operand the sizes that all others ask of it.
  void resize(unsigned operand) {
    LoopNest other = nest;
    Numbers &sizes = other.shapes[operand];
    bool isOutvoted = true;
    for (unsigned dimension = 0; dimension < sizes.size(); ++dimension) {
      std::optional<unsigned> loop = nest.loopAt({operand, dimension});
      std::optional<OperandDimension> witness =
          loop ? nest.witnessOf(*loop, operand) : std::nullopt;
      if (!witness || !conflict(sizes[dimension], nest.sizeAt(*witness)))
        continue;
      sizes[dimension] = nest.sizeAt(*witness);
      isOutvoted &= nest.placesOf(*loop).size() > 2;
    }
    bool grows = false;
    for (const LoopFault &fault : other.faults()) {
      if (fault.other)
        return;
      std::optional<SlidingWindow> window = other.windowAt(fault.place);
      if (fault.place.operand == operand) {
        sizes[fault.place.dimension] =
            Checked(other.reachAt(fault.place).second) + 1;
        grows = true;
      } else if (window && other.windowCount(fault.place, *window) > 0) {
        for (OperandDimension place : other.placesOf(window->output))
          if (place.operand == operand)
            sizes[place.dimension] = other.windowCount(fault.place, *window);
      }
    }
    if (!hasNoFault(other))
      return;
    found = true;
    Repair &repair = proposeSizes(ranking, ctx, operands[operand], sizes);
    if (operand >= nest.firstOutput) {
      repair.rate(Likelihood::Typical);
      destinationExplains |= isa<OpResult>(ctx.op()->getOperand(operand));
    } else if (grows || (destinationExplains && !isOutvoted)) {
      repair.lastResort();
    } else {
      repair.risky(!isOutvoted);
    }
  }

  Repair &propose(const llvm::Twine &title) {
    found = true;
    return ranking.propose(title);
  }

  FixRanking &ranking;
  const OpContext &ctx;
  const LoopNest &nest;
  ArrayRef<NumberList> operands;
  bool found = false;
  /// A destination that was made for the op can be resized to fit. That is the
  /// likelier fault, since its sizes were worked out from those of the inputs.
  bool destinationExplains = false;
};

/// The maps for `operand` that index each dimension by a loop of its size, or
/// by 0 if it broadcasts.
SmallVector<AffineMap> candidateMaps(const LoopNest &nest, unsigned operand) {
  AffineMap old = nest.maps[operand];
  LoopNest others = nest;
  others.shapes[operand].clear();
  SmallVector<SmallVector<AffineExpr>> partial(1);
  for (Number size : nest.shapes[operand]) {
    SmallVector<AffineExpr> choices;
    for (unsigned loop = 0; loop < nest.loopCount(); ++loop)
      if (auto witness = others.witnessOf(loop);
          !witness || !conflict(nest.sizeAt(*witness), size))
        choices.push_back(getAffineDimExpr(loop, old.getContext()));
    if (size == 1)
      choices.push_back(getAffineConstantExpr(0, old.getContext()));
    SmallVector<SmallVector<AffineExpr>> longer;
    for (const SmallVector<AffineExpr> &start : partial)
      for (AffineExpr choice : choices)
        if (longer.size() < maxTriedMaps &&
            (!isa<AffineDimExpr>(choice) || !llvm::is_contained(start, choice)))
          longer.emplace_back(start).push_back(choice);
    partial = std::move(longer);
  }
  return llvm::map_to_vector(partial, [&](ArrayRef<AffineExpr> indices) {
    return AffineMap::get(nest.loopCount(), 0, indices, old.getContext());
  });
}

bool keepsLoopOrder(AffineMap map) {
  SmallVector<unsigned> loops;
  for (AffineExpr index : map.getResults())
    if (auto loop = dyn_cast<AffineDimExpr>(index))
      loops.push_back(loop.getPosition());
  return llvm::is_sorted(loops);
}

} // namespace

bool proposeMaps(FixRanking &ranking, const OpContext &ctx,
                 const LoopNest &nest, unsigned operand) {
  AffineMap old = nest.maps[operand];
  LoopNest other = nest;
  other.maps[operand] = old.getSubMap({});
  other.shapes[operand].clear();
  if (!other.isWellFormed() || !ctx.op()->getInherentAttr("indexing_maps") ||
      llvm::any_of(old.getResults(), llvm::IsaPred<AffineBinaryOpExpr>))
    return false;
  other.shapes[operand] = nest.shapes[operand];

  // The fewer indices are new to the map, and then the fewer move, the better.
  auto distance = [&](AffineMap map) {
    std::pair<size_t, size_t> changes;
    for (auto [i, index] : llvm::enumerate(map.getResults())) {
      changes.first += llvm::is_contained(old.getResults(), index) ? 0 : 1;
      changes.second +=
          i < old.getNumResults() && old.getResult(i) == index ? 0 : 1;
    }
    if (map.getNumResults() != old.getNumResults())
      changes.second = keepsLoopOrder(map) ? 0 : 1;
    return changes;
  };
  SmallVector<AffineMap> maps = candidateMaps(nest, operand);
  llvm::erase_if(maps, [&](AffineMap map) {
    other.maps[operand] = map;
    return !hasNoFault(other);
  });
  llvm::stable_sort(maps, [&](AffineMap left, AffineMap right) {
    return distance(left) < distance(right);
  });
  std::optional<WrittenList> list = WrittenList::find(ctx, "indexing_maps");
  for (AffineMap map : ArrayRef(maps).take_front(maxOfferedMaps)) {
    if (distance(map) != distance(maps.front()))
      break;
    other.maps[operand] = map;
    auto indices = llvm::map_range(map.getResults(), [&](AffineExpr index) {
      return spellIndex(ctx, index);
    });
    Likelihood likelihood = keepsLoopOrder(map) || !list ? Likelihood::Typical
                                                         : Likelihood::Ordinary;
    Repair &repair = ranking
                         .propose("index " + ctx.operandName(operand) +
                                  " by (" + llvm::join(indices, ", ") + ")")
                         .edit(changeMaps(ctx, nest.maps, other.maps))
                         .blame(list ? list->placeOf(operand)
                                     : ctx.operandTypeRange(operand).value_or(
                                           ctx.operandRange(operand)))
                         .rate(likelihood);
    // Most outputs are written in the order of the loops.
    if (operand >= nest.firstOutput && !keepsLoopOrder(map))
      repair.lastResort();
  }
  return !maps.empty();
}

bool proposeLoopRepairs(FixRanking &ranking, const OpContext &ctx,
                        const LoopNest &nest, ArrayRef<NumberList> operands) {
  return Search(ranking, ctx, nest, operands).run();
}

Repair &proposeSizes(FixRanking &ranking, const OpContext &ctx,
                     const NumberList &operand, ArrayRef<Number> sizes) {
  Operation *op = ctx.op();
  Repair &repair = ranking.propose(describeResizing(operand, sizes));
  const OpOperand *slot = &op->getOpOperand(operand.position());
  Type type = withSizes(operand.type(), sizes);
  for (OpResult result : op->getResults()) {
    if (result.getType() != operand.type())
      continue;
    if (destinationOf(result) == slot)
      return repair.setResultType(result.getResultNumber(), type)
          .blame(operand.rangeOfChange(sizes));
    // An accumulator of vectors shares its written type with the result.
    if (!destinationOf(result) &&
        operand.position() + 1 == op->getNumOperands())
      return repair.set(operand, sizes).setResultType(0, type);
  }
  return repair.set(operand, sizes);
}

} // namespace mlird
