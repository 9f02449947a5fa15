// The conditions of tosa.resize that hold for every target.

#include "checks/fixes/LayoutMixUp.h"
#include "checks/fixes/ResizeRepairs.h"
#include "checks/ops/ResizeLimits.h"
#include "checks/rules/RuleFamily.h"

#include "llvm/Support/FormatVariadic.h"

using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule layoutRule{
    "resize-layout", Severity::Error,
    "A resize has the wrong rank or list length, or changes batch or channels",
    R"(`tosa.resize` takes and gives NHWC images of rank 4, and changes only their height
and width, which stay below 16384. The scale is `[y_n, y_d, x_n, x_d]`; the
offset and the border are `[y, x]`.

```mlir
%out = tosa.resize %img, %scale, %offset, %border {mode = BILINEAR}
    : (tensor<1x4x4x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<2x7x7x3xf32>
```

The fix carries the right result type through the uses and the signature. If an
image is NCHW, the message says so and the fix adds the transposes.)"};

constexpr Rule rangeRule{
    "resize-range", Severity::Error,
    "A resize's scale, offset or border is out of range",
    R"(For each axis with the scale `n / d`, TOSA requires `1 <= n <= 2048`,
`1 <= d < 16n`, `-n <= offset < 16n` and `-16n <= border < n`. MLIR's verifier
checks little of this, and lowerings read outside the image.

```mlir
%scale = tosa.const_shape {values = dense<[1, 2, 1, 1]> : tensor<4xindex>} : () -> !tosa.shape<4>
%border = tosa.const_shape {values = dense<[-20, 0]> : tensor<2xindex>} : () -> !tosa.shape<2>
```

The fixes solve for the value that gives the declared size, or take the nearest
one that is allowed.)"};

constexpr Rule outputRule{
    "resize-output", Severity::Error,
    "A resize's parameters do not give its output size",
    R"(For each axis, `output = ((input - 1) * n - offset + border) / d + 1`. The division
must be exact and the output at least 1. An input size of 1 is exempt, since
MLIR broadcasts it. Doubling 8 with a scale of 2/1 and no border gives 15:

```mlir
%out = tosa.resize %img, %scale, %offset, %border {mode = BILINEAR}
    : (tensor<1x8x8x3xf32>, !tosa.shape<4>, !tosa.shape<2>, !tosa.shape<2>) -> tensor<1x16x16x3xf32>
```

The fixes solve for the border, offset or scale that gives the declared size, or
carry the computed size through the uses.)"};

constexpr std::array<StringLiteral, 2> axisLetters{"y", "x"};
constexpr std::array<StringLiteral, 4> dimensionNames{"batch size", "height",
                                                      "width", "channel count"};

bool checkLength(RuleContext &ctx, const NumberList &list, int64_t length,
                 StringRef entries) {
  if (!conflict(list.length(), length))
    return true;
  Finding finding = list.report(
      ctx, layoutRule, std::nullopt,
      formatv("the {0} has {1}, but needs {2}: {3}", list.role(),
              spellCount(*list.length(), "entry", "entries"), length, entries));
  if (finding.wantsFixes() && list.complete() && !list.empty()) {
    // Too short a list was probably meant for both axes.
    Numbers values;
    for (int64_t i = 0; i < length; ++i)
      values.push_back(list[i % list.size()]);
    FixRanking ranking(ctx);
    // A scale of one or two entries holds factors, as in other frameworks.
    if (Numbers factors{list[0], 1, list.values().back(), 1};
        length == 4 && list.size() <= 2)
      ranking.propose("use " + spellList(factors)).set(list, factors);
    ranking.propose("use " + spellList(values)).set(list, values);
    ranking.offer(finding);
  }
  return false;
}

