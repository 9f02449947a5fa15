// A slice lies within its source, and its types follow from its bounds.

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/flow/LayoutShapes.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule sliceBounds = {
    "slice-bounds", Severity::Error, "A slice does not lie within its source",
    R"(A slice has one start, and one size or limit, for each dimension of its
source, and every element that it takes must exist. StableHLO's strides are at
least 1. TOSA's sizes are at least 1, or -1 for all that is left. Bounds that are
computed from constants are checked like written ones.

```mlir
%head = stablehlo.slice %x [0:12] : (tensor<10xf32>) -> tensor<10xf32>
```

The fixes shorten the slice, or move it so that it fits. The start of a
`dynamic_slice` or `dynamic_update_slice` is clamped, and so is never wrong.)"};

constexpr Rule sliceShape = {
    "slice-shape", Severity::Error,
    "The types of a slice disagree with its bounds",
    R"(The result of a slice, or the value that is inserted, has the sizes that the
bounds give. An insertion gives back the shape of its destination. In StableHLO,
the operands that give the bounds have one element type.

```mlir
%even = stablehlo.slice %x [0:10:2] : (tensor<10xf32>) -> tensor<4xf32>
```

The fixes change the type through its uses, or the bounds. A slice that
touches an end of its source, or is one of its equal parts, comes before others.)"};

/// The limit that gives a dimension `size` elements, within the source.
Number limitFor(const SliceView &view, size_t dimension, Number size) {
  Number limit =
      Checked(size) * view.strideOf(dimension) + entryOf(view.start, dimension);
  Number extent = entryOf(view.source, dimension);
  return extent ? std::min(limit, extent) : limit;
}

/// A slice is likely to take the start, the end, the middle, or one of several
/// equal parts.
Likelihood rateWindow(const SliceView &view, size_t dimension, Number start,
                      Number limit) {
  Number length = Checked(limit) - start;
  return !length || *length < 1 || *start % *length == 0 ||
                 limit == entryOf(view.source, dimension) ||
                 Number(Checked(start) + limit) ==
                     entryOf(view.source, dimension)
             ? Likelihood::Ordinary
             : Likelihood::Unusual;
}

/// The checks of one dimension of a slice.
class Dimension {
public:
  Dimension(const Constraints &must, const SliceView &view, size_t index)
      : must(must), view(view), index(index),
        extent(entryOf(view.source, index)),
        start(view.clampsStart ? std::nullopt : entryOf(view.start, index)),
        stride(view.strideOf(index)) {
    if (extent)
      return;
    Numbers bounds = stablehlo::boundsOf(view.source.type());
    if (index < bounds.size())
      extent = bounds[index];
  }

  bool verify() const {
    if (start && *start < 0)
      return rejectNegative(view.start, "starts");
    return view.limit.exists() ? verifyLimit() : verifySize();
  }

private:
  /// `dimension 0 of %x, which has size 10`
  std::string place() const {
    return formatv("dimension {0} of {1}, which has {2} {3}", index,
                   view.source.label(),
                   entryOf(view.source, index) ? "size" : "the bound",
                   spellNumber(extent));
  }

  /// The size that the window's type states.
  Number declared() const {
    size_t position = index;
    if (view.kept)
      position = llvm::find(*view.kept, index) - view.kept->begin();
    return entryOf(view.window, position);
  }

  /// Sets an entry of `list`, which leaves the window `size` long.
  void propose(FixRanking &ranking, StringRef what, const NumberList &list,
               Number value, Number size,
               Likelihood likelihood = Likelihood::Ordinary) const {
    std::optional<Numbers> sizes = constantsOf(windowShapeOf(view));
    if (!value || *value < 0 || !sizes || index >= list.size())
      return;
    (*sizes)[index] = size;
    Repair &repair = ranking.propose(
        formatv("change the {0} of dimension {1} to {2}", what, index, *value));
    repair.set(list, index, value).rate(likelihood);
    if (view.window.known() && conflict(size, declared()))
      repair.set(view.window, mend(view.window, view.keep(*sizes)));
  }

  /// NumPy counts a negative index from the end.
  bool rejectNegative(const NumberList &list, StringRef verb) const {
    FixRanking ranking(must.ctx);
    if (ranking.wantsProposals()) {
      Number fromEnd = Checked(extent) + list[index];
      for (Number value : {fromEnd, Number(0)}) {
        Likelihood likelihood =
            value == fromEnd ? Likelihood::Typical : Likelihood::Ordinary;
        if (&list == &view.limit)
          propose(ranking, "limit", list, value,
                  countSteps(start, value, stride), likelihood);
        else
          propose(ranking, "start", list, value,
                  view.limit.exists()
                      ? countSteps(value, entryOf(view.limit, index), stride)
                      : std::nullopt,
                  likelihood);
      }
    }
    return must.fail(
        ranking, list, index,
        formatv(
            "the slice {0} at {1} in dimension {2}, but no index is negative",
            verb, *list[index], index));
  }

