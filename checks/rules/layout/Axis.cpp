// An op that works along an axis needs that axis, and says what becomes of it.

#include "checks/fixes/Removal.h"
#include "checks/fixes/Repair.h"
#include "checks/flow/LayoutShapes.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {

constexpr Rule axisRange{
    "axis-range", Severity::Error, "An axis is out of range, or is named twice",
    R"(An axis is a number from 0 to rank - 1. PyTorch, ONNX and TTIR count a negative axis
from the end; TOSA, Triton and the vector dialect do not. The axes of an unsqueeze
count in its result, and a flatten's first axis does not come after its last.

```mlir
%out = tosa.reduce_sum %src {axis = -1 : i32} : (tensor<6x11xf32>) -> tensor<6x1xf32>
```

The fix names the axis that gives the declared result.)"};

constexpr Rule axisResult{
    "axis-result", Severity::Error,
    "An op that works along axes has a result of the wrong shape",
    R"(A TOSA reduction leaves the axis with size 1. `tosa.argmax`, `linalg.reduce` and
`vector.multi_reduction` drop it, and `tosa.reverse` keeps it. A squeeze drops
sizes of 1, an unsqueeze inserts them, a flatten multiplies sizes and an unflatten
splits one. The other sizes stay.

```mlir
%out = tosa.reduce_sum %src {axis = 1 : i32} : (tensor<6x11xf32>) -> tensor<6xf32>
```

The fixes carry the right type through the uses, or name the axis that gives the
declared one.)"};

