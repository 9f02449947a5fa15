// A resize as frameworks write it gives some dimensions new sizes, or scales
// them.

#include "checks/fixes/ConstantEdits.h"
#include "checks/fixes/ListEdits.h"
#include "checks/flow/FrameworkShapes.h"
#include "checks/ops/ValueLists.h"
#include "checks/rules/layout/LayoutRules.h"

#include "mlir/IR/Operation.h"
#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird {

namespace {

constexpr Rule parametersRule{
    "resize-parameters", Severity::Error,
    "A framework's resize does not give each resized dimension one size or "
    "scale",
    R"(A resize in ONNX or PyTorch takes either new sizes or scales, and one in TensorFlow
takes sizes. ONNX lists every dimension, or those in `axes`; PyTorch lists those
after the batch and the channels, and TensorFlow the height and the width. Scales
are positive, and sizes are not negative.

```mlir
%size = "tfl.pseudo_const"() {value = dense<[1, 8, 8, 3]> : tensor<4xi32>} : () -> tensor<4xi32>
%out = "tfl.resize_bilinear"(%img, %size) : (tensor<1x4x4x3xf32>, tensor<4xi32>) -> tensor<1x8x8x3xf32>
```

The fix lists the sizes of the declared result.)"};

constexpr Rule resultRule{
    "resize-result", Severity::Error,
    "A framework's resize does not give the declared result",
    R"(A resized dimension has its listed size, or its old size times its scale, rounded
down. The other dimensions stay.

```mlir
%size = "tfl.pseudo_const"() {value = dense<[8, 6]> : tensor<2xi32>} : () -> tensor<2xi32>
%out = "tfl.resize_bilinear"(%img, %size) : (tensor<1x4x3x3xf32>, tensor<2xi32>) -> tensor<1x6x8x3xf32>
```

The fixes carry the computed type through the uses, or list the sizes or scales
that give the declared one.)"};

/// What the result says of each resized dimension.
Numbers declaredSizes(const InterpolateView &view) {
  Numbers sizes;
  for (Number axis : view.axes.values())
    sizes.push_back(axis ? entryOf(view.result, *axis) : std::nullopt);
  return sizes;
}

void proposeSizes(FixRanking &ranking, const InterpolateView &view) {
  if (!ranking.wantsProposals() || view.givenList() != &view.sizes)
    return;
  Numbers sizes = mend(view.sizes, declaredSizes(view));
  ranking.propose("resize to " + spellList(sizes)).set(view.sizes, sizes);
}

/// Where a tensor constant writes each of its elements.
SmallVector<Range> findElementText(const OpContext &constant) {
  std::optional<ListText> written = constantText(constant);
  if (!written)
    return {};
  const StatementText &text = constant.text();
  ArrayRef<Token> list =
      text.tokensIn(written->whole).drop_until([](const Token &token) {
        return token.is('[');
      });
  return list.empty() ? SmallVector<Range>()
                      : text.items({list.front().offset, written->whole.end});
}

/// The edits that give the op the scales of `wanted`. Empty if another op
/// shares its list of scales, or the list cannot be edited.
std::vector<Edit> changeScales(const OpContext &ctx,
                               const InterpolateView &view,
                               const InterpolateView &wanted) {
  if (view.scales.origin() != NumberList::Origin::Constant)
    return {};
  const Definition *definition =
      ctx.definitionOf(ctx.op()->getOperand(view.scales.position()));
  if (!definition || !hasOneUse(*definition))
    return {};
  // The scales are the operands of a list, or the elements of a tensor.
  Piece &source = *definition->piece;
  bool isList = findListOf(ctx, view.scales.position()).has_value();
  SmallVector<Range> elements = findElementText(OpContext(source));
  if ((isList ? source.uses.size() : elements.size()) != view.factors.size())
    return {};
  std::vector<Edit> edits;
  ConstantEdits constants;
  for (auto [entry, factor] : llvm::enumerate(wanted.factors)) {
    if (!factor || factor == view.factors[entry])
      continue;
    if (!isList)
      edits.push_back({elements[entry], formatv("{0:e6}", *factor)});
    else if (!constants.setSplat(source.uses[entry], *factor))
      return {};
  }
  constants.finish(edits);
  return edits;
}

/// Proposes the scales that give the declared sizes, if floats hold them
/// exactly.
void proposeScales(FixRanking &ranking, const OpContext &ctx,
                   const InterpolateView &view) {
  constexpr int64_t finest = 16;
  Numbers declared = declaredSizes(view);
  std::optional<Numbers> computed = constantsOf(resultShapeOf(view));
  if (view.givenList() != &view.scales ||
      view.factors.size() != declared.size() || !computed ||
      !view.source.known() || !view.axes.complete())
    return;
  InterpolateView mended = view;
  for (auto [entry, axis] : llvm::enumerate(view.axes.values())) {
    if (!conflict(declared[entry], (*computed)[*axis]) &&
        view.factors[entry].value_or(1) > 0)
      continue;
    Number steps =
        divideExactly(Checked(declared[entry]) * finest, view.source[*axis]);
    if (!steps)
      return;
    mended.factors[entry] = static_cast<double>(*steps) / finest;
  }
  ranking.propose("scale by " + mended.spellFactors())
      .edit(changeScales(ctx, view, mended))
      .blame(view.scales.range());
}

bool checkRank(const Constraints &must, const InterpolateView &view) {
  SpatialAxes spatial = must.ctx.model().spatial;
  size_t kept = spatial.leading + spatial.trailing;
  if (spatial.count == 0)
    return must.hasRankAtLeast(view.source, kept == 0 ? 0 : kept + 1);
  const NumberList &ranked = view.source.known() ? view.source : view.result;
  return !conflict(ranked.length(), kept + spatial.count) ||
         must.fail(ranked, std::nullopt,
                   formatv("{0} has rank {1}, but this op resizes tensors of "
                           "rank {2}",
                           labelWithShape(ranked), ranked.size(),
                           kept + spatial.count));
}

bool checkOneList(const Constraints &must, const InterpolateView &view) {
  if (!view.sizes.exists() && !view.scales.exists())
    return must.fail(must.ctx.opNameRange(),
                     "the resize has neither sizes nor scales");
  return !view.sizes.length().has_value() ||
         !view.scales.length().has_value() ||
         must.fail(view.scales.range(),
                   formatv("the resize has both the scales {0} and the sizes "
                           "{1}, but takes only one of them",
                           view.scales.label(), view.sizes.label()));
}

bool checkLength(const Constraints &must, const InterpolateView &view) {
  const NumberList *list = view.givenList();
  Number length = list ? list->length() : std::nullopt;
  if (list == &view.scales && !view.factors.empty())
    length = std::ssize(view.factors);
  if (!conflict(length, view.axes.length()))
    return true;
  std::string message =
      formatv("{0} has {1}, but the op resizes {2}: {3}", list->label(),
              spellCount(*length, "entry", "entries"),
              spellCount(std::ssize(view.axes), "dimension"),
              spellList(view.axes.written()));
  if (list == &view.scales)
    return must.fail(list->range(), message);
  FixRanking ranking(must.ctx);
  proposeSizes(ranking, view);
  return must.fail(ranking, *list, std::nullopt, message);
}

bool checkEntries(const Constraints &must, const InterpolateView &view) {
  FixRanking ranking(must.ctx);
  for (auto [entry, size] : llvm::enumerate(view.sizes.values()))
    if (size && *size < 0) {
      proposeSizes(ranking, view);
      return must.fail(ranking, view.sizes, entry,
                       formatv("the sizes {0} hold the negative number {1}",
                               spellList(view.sizes.values()), *size));
    }
  if (llvm::all_of(view.factors, [](std::optional<double> factor) {
        return factor.value_or(1) > 0;
      }))
    return true;
  if (ranking.wantsProposals())
    proposeScales(ranking, must.ctx, view);
  ranking.report(must.rule, view.scales.range(),
                 "the scales " + view.spellFactors() + " must all be positive");
  return false;
}

std::string describeEffect(const InterpolateView &view) {
  std::string effect = "resizing " + labelWithShape(view.source);
  if (conflict(view.source.length(), view.result.length()))
    return effect + " keeps its rank, and so";
  if (view.axes.origin() != NumberList::Origin::Implied && view.axes.known())
    effect += " along the axes " + spellList(view.axes.written());
  if (view.givenList() == &view.sizes && view.sizes.complete())
    return effect + " to " + spellList(view.sizes.values());
  return view.factors.empty() ? effect : effect + " by " + view.spellFactors();
}

void checkPixelAlignment(RuleContext &ctx) {
  auto isSet = [&](StringRef name) {
    auto flag = ctx.op()->getAttrOfType<mlir::BoolAttr>(name);
    return flag && flag.getValue();
  };
  if (!ctx.model().has(OpTraits::HasOnePixelAlignment) ||
      !isSet("align_corners") || !isSet("half_pixel_centers"))
    return;
  ctx.report(undefinedAtRunTime, ctx.attributeRange("half_pixel_centers"),
             "align_corners and half_pixel_centers are both set, which the "
             "kernel refuses when it runs");
  for (StringRef name : {"align_corners", "half_pixel_centers"})
    offerRanked(ctx, {.title = "turn " + name.str() + " off",
                      .edits = {{ctx.attributeRange(name), "false"}},
                      .cost = costOf(1)});
}

void checkInterpolate(RuleContext &ctx) {
  std::optional<InterpolateView> view = viewInterpolate(ctx);
  if (!view)
    return;
  checkPixelAlignment(ctx);
  Constraints must(ctx, parametersRule);
  if (!checkRank(must, *view) || !checkOneList(must, *view) ||
      !must.under(axisRange).areDimensionsOf(
          view->axes, view->source.known() ? view->source : view->result) ||
      !checkLength(must, *view) || !checkEntries(must, *view))
    return;
  must.under(resultRule)
      .hasShape(
          view->result, resultShapeOf(*view),
          [&] { return describeEffect(*view); },
          [&](FixRanking &ranking) {
            proposeSizes(ranking, *view);
            proposeScales(ranking, ctx, *view);
          });
}

constexpr std::array rules{&parametersRule, &resultRule, &axisRange,
                           &undefinedAtRunTime};

} // namespace

extern const RuleFamily interpolateRules = {
    rules, Stage::BeforeVerifier, isOfKind<OpKind::Interpolate>,
    checkInterpolate, only(Aspects::Shapes)};

} // namespace mlird
