// A squeeze, unsqueeze, flatten or unflatten changes the dimensions that it
// names, and no others.

#include "checks/fixes/SizeSearch.h"
#include "checks/flow/FrameworkShapes.h"
#include "checks/rules/layout/LayoutRules.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule squeezeSize{
    "squeeze-size", Severity::Error, "A squeeze names a size other than 1",
    R"(Only a dimension of size 1 can be dropped. PyTorch's `squeeze` leaves any other
alone, so this is for ONNX and TTIR.

```mlir
%y = "onnx.SqueezeV11"(%x) {axes = [0]} : (tensor<4x1xf32>) -> tensor<4xf32>
```

The fix names the axis that gives the declared result.)"};

/// Shapes of higher rank are not searched, which would take too long.
constexpr int64_t maxSearchedAxes = 16;

void proposeIfFitting(FixRanking &ranking, const RegroupView &view,
                      const Numbers &axes, Number lastAxis) {
  std::optional<Numbers> sizes =
      constantsOf(resultShapeWith(view, axes, lastAxis));
  if (!sizes ||
      (view.result.known() && !compatible(*sizes, view.result.values())))
    return;
  std::string title = axes.size() == 1 ? "use axis " + spellNumber(axes[0])
                                       : "use the axes " + spellList(axes);
  if (view.lastAxis.exists())
    title = formatv("flatten dimensions {0} to {1}", spellNumber(axes[0]),
                    spellNumber(lastAxis));
  Repair &repair = ranking.propose(title).set(view.axes, axes);
  if (view.lastAxis.exists())
    repair.set(view.lastAxis, 0, lastAxis);
  // Axes that fit only because a `?` or `*` fits anything are a mere guess.
  if (!view.result.known() ||
      fillUnknown(view.result.values(), *sizes) != *sizes ||
      fillUnknown(*sizes, view.result.values()) != *sizes)
    repair.lastResort();
}

/// Proposes each change of one axis that gives the declared result.
void proposeAxes(FixRanking &ranking, const RegroupView &view) {
  if (!ranking.wantsProposals() || !view.source.known() ||
      !view.axes.complete() || view.axisCount > maxSearchedAxes)
    return;
  Number lastAxis = entryOf(view.lastAxis, 0);
  for (int64_t axis = 0; axis < *view.axisCount; ++axis) {
    for (size_t entry = 0; entry < view.axes.size(); ++entry)
      if (!llvm::is_contained(view.axes.values(), axis))
        proposeIfFitting(ranking, view, withEntry(view.axes, entry, axis),
                         lastAxis);
    if (conflict(lastAxis, axis))
      proposeIfFitting(ranking, view, view.axes.values(), axis);
  }
  if (lastAxis && view.axes[0] > lastAxis)
    proposeIfFitting(ranking, view, {lastAxis}, view.axes[0]);
}

bool rejectAxis(RuleContext &ctx, const RegroupView &view, const Rule &rule,
                const NumberList &list, size_t entry,
                const llvm::Twine &message) {
  Finding finding = list.report(ctx, rule, entry, message);
  view.source.explain(finding.doubtResults());
  FixRanking ranking(ctx);
  if (finding.wantsFixes())
    proposeAxes(ranking, view);
  ranking.offer(finding);
  return false;
}

std::string describeAxisRange(const RegroupView &view, const NumberList &list) {
  int64_t count = *view.axisCount;
  if (view.kind == OpKind::Unsqueeze)
    return formatv("the result has rank {0}, so it must be in {1}", count,
                   list.spellAxisRange(count));
  std::string rank = formatv("{0} has rank {1}", labelWithShape(view.source),
                             view.source.size());
  if (count == 0)
    return rank;
  return rank + ", so it must be in " +
         (view.kind == OpKind::FlattenToMatrix
              ? spellList({1 - count, count - 1})
              : list.spellAxisRange(count));
}

bool checkAxes(RuleContext &ctx, const RegroupView &view) {
  if (!view.axisCount)
    return true;
  for (const NumberList *list : {&view.axes, &view.lastAxis})
    for (auto [i, axis] : llvm::enumerate(list->values())) {
      if (axis && !isIndex(axis, *view.axisCount))
        return rejectAxis(ctx, view, axisRange, *list, i,
                          formatv("axis {0} is out of range: {1}", *axis,
                                  describeAxisRange(view, *list)));
      if (axis && view.kind == OpKind::Unsqueeze &&
          llvm::is_contained(ArrayRef(list->values()).take_front(i), axis))
        return rejectAxis(ctx, view, axisRange, *list, i,
                          formatv("axis {0} is named twice in {1}", *axis,
                                  spellList(list->written())));
    }
  Number last = entryOf(view.lastAxis, 0);
  return !last || view.axes[0] <= last ||
         rejectAxis(ctx, view, axisRange, view.axes, 0,
                    formatv("the first axis to flatten, {0}, comes after the "
                            "last, {1}",
                            spellNumber(view.axes[0]), *last));
}

bool checkSqueezedSizes(RuleContext &ctx, const RegroupView &view) {
  if (view.kind != OpKind::Squeeze || view.isTolerant)
    return true;
  for (auto [i, axis] : llvm::enumerate(view.axes.values()))
    if (isIndex(axis, view.source.size()) &&
        conflict(view.source.sizeAt(*axis), 1))
      return rejectAxis(ctx, view, squeezeSize, view.axes, i,
                        formatv("cannot squeeze dimension {0} of {1}, whose "
                                "size is not 1",
                                *axis, labelWithShape(view.source)));
  return true;
}

