// A transpose names each axis once, and result[i] = source[permutation[i]].

#include "checks/fixes/PermutationSearch.h"
#include "checks/fixes/Repair.h"
#include "checks/ops/Views.h"
#include "checks/rules/Constraints.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule permutationRule{
    "transpose-permutation", Severity::Error,
    "A permutation does not name each axis once",
    R"(The permutation is a list as long as the operand's rank, and holds each axis from
0 to rank - 1 once. PyTorch, ONNX and TensorFlow count a negative axis from the end.
An op that swaps two axes names two that its operand has.

```mlir
%y = tosa.transpose %x {perms = array<i32: 0, 3, 1, 1>} : (tensor<1x7x9x3xf32>) -> tensor<1x3x7x9xf32>
```

The fix writes the nearest permutation that gives the declared result.)"};

constexpr Rule resultRule{
    "transpose-result", Severity::Error,
    "A transpose's result is not the permuted operand",
    R"(Dimension `i` of the result is dimension `permutation[i]` of the operand. A
scalable dimension stays scalable, and a memref's strides move with its sizes.

```mlir
%y = stablehlo.transpose %x, dims = [1, 2, 0] : (tensor<2x5x7xf32>) -> tensor<7x2x5xf32>
```

One fix carries the right type through the uses and the signature. Another
writes the permutation that gives the declared type, if there is one: the inverse
of the written one where that fits, or else one that keeps axes of equal size in
their order.)"};

/// Shapes of higher rank are not searched for the axes of a swap.
constexpr int64_t maxSearchedRank = 16;

/// The only result type that linalg, vector and memref accept. Null for other
/// dialects.
Type transposedType(const TransposeView &view, ArrayRef<Number> axes) {
  Type source = view.source.type();
  // The element type is for another rule to judge.
  if (source.getTypeID() == view.result.type().getTypeID())
    source = withElementType(source, elementTypeOf(view.result.type()));
  if (isa<VectorType>(source))
    return permute(source, axes);
  if (view.result.origin() == NumberList::Origin::OperandType) {
    std::optional<Numbers> written = sizesOf(source);
    return written ? withSizes(view.result.type(), permute(*written, axes))
                   : Type();
  }
  auto memref = dyn_cast<MemRefType>(source);
  SmallVector<int64_t> strides;
  int64_t offset = 0;
  if (!memref || failed(memref.getStridesAndOffset(strides, offset)))
    return {};
  auto moved = llvm::map_to_vector(
      axes, [&](Number axis) { return strides[axis.value_or(0)]; });
  return MemRefType::Builder(cast<MemRefType>(permute(source, axes)))
      .setLayout(StridedLayoutAttr::get(source.getContext(), offset, moved));
}

bool isSameType(Type left, Type right) {
  if (isa<MemRefType>(left) && isa<MemRefType>(right))
    return cast<MemRefType>(left).canonicalizeStridedLayout() ==
           cast<MemRefType>(right).canonicalizeStridedLayout();
  return left == right;
}

void conformResult(Repair &repair, const TransposeView &view,
                   ArrayRef<Number> axes) {
  if (!view.source.known())
    return;
  Type exact = transposedType(view, axes);
  // A memref's layout must change with its rank, so a new rank needs the exact
  // type below.
  if (!exact || view.result.size() == axes.size())
    repair.conform(view.result, permute(view.source.values(), axes));
  // So do strides, scalable dimensions and a `?` that must match.
  if (exact && !isSameType(exact, view.result.type()))
    repair.setType(view.result, exact);
}

/// Shortens a valid permutation that is too long, by dropping the leading axes
/// that stay in place. It was probably written for an operand with a batch.
Numbers withoutBatch(ArrayRef<Number> written, size_t rank) {
  Numbers axes(written);
  while (axes.size() > rank && axes.front() == 0 && isPermutation(axes)) {
    axes.erase(axes.begin());
    for (Number &axis : axes)
      --*axis;
  }
  return axes;
}

/// Proposes the source shape that a valid permutation would turn into the
/// result.
void proposeSource(FixRanking &ranking, const TransposeView &view) {
  const Numbers &axes = view.permutation.values();
  if (!view.source.known() || !view.result.known() ||
      !view.permutation.known() || axes.size() != view.result.size() ||
      !isPermutation(axes))
    return;
  Numbers sizes(axes.size());
  for (auto [axis, size] : llvm::zip(axes, view.result.values()))
    sizes[*axis] = size;
  ranking.propose(describeResizing(view.source, sizes))
      .setSource(view.source, sizes);
}