bool checkRank(RuleContext &ctx, const ResizeView &view,
               const NumberList &image) {
  if (!conflict(image.length(), 4))
    return true;
  Finding finding = image.report(
      ctx, layoutRule, std::nullopt,
      formatv("{0} has rank {1}, but a resize needs rank 4, as NHWC",
              image.label(), image.size()));
  finding.doubtResults();
  if (!finding.wantsFixes())
    return false;
  FixRanking ranking(ctx);
  if (view.source.length() == 4) {
    proposeResizeRepairs(ranking, view);
  } else if (image.size() == 3) {
    Repair &repair = ranking.propose("add a batch of 1");
    for (const NumberList *list : {&view.source, &view.result})
      if (list->size() == 3)
        repair.set(*list, {1, (*list)[0], (*list)[1], (*list)[2]});
  }
  ranking.offer(finding);
  return false;
}

/// An entry of the scale, offset or border that is out of its range.
struct Stray {
  const NumberList *list = nullptr;
  size_t entry = 0;
  std::string message;
};

/// Adds the entries of one axis that are out of range, at most one for each
/// list.
void findStrays(const ResizeView &view, size_t which,
                SmallVectorImpl<Stray> &strays) {
  // If the numerator is unknown or wrong, allow what the largest one would.
  Number known = view.axis(which).numerator;
  if (!resizeNumerators.admits(known))
    known.reset();
  int64_t numerator = known.value_or(resizeNumerators.most);
  StringRef letter = axisLetters[which];
  auto check = [&](const NumberList &list, size_t entry,
                   const llvm::Twine &name, Interval allowed) {
    if (!list.known() || allowed.admits(list[entry]) ||
        llvm::any_of(strays,
                     [&](const Stray &stray) { return stray.list == &list; }))
      return;
    std::string given =
        known ? formatv("with scale_{0}_n = {1} ", letter, numerator).str()
              : "";
    strays.push_back(
        {&list, entry,
         formatv("{0} is {1}, but {2}it must be in [{3}, {4}]", name.str(),
                 spellNumber(list[entry]), given, allowed.least, allowed.most)
             .str()});
  };
  check(view.scale, 2 * which, "scale_" + letter + "_n", resizeNumerators);
  check(view.scale, (2 * which) + 1, "scale_" + letter + "_d",
        resizeDenominators(numerator));
  check(view.offset, which, "offset_" + letter, resizeOffsets(numerator));
  check(view.border, which, "border_" + letter, resizeBorders(numerator));
}

bool checkRanges(RuleContext &ctx, const ResizeView &view) {
  SmallVector<Stray, 3> strays;
  findStrays(view, 0, strays);
  findStrays(view, 1, strays);
  for (const auto &[list, entry, message] : strays) {
    Finding finding = list->report(ctx, rangeRule, entry, message);
    FixRanking ranking(ctx);
    if (finding.wantsFixes() && strays.size() == 1)
      proposeResizeRepairs(ranking, view);
    else if (finding.wantsFixes())
      proposeRangeRepairs(ranking, view, *list);
    ranking.offer(finding.doubtResults());
  }
  return strays.empty();
}

/// Says which images are NCHW, if that explains the fault just reported.
bool explainLayouts(RuleContext &ctx, const ResizeView &view) {
  auto fit = [&](ArrayRef<Numbers> sizes) {
    const Numbers &source = sizes.front();
    const Numbers &result = sizes.back();
    for (size_t which : {0, 1}) {
      ResizeAxis axis = view.axis(which);
      axis.input = source[which + 1];
      if (axis.computedOutput() != result[which + 1])
        return false;
    }
    return !conflict(source[0], result[0]) && source[3] == result[3];
  };
  return explainLayoutMixUp(
      ctx, "TOSA",
      {channelsLastImage(view.source), channelsLastImage(view.result)}, fit);
}

void reject(RuleContext &ctx, const ResizeView &view, const Rule &rule,
            Range place, const llvm::Twine &message) {
  FixRanking ranking(ctx);
  if (ranking.wantsProposals())
    proposeResizeRepairs(ranking, view);
  Finding finding = ranking.report(rule, place, message).doubtResults();
  view.source.explain(finding);
  explainLayouts(ctx, view);
}