/// The sizes of an unflatten, with those that cannot be a size unknown.
Numbers statedSizes(const RegroupView &view) {
  Numbers sizes = view.sizes.values();
  for (Number &size : sizes)
    if (size < 0)
      size.reset();
  return sizes;
}

/// Proposes the sizes that the result has, and else a change of one size.
void proposeSizes(FixRanking &ranking, const RegroupView &view) {
  if (!ranking.wantsProposals() || !view.sizes.known() ||
      !isIndex(entryOf(view.axes, 0), view.source.size()))
    return;
  size_t axis = *view.axes[0];
  Number whole = view.source[axis];
  if (view.result.size() >= view.source.size()) {
    Numbers declared(
        ArrayRef(view.result.values())
            .slice(axis, view.result.size() - view.source.size() + 1));
    if (canHoldSameCount(whole, declared, true)) {
      ranking.propose("split it into " + spellList(declared))
          .set(view.sizes, declared);
      return;
    }
  }
  for (const Numbers &sizes : mendOneSize(statedSizes(view), whole)) {
    Numbers result = view.source.values();
    result.insert(result.erase(result.begin() + axis), sizes.begin(),
                  sizes.end());
    ranking.propose("split it into " + spellList(sizes))
        .set(view.sizes, sizes)
        .conform(view.result, result);
  }
}

bool checkSplit(RuleContext &ctx, const RegroupView &view) {
  if (!view.sizes.known())
    return true;
  const Numbers &entries = view.sizes.values();
  const Rule *rule = &reshapeShape;
  std::string fault;
  if (llvm::count(entries, -1) > 1 ||
      llvm::any_of(entries, [](Number size) { return size && *size < -1; })) {
    fault =
        formatv("the sizes {0} may have one -1, and no other negative number",
                spellList(entries));
  } else if (Number axis = view.axes[0];
             isIndex(axis, view.source.size()) &&
             !canHoldSameCount(view.source[*axis], statedSizes(view), true)) {
    rule = &reshapeCount;
    fault = formatv("cannot split dimension {0} of {1}, of size {2}, into {3}",
                    *axis, labelWithShape(view.source),
                    spellNumber(view.source[*axis]), spellList(entries));
    if (Number count = product(statedSizes(view)))
      fault += ", which make " + spellNumber(count);
  } else {
    return true;
  }
  FixRanking ranking(ctx);
  proposeSizes(ranking, view);
  proposeAxes(ranking, view);
  return Constraints(ctx, *rule).fail(ranking, view.sizes, std::nullopt, fault);
}

std::string describeEffect(const RegroupView &view) {
  std::string source = labelWithShape(view.source);
  std::string axes = view.axes.size() == 1
                         ? "axis " + spellNumber(view.axes.written()[0])
                         : "axes " + spellList(view.axes.written());
  if (!view.axes.known())
    axes = view.axes.label();
  switch (view.kind) {
  case OpKind::Squeeze:
    return "squeezing " + source + (view.axes.exists() ? " at " + axes : "");
  case OpKind::Unsqueeze:
    return "unsqueezing " + source + " at " + axes;
  case OpKind::Flatten:
    return formatv("flattening {0} from {1} to {2}", source, axes,
                   spellNumber(view.lastAxis.written()[0]));
  case OpKind::FlattenToMatrix:
    return "flattening " + source + " to a matrix at " + axes;
  default:
    return formatv("splitting {0} of {1} into {2}", axes, source,
                   spellList(view.sizes.values()));
  }
}

/// This holds even where the axes are not known.
void checkCount(const Constraints &must, const RegroupView &view) {
  if (!view.source.known() || !view.result.known() ||
      canHoldSameCount(view.source.values(), view.result.values(), true))
    return;
  FixRanking ranking(must.ctx);
  if (std::optional<Numbers> used = sizesOf(
          ranking.wantsProposals() ? typeWantedByUses(must.ctx) : nullptr))
    ranking.propose(describeResizing(view.result, *used))
        .set(view.result, *used);
  ranking
      .report(must.rule, view.result.range(),
              formatv("{0} cannot hold as many elements as the result ({1})",
                      labelWithShape(view.source),
                      spellShape(view.result.values())))
      .doubtResults();
}

void checkRegroup(RuleContext &ctx) {
  std::optional<RegroupView> view = viewRegroup(ctx);
  if (!view || !checkAxes(ctx, *view) || !checkSqueezedSizes(ctx, *view) ||
      !checkSplit(ctx, *view))
    return;
  Constraints must(ctx, axisResult);
  if (must.hasShape(
          view->result, resultShapeOf(*view),
          [&] { return describeEffect(*view); },
          [&](FixRanking &ranking) {
            proposeAxes(ranking, *view);
            proposeSizes(ranking, *view);
          }))
    checkCount(must.under(reshapeCount), *view);
}

constexpr std::array rules{&axisRange, &axisResult, &squeezeSize, &reshapeCount,
                           &reshapeShape};

} // namespace

extern const RuleFamily regroupRules = {rules, Stage::BeforeVerifier, regroups,
                                        checkRegroup, only(Aspects::Shapes)};

} // namespace mlird