void proposeAxes(FixRanking &ranking, const TransposeView &view,
                 const Numbers &axes, const std::optional<Numbers> &result,
                 StringRef whose, Likelihood likelihood) {
  if (axes == view.permutation.values())
    return;
  std::string title = "use " + spellList(axes);
  if (result)
    title += (", which gives the " + whose + " " + spellShape(*result)).str();
  else if (view.source.known())
    title += ", which gives " + spellShape(permute(view.source.values(), axes));
  Repair &repair =
      ranking.propose(title).set(view.permutation, axes).rate(likelihood);
  const Numbers &written = view.permutation.values();
  if (const Number *odd = llvm::find(written, std::nullopt);
      odd != written.end())
    repair.blame(view.permutation.range(odd - written.begin()));
  conformResult(repair, view, axes);
  // If the written permutation is valid, it is implausible that the identity
  // was meant, or one that fits only because a `?` fits anything.
  if (view.permutation.size() == axes.size() &&
      isPermutation(view.permutation.values()) &&
      (llvm::is_sorted(axes) ||
       (view.source.known() && permute(view.source.values(), axes) != result)))
    repair.lastResort();
}

/// Proposes the permutations that give `result`, or any result.
void proposePermutation(FixRanking &ranking, const TransposeView &view,
                        size_t rank, const std::optional<Numbers> &result,
                        StringRef whose) {
  Numbers source = view.source.known() ? view.source.values() : Numbers(rank);
  Numbers written = withoutBatch(view.permutation.values(), rank);
  std::optional<Numbers> nearest =
      nearestPermutation(written, source, result.value_or(Numbers(rank)));
  if (!nearest)
    return;
  if (!result)
    return proposeAxes(ranking, view, *nearest, result, whose,
                       Likelihood::Unusual);

  // The guesses, likeliest first. A valid permutation that gives the wrong
  // sizes is no typo, so the nearest one to it need not be the likeliest.
  SmallVector<Numbers, 3> guesses;
  std::optional<Numbers> stable = stablePermutation(source, *result);
  size_t typical = 1;
  if (view.permutation.size() == rank && isPermutation(written)) {
    Numbers inverse = invertPermutation(written);
    if (inverse != written && compatible(permute(source, inverse), *result))
      guesses.push_back(inverse);
    bool hasStable = stable && !llvm::is_sorted(*stable);
    // An inverse that swaps axes of equal size is no likelier than the
    // permutation that keeps them in order.
    if (hasStable && !guesses.empty() &&
        !orderElementsAlike(source, *stable, inverse)) {
      guesses.insert(guesses.begin(), *stable);
      typical = 2;
    } else if (hasStable && !orderElementsAlike(source, *stable, *nearest)) {
      guesses.push_back(*stable);
    }
  }
  guesses.push_back(*nearest);
  if (stable && !llvm::is_sorted(*stable))
    guesses.push_back(*stable);
  for (auto [index, axes] : llvm::enumerate(guesses))
    if (index == 0 || !orderElementsAlike(source, axes, guesses.front()))
      proposeAxes(ranking, view, axes, result, whose,
                  index < typical ? Likelihood::Typical : Likelihood::Unusual);
}

/// For an op that swaps two axes: proposes each pair that gives the result.
void proposeSwaps(FixRanking &ranking, const TransposeView &view) {
  int64_t rank = std::ssize(view.source);
  if (!view.first.exists() || !view.result.known() || rank > maxSearchedRank)
    return;
  for (int64_t low = 0; low < rank; ++low)
    for (int64_t high = low + 1; high < rank; ++high) {
      Numbers sizes = permute(view.source.values(), swapping(rank, low, high));
      if (!compatible(sizes, view.result.values()))
        continue;
      bool isReversed = view.first[0] == high || view.last[0] == low;
      Repair &repair =
          ranking.propose(formatv("swap dimensions {0} and {1}", low, high))
              .set(view.first, 0, isReversed ? high : low)
              .set(view.last, 0, isReversed ? low : high);
      if (sizes != view.result.values())
        repair.lastResort();
    }
}