bool checkKept(RuleContext &ctx, const ResizeView &view, size_t dimension) {
  if (!view.source.known() || !view.result.known() ||
      !conflict(view.source[dimension], view.result[dimension]))
    return true;
  std::string message = formatv(
      "a resize keeps the {0}, which is {1} in {2} but {3} in the result",
      dimensionNames[dimension], *view.source[dimension], view.source.label(),
      *view.result[dimension]);
  // The images seem to be NCHW, which no change of a size would fix.
  if (dimension == 3 && view.source[1] == view.result[1] &&
      conflict(view.source[2], view.result[2]) &&
      conflict(view.axis(0).computedOutput(), view.result[1])) {
    view.result.report(ctx, layoutRule, dimension, message).doubtResults();
    if (!explainLayouts(ctx, view))
      ctx.diagnostics().back().message +=
          "; the images look like NCHW, but TOSA takes NHWC";
  } else {
    reject(ctx, view, layoutRule, view.result.range(dimension), message);
  }
  return false;
}

bool checkOutput(RuleContext &ctx, const ResizeView &view, size_t which) {
  ResizeAxis axis = view.axis(which);
  if (!isOutputDetermined(axis))
    return true;
  Number output = axis.computedOutput();
  std::string fault;
  if (!output)
    fault = formatv("is not whole: {0} does not divide {1}", *axis.denominator,
                    *axis.span());
  else if (!resizeSizes.admits(output))
    fault = formatv("= {0}, but it must be in [{1}, {2}]", *output,
                    resizeSizes.least, resizeSizes.most);
  else if (conflict(output, axis.output))
    fault = formatv("= {0}, but the result has {1}", *output, *axis.output);
  else
    return true;
  auto term = [](int64_t value) {
    return formatv(value < 0 ? "({0})" : "{0}", value).str();
  };
  reject(ctx, view, outputRule,
         axis.output ? view.result.range(which + 1) : view.border.range(which),
         formatv("the output {0} (({1} - 1) * {2} - {3} + {4}) / {5} + 1 {6}",
                 dimensionNames[which + 1], *axis.input, *axis.numerator,
                 term(*axis.offset), term(*axis.border), *axis.denominator,
                 fault));
  return false;
}

bool checkImageSize(RuleContext &ctx, const NumberList &image) {
  for (size_t dimension : {1, 2}) {
    if (!image.known() || image[dimension] <= resizeSizes.most)
      continue;
    image
        .report(
            ctx, layoutRule, dimension,
            formatv("the {0} of {1} is {2}, but a resize allows at most {3}",
                    dimensionNames[dimension], image.label(), *image[dimension],
                    resizeSizes.most))
        .doubtResults();
    return false;
  }
  return true;
}

bool isValid(RuleContext &ctx, const ResizeView &view) {
  return checkRank(ctx, view, view.source) &&
         checkLength(ctx, view.scale, 4, "[y_n, y_d, x_n, x_d]") &&
         checkLength(ctx, view.offset, 2, "[y, x]") &&
         checkLength(ctx, view.border, 2, "[y, x]") &&
         checkRank(ctx, view, view.result) &&
         checkImageSize(ctx, view.source) && checkRanges(ctx, view) &&
         checkKept(ctx, view, 0) && checkKept(ctx, view, 3) &&
         checkOutput(ctx, view, 0) && checkOutput(ctx, view, 1) &&
         checkImageSize(ctx, view.result);
}

void checkResize(RuleContext &ctx) {
  if (std::optional<ResizeView> view = viewResize(ctx))
    isValid(ctx, *view);
}

constexpr std::array rules{&layoutRule, &rangeRule, &outputRule};

} // namespace

extern const RuleFamily resizeRules = {rules, Stage::BeforeVerifier,
                                       isOfKind<OpKind::Resize>, checkResize,
                                       only(Aspects::Shapes)};

} // namespace mlird