namespace {

constexpr Rule scalarRule{
    "scalar-has-no-axis", Severity::Error,
    "A TOSA op that needs an axis is given a tensor of rank 0",
    R"(TOSA's reductions, `argmax`, `reverse`, `concat` and `transpose` take operands of
rank 1 or more.

```mlir
%out = tosa.reduce_max %s {axis = 0 : i32} : (tensor<f32>) -> tensor<f32>
```

Reducing, reversing or transposing a scalar would do nothing, so the fix removes
the op.)"};

void rejectScalar(RuleContext &ctx, const NumberList &source,
                  bool doesNothing) {
  Finding finding =
      ctx.report(scalarRule, ctx.operandRange(source.position()),
                 source.label() + " has rank 0, but " + ctx.text().opName() +
                     " needs an axis, and so a rank of at least 1");
  source.explain(finding.doubtResults());
  if (!doesNothing || !finding.wantsFixes())
    return;
  StringRef title = "remove the op, which does nothing to a scalar";
  if (source.type() == ctx.op()->getResult(0).getType())
    finding.safeFix(title, bypassOp(ctx));
  else
    finding.fix(title, bypassOp(ctx));
}

/// A vector that is reduced along every axis leaves a plain scalar.
std::optional<Numbers> declaredSizes(const AxisView &view) {
  if (view.result.known())
    return view.result.values();
  return isShaped(view.result.type()) ? std::nullopt : std::optional(Numbers());
}

Numbers sizesAfter(const NumberList &sizes, ArrayRef<Number> axes,
                   AxisEffect effect) {
  return constantsOf(applyAxes(toShape(sizes.values()), axes, effect));
}

/// Proposes each value for one entry that gives the declared result.
void proposeAxes(FixRanking &ranking, const AxisView &view, size_t entry,
                 int64_t rank) {
  std::optional<Numbers> declared = declaredSizes(view);
  Number old = view.axes[entry];
  // From the end for a negative axis, else the nearest first.
  int64_t likeliest =
      std::clamp(*old < 0 ? *old + rank : *old, int64_t{0}, rank - 1);
  for (int64_t step = 0; step < rank; ++step) {
    Numbers axes = view.axes.values();
    Number axis = (likeliest - step + rank) % rank;
    if (llvm::is_contained(axes, axis))
      continue;
    axes[entry] = axis;
    Numbers sizes = sizesAfter(view.source, axes, view.effect);
    if (!declared || !view.source.known() || compatible(sizes, *declared))
      ranking.propose("use axis " + spellNumber(axis))
          .set(view.axes, axes)
          .rate(axis == Number(Checked(old) + rank) ? Likelihood::Typical
                                                    : Likelihood::Ordinary);
    else if (step == 0 && view.effect != AxisEffect::Joins)
      ranking
          .propose("use axis " + spellNumber(axis) + ", which gives " +
                   spellShape(sizes))
          .set(view.axes, axes)
          .conform(view.result, sizes);
  }
}

bool checkAxes(RuleContext &ctx, const AxisView &view) {
  const NumberList &ranked =
      view.source.known() || view.effect == AxisEffect::Drops ? view.source
                                                              : view.result;
  int64_t rank = std::ssize(ranked);
  ArrayRef<Number> axes = view.axes.values();
  for (auto [i, axis] : llvm::enumerate(axes)) {
    bool repeats = llvm::is_contained(axes.take_front(i), axis);
    if (!repeats && *axis >= 0 && (rank == 0 || *axis < rank))
      continue;
    std::string fault = " is negative, but axes count from 0";
    if (repeats)
      fault = " is named twice";
    else if (rank > 0)
      fault = " is out of range: " + ranked.label() + " has rank " +
              std::to_string(rank) + ", so it must be in [0, " +
              std::to_string(rank - 1) + "]";
    Finding finding = view.axes.report(ctx, axisRange, i,
                                       "axis " + spellNumber(axis) + fault);
    view.source.explain(finding.doubtResults());
    if (!finding.wantsFixes() || rank == 0)
      return false;
    FixRanking ranking(ctx);
    proposeAxes(ranking, view, i, rank);
    if (axes.size() > 1) {
      Numbers others(axes);
      others.erase(others.begin() + i);
      ranking.propose("leave this axis out").set(view.axes, others);
    }
    ranking.offer(finding);
    return false;
  }
  return true;
}

std::string describeEffect(const AxisView &view) {
  std::string source = spellShape(view.source.values());
  if (view.effect == AxisEffect::Keeps)
    return "reversing " + source;
  return "reducing " + source + " along " +
         (view.axes.size() == 1 ? "axis " + spellNumber(view.axes[0])
                                : "axes " + spellList(view.axes.values()));
}

void proposeResult(FixRanking &ranking, const AxisView &view,
                   ArrayRef<Number> sizes) {
  auto vector = dyn_cast<VectorType>(view.source.type());
  if (!vector) {
    ranking.propose(describeResizing(view.result, sizes))
        .conform(view.result, sizes);
    return;
  }
  VectorType::Builder remaining(vector);
  for (int64_t axis = vector.getRank() - 1; axis >= 0; --axis)
    if (llvm::is_contained(view.axes.values(), axis))
      remaining.dropDim(axis);
  Type type = sizes.empty() ? vector.getElementType() : VectorType(remaining);
  // The accumulator has the type of the result.
  ranking.propose("make the result and the accumulator " + spell(type))
      .setResultType(0, type)
      .setOperandType(1, type);
}

void checkResult(RuleContext &ctx, const AxisView &view) {
  std::optional<Numbers> declared = declaredSizes(view);
  Numbers sizes = sizesAfter(view.source, view.axes.values(), view.effect);
  if (!declared || compatible(sizes, *declared))
    return;
  FixRanking ranking(ctx);
  if (ranking.wantsProposals()) {
    proposeResult(ranking, view, sizes);
    for (size_t entry = 0; entry < view.axes.size(); ++entry)
      proposeAxes(ranking, view, entry, std::ssize(view.source));
  }
  Finding finding = ranking.report(
      axisResult, view.result.rangeOfChange(sizes),
      describeEffect(view) + " gives " + spellShape(sizes) + ", but " +
          view.result.label() + " is " + spellShape(*declared));
  view.source.explain(finding.doubtResults());
}

/// For a source of unknown rank. All that can be checked is that the reduced
/// axis has size 1 in the result.
void checkShrunkAxis(RuleContext &ctx, const AxisView &view) {
  int64_t axis = *view.axes[0];
  if (axis >= std::ssize(view.result) || !conflict(view.result[axis], 1))
    return;
  FixRanking ranking(ctx);
  if (ranking.wantsProposals()) {
    proposeResult(ranking, view,
                  sizesAfter(view.result, view.axes.values(), view.effect));
    for (auto [other, size] : llvm::enumerate(view.result.values()))
      if (size == 1)
        ranking.propose("use axis " + llvm::Twine(other))
            .set(view.axes, 0, static_cast<int64_t>(other));
  }
  ranking
      .report(axisResult, view.result.range(axis),
              "reducing along axis " + llvm::Twine(axis) +
                  " leaves it with size 1, but the result is " +
                  spellShape(view.result.values()))
      .doubtResults();
}

void checkAxisOp(RuleContext &ctx) {
  std::optional<AxisView> view = viewAxis(ctx);
  if (!view)
    return;
  if (view->source.length() == 0) {
    if (isa<TensorType>(view->source.type()))
      rejectScalar(ctx, view->source,
                   view->effect == AxisEffect::Keeps ||
                       view->effect == AxisEffect::Shrinks);
    return;
  }
  if (!checkAxes(ctx, *view) || view->effect == AxisEffect::Joins)
    return;
  if (view->source.known())
    checkResult(ctx, *view);
  else if (view->effect == AxisEffect::Shrinks)
    checkShrunkAxis(ctx, *view);
}

void checkScalarTranspose(RuleContext &ctx) {
  std::optional<TransposeView> view = viewTranspose(ctx);
  if (view && !view->allowsScalar && view->source.length() == 0)
    rejectScalar(ctx, view->source, true);
}

constexpr std::array rules{&scalarRule, &axisRange, &axisResult};
constexpr std::array scalarRules{&scalarRule};

} // namespace

extern const RuleFamily axisRules = {
    rules, Stage::BeforeVerifier,
    [](const OpModel &op) { return op.axisEffect.has_value(); }, checkAxisOp,
    only(Aspects::Shapes)};
extern const RuleFamily scalarTransposeRules = {
    scalarRules, Stage::BeforeVerifier, isOfKind<OpKind::Transpose>,
    checkScalarTranspose, only(Aspects::Shapes)};

} // namespace mlird