bool checkSwappedAxes(RuleContext &ctx, const TransposeView &view) {
  const NumberList &ranked = view.source.known() ? view.source : view.result;
  int64_t rank = std::ssize(ranked);
  if (ctx.model().has(OpTraits::NeedsRankTwo) &&
      !Constraints(ctx, permutationRule).hasRankAtLeast(ranked, 2))
    return false;
  int64_t count = std::max<int64_t>(rank, 1);
  for (const NumberList *axis : {&view.first, &view.last}) {
    if (!(*axis)[0] || isIndex((*axis)[0], count))
      continue;
    Finding finding = axis->report(
        ctx, permutationRule, 0,
        formatv("axis {0} is out of range: with rank {1} it must be in {2}",
                *(*axis)[0], rank, axis->spellAxisRange(count)));
    FixRanking ranking(ctx);
    if (finding.wantsFixes())
      proposeSwaps(ranking, view);
    ranking.offer(finding.doubtResults());
    return false;
  }
  return true;
}

std::string describeOrder(const TransposeView &view) {
  if (view.first.exists())
    return formatv(" in dimensions {0} and {1}", spellNumber(view.first[0]),
                   spellNumber(view.last[0]));
  if (view.permutation.origin() == NumberList::Origin::Implied)
    return " with no permutation reverses it, which";
  return " by " + spellList(view.permutation.written());
}

void rejectPermutation(RuleContext &ctx, const TransposeView &view, size_t rank,
                       Range place, const llvm::Twine &message) {
  FixRanking ranking(ctx);
  if (ranking.wantsProposals()) {
    if (view.result.known())
      proposePermutation(ranking, view, rank, view.result.values(), "declared");
    if (view.result.origin() == NumberList::Origin::ResultType)
      if (std::optional<Numbers> used = sizesOf(typeWantedByUses(ctx)))
        proposePermutation(ranking, view, rank, used, "expected");
    proposePermutation(ranking, view, rank, std::nullopt, {});
    proposeSource(ranking, view);
  }
  ranking.report(permutationRule, place, message).doubtResults();
}

std::string describeMissing(ArrayRef<Number> axes) {
  for (int64_t axis = 0; axis < std::ssize(axes) && allKnown(axes); ++axis)
    if (!llvm::is_contained(axes, axis))
      return ", and axis " + std::to_string(axis) + " is missing";
  return "";
}

bool checkPermutation(RuleContext &ctx, const TransposeView &view) {
  const NumberList &list = view.permutation;
  if (std::optional<int64_t> rank = list.unfitRank()) {
    list.report(ctx, permutationRule, std::nullopt,
                "the permutation " + list.label() +
                    " must have rank 1, but has rank " + llvm::Twine(*rank));
    return false;
  }
  const NumberList &ranked = view.source.known() ? view.source : view.result;
  if (conflict(list.length(), ranked.length())) {
    rejectPermutation(ctx, view, ranked.size(), list.range(),
                      "the permutation has " +
                          spellCount(*list.length(), "entry", "entries") +
                          ", but " + ranked.label() + " has rank " +
                          llvm::Twine(ranked.size()));
    return false;
  }

  ArrayRef<Number> axes = list.values();
  for (auto [i, axis] : llvm::enumerate(axes)) {
    if (!axis && list.origin() == NumberList::Origin::Attribute) {
      rejectPermutation(ctx, view, axes.size(), list.range(i),
                        "entry " + llvm::Twine(i) +
                            " of the permutation is not an axis");
      return false;
    }
    if (!axis)
      continue;
    std::string fault;
    if (*axis < 0 || *axis >= std::ssize(axes))
      fault = " is out of range: with rank " + std::to_string(axes.size()) +
              " it must be in " + list.spellAxisRange(std::ssize(axes));
    else if (llvm::is_contained(axes.take_front(i), axis))
      fault = " appears " +
              (llvm::count(axes, axis) == 2
                   ? "twice"
                   : spellCount(llvm::count(axes, axis), "time")) +
              " in the permutation" +
              (list.written() == axes ? "" : " " + spellList(list.written())) +
              describeMissing(axes);
    else
      continue;
    rejectPermutation(ctx, view, axes.size(), list.range(i),
                      "axis " + spellNumber(axis) + fault);
    return false;
  }
  return true;
}