  bool verifyLimit() const {
    Number limit = entryOf(view.limit, index);
    if (stride && *stride < 1)
      return must.failEntry(
          view.stride, index, 1,
          formatv("the stride of dimension {0} is {1}, but must be at least 1",
                  index, *stride));
    if (limit && *limit < 0)
      return rejectNegative(view.limit, "ends");
    bool endsOutside = limit && extent && *limit > *extent;
    bool startsOutside = start && extent && *start > *extent;
    bool backwards = start && limit && *start > *limit;
    if (!endsOutside && !startsOutside && !backwards)
      return true;

    FixRanking ranking(must.ctx);
    if (ranking.wantsProposals()) {
      Checked span = Checked(declared()) * stride;
      if (!startsOutside) {
        Number fitting = limitFor(view, index, declared());
        if (endsOutside && (!fitting || fitting > extent))
          fitting = extent;
        propose(ranking, "limit", view.limit, fitting,
                countSteps(start, fitting, stride));
      }
      if (!endsOutside)
        propose(ranking, "start", view.start, Checked(limit) - span,
                declared());
      Number moved = Checked(start) - (Checked(limit) - extent);
      if (endsOutside && moved >= 0 &&
          countSteps(start, limit, stride) == declared())
        ranking
            .propose(formatv("move the slice of dimension {0} to [{1}:{2}]",
                             index, *moved, *extent))
            .set(view.limit, index, extent)
            .set(view.start, index, moved);
    }
    if (endsOutside)
      return must.fail(
          ranking, view.limit, index,
          formatv("the limit {0} is past the end of {1}", *limit, place()));
    return must.fail(
        ranking, view.start, index,
        startsOutside
            ? formatv("the start {0} is past the end of {1}", *start, place())
                  .str()
            : formatv("the start {0} of dimension {1} is after its limit {2}",
                      *start, index, *limit)
                  .str());
  }

  bool verifySize() const {
    Number size = entryOf(view.size, index);
    int64_t least = view.allowsEmpty ? 0 : 1;
    if (view.allowsInferred && size == -1)
      size.reset();
    if (size && *size < least)
      return must.failEntry(
          view.size, index, declared(),
          formatv("the size of dimension {0} is {1}, but must be at least {2}",
                  index, *size, least));
    if (!extent || size == 0)
      return true;
    if (start && *start > *extent - (size ? 1 : least))
      return rejectOverrun(
          size, view.start,
          formatv("the start {0} is past the end of {1}", *start, place()));

    Number reach = (Checked(size) - 1) * stride;
    if (!reach)
      return true;
    // MLIR accepts a slice that runs backwards, or has no known start.
    if (must.knowledge() == Knowledge::Written && (!start || *reach < 0))
      return true;
    Number last = Checked(start.value_or(*reach < 0 ? *extent - 1 : 0)) + reach;
    if (last && *last >= 0 && *last < *extent)
      return true;
    std::string taken = spellCount(*size, "element");
    if (stride != 1)
      taken += formatv(" with stride {0}", *stride);
    if (start)
      taken += formatv(" from index {0}", *start);
    return rejectOverrun(size, view.size,
                         "a slice of " + taken + " does not fit in " + place());
  }

  bool rejectOverrun(Number size, const NumberList &culprit,
                     const llvm::Twine &message) const {
    FixRanking ranking(must.ctx);
    if (ranking.wantsProposals()) {
      Number room = countSteps(start.value_or(0), extent, stride);
      Number fitting = declared() && declared() < room ? declared() : room;
      if (fitting > 0)
        propose(ranking, "size", view.size, fitting, fitting);
      if (start)
        propose(ranking, "start", view.start,
                Checked(extent) - 1 - (Checked(size) - 1) * stride, size);
    }
    return must.fail(ranking, culprit, index, message);
  }

  const Constraints &must;
  const SliceView &view;
  size_t index;
  Number extent;
  Number start;
  Number stride;
};

Numbers fittingLimits(const SliceView &view) {
  Numbers limits;
  for (size_t i = 0; i < view.source.size(); ++i)
    limits.push_back(limitFor(view, i, entryOf(view.window, i)));
  return limits;
}