/// The map of a memref.transpose declares as many dimensions as it permutes.
bool checkMapInputs(RuleContext &ctx, const TransposeView &view) {
  auto map = ctx.op()->getAttrOfType<AffineMapAttr>("permutation");
  if (!map || map.getValue().getNumDims() == view.permutation.size())
    return true;
  std::optional<ListText> written = view.permutation.text();
  std::optional<Range> declared =
      written ? written->declarations : std::nullopt;
  size_t rank = view.permutation.size();
  Finding finding = ctx.report(
      permutationRule, declared.value_or(view.permutation.range()),
      "the map takes " + spellCount(map.getValue().getNumDims(), "dimension") +
          ", but permutes " + llvm::Twine(rank));
  if (declared && written->names.size() > rank) {
    std::string names =
        "(" + llvm::join(ArrayRef(written->names).take_front(rank), ", ") + ")";
    finding.fix("take " + names, {{*declared, names}});
  }
  return false;
}

/// Checks only the result's rank, for a permutation that is not fully known.
void checkResultRank(RuleContext &ctx, const TransposeView &view) {
  if (!conflict(view.source.length(), view.result.length()))
    return;
  Finding finding = view.result.report(
      ctx, resultRule, std::nullopt,
      view.source.label() + " has rank " + llvm::Twine(view.source.size()) +
          ", but " + view.result.label() + " has rank " +
          llvm::Twine(view.result.size()));
  FixRanking ranking(ctx);
  if (finding.wantsFixes()) {
    Numbers unknown(view.source.size());
    Numbers sizes =
        view.permutation.size() == unknown.size()
            ? permute(view.source.values(), view.permutation.values())
            : unknown;
    ranking.propose(describeResizing(view.result, sizes))
        .set(view.result, sizes);
  }
  ranking.offer(finding.doubtResults());
}

void checkResult(RuleContext &ctx, const TransposeView &view) {
  const Numbers &axes = view.permutation.values();
  Numbers sizes = permute(view.source.values(), axes);
  Type exact = transposedType(view, axes);
  bool sizesFit = compatible(sizes, view.result.values());
  if (sizesFit && (!exact || isSameType(exact, view.result.type())))
    return;

  std::string gives = sizesFit ? spell(exact) : spellShape(sizes);
  std::string declared =
      sizesFit ? spell(view.result.type()) : spellShape(view.result.values());
  FixRanking ranking(ctx);
  if (ranking.wantsProposals()) {
    conformResult(ranking.propose("make " + view.result.label() + " " + gives),
                  view, axes);
    proposePermutation(ranking, view, axes.size(), view.result.values(),
                       "declared");
    proposeSwaps(ranking, view);
    if (sizesFit || hasUnconfirmedType(ctx, 0))
      proposeSource(ranking, view);
  }
  Finding finding =
      ranking.report(resultRule, view.result.rangeOfChange(sizes),
                     "transposing " +
                         (sizesFit ? spell(view.source.type())
                                   : spellShape(view.source.values())) +
                         describeOrder(view) + " gives " + gives + ", but " +
                         view.result.label() + " is " + declared);
  view.source.explain(finding.doubtResults());
}

void checkTranspose(RuleContext &ctx) {
  std::optional<TransposeView> view = viewTranspose(ctx);
  if (view && ctx.model().leavesSizesToRunTime()) {
    view->source = std::move(view->source).withoutFacts();
    view->result = std::move(view->result).withoutFacts();
  }
  if (!view ||
      !(view->first.exists() ? checkSwappedAxes(ctx, *view)
                             : checkPermutation(ctx, *view)) ||
      !checkMapInputs(ctx, *view) || !view->source.known() ||
      !view->result.known())
    return;
  if (view->permutation.complete())
    checkResult(ctx, *view);
  else
    checkResultRank(ctx, *view);
}

constexpr std::array rules{&permutationRule, &resultRule};

} // namespace

extern const RuleFamily transposeRules = {
    rules, Stage::BeforeVerifier, isOfKind<OpKind::Transpose>, checkTranspose,
    only(Aspects::Shapes)};

} // namespace mlird