bool requireLengths(const Constraints &must, const SliceView &view) {
  const NumberList &source = view.source;
  if (view.allowsShortLists)
    return view.start.size() == view.size.size() &&
           view.size.size() <= source.size();
  if (view.size.origin() == NumberList::Origin::OperandType) {
    if (source.known() && view.size.known() &&
        source.size() != view.size.size()) {
      FixRanking ranking(must.ctx);
      return must.under(sliceShape)
          .fail(ranking, view.size, std::nullopt,
                formatv("the update {0} has rank {1}, but {2} has rank {3}",
                        labelWithShape(view.size), view.size.size(),
                        labelWithShape(source), source.size()));
    }
  } else if (!must.coversDimensionsOf(
                 view.size, source,
                 fillUnknown(view.window.values(), source.values()))) {
    return false;
  }
  return must.coversDimensionsOf(view.start, source,
                                 Numbers(source.size(), 0)) &&
         must.coversDimensionsOf(
             view.limit, source,
             fillUnknown(fittingLimits(view), source.values())) &&
         must.coversDimensionsOf(view.stride, source,
                                 Numbers(source.size(), 1));
}

/// The bounds that would give the window the sizes that its type states.
void proposeBounds(FixRanking &ranking, const SliceView &view,
                   const Numbers &sizes) {
  const NumberList &list = view.limit.exists() ? view.limit : view.size;
  Numbers positions;
  for (size_t i = 0; i < sizes.size(); ++i)
    positions.push_back(i);
  positions = view.keep(positions);
  if (positions.size() != view.window.size())
    return;
  Numbers values = list.values();
  Numbers starts = view.start.values();
  Numbers strides = view.stride.values();
  Likelihood ofValues = Likelihood::Ordinary;
  Likelihood ofStarts = Likelihood::Ordinary;
  for (auto [position, wanted] : llvm::zip(positions, view.window.values())) {
    size_t i = *position;
    if (!conflict(sizes[i], wanted) || i >= values.size())
      continue;
    values[i] = view.limit.exists() ? limitFor(view, i, wanted) : wanted;
    if (i >= starts.size() || !view.limit.exists())
      continue;
    starts[i] = Checked(list[i]) - Checked(wanted) * view.strideOf(i);
    ofValues =
        std::max(ofValues, rateWindow(view, i, view.start[i], values[i]));
    ofStarts = std::max(ofStarts, rateWindow(view, i, starts[i], list[i]));
    // A size that is off by one points at a bound rather than the stride.
    if (i < strides.size() && Number(Checked(sizes[i]) - wanted) != 1)
      strides[i] = countSteps(view.start[i], list[i], wanted);
  }
  ranking
      .propose(formatv("use the {0} {1}",
                       view.limit.exists() ? "limits" : "sizes",
                       spellList(values)))
      .set(list, values)
      .rate(ofValues);
  if (view.limit.exists() &&
      llvm::all_of(starts, [](Number start) { return start >= 0; }))
    ranking.propose("use the starts " + spellList(starts))
        .set(view.start, starts)
        .rate(ofStarts);
  if (strides != view.stride.values() &&
      llvm::all_of(strides, [](Number stride) { return stride >= 1; }))
    ranking.propose("use the strides " + spellList(strides))
        .set(view.stride, strides);
}

} // namespace

void checkSlice(const Constraints &must) {
  std::optional<SliceView> view = viewSlice(must.ctx, must.knowledge());
  if (!view || !requireLengths(must, *view) ||
      !must.under(sliceShape).haveOneIndexType(view->start))
    return;
  std::optional<Numbers> sizes = constantsOf(windowShapeOf(*view));
  if (!sizes)
    return;
  for (size_t i = 0; i < sizes->size(); ++i)
    if (!Dimension(must, *view, i).verify())
      return;
  if (must.under(sliceShape)
          .hasShape(
              view->window, toShape(view->keep(*sizes)),
              [&] { return "this slice of " + labelWithShape(view->source); },
              [&](FixRanking &ranking) {
                proposeBounds(ranking, *view, *sizes);
              },
              must.knowledge() == Knowledge::Written ? Match::Exact
                                                     : Match::Compatible) &&
      view->source.known())
    must.under(sliceShape).hasShape(view->updated, view->source.shape(), [&] {
      return "writing into " + view->source.label();
    });
}

constexpr const Rule *sliceRules[] = {&sliceBounds, &sliceShape};
extern const RuleFamily slices = {
    sliceRules, Stage::BeforeVerifier, isOfKind<OpKind::Slice>,
    [](RuleContext &ctx) { checkSlice(Constraints(ctx, sliceBounds)); },
    only(Aspects::Shapes)};

} // namespace mlird
