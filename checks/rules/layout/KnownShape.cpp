// Compares the written type of a result with the shape that flows into it.

#include "checks/dialects/tosa/Window.h"
#include "checks/fixes/ListEdits.h"
#include "checks/fixes/PermutationSearch.h"
#include "checks/fixes/Refinement.h"
#include "checks/flow/Flow.h"
#include "checks/flow/ResultInference.h"
#include "checks/flow/ScratchOp.h"
#include "checks/ops/Provenance.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/layout/LayoutRules.h"
#include "checks/rules/layout/SymbolicSizes.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace mlir;

namespace mlird {
namespace {

constexpr Rule hiddenShape = {
    "hidden-shape", Severity::Error,
    "The real shape behind a `?` or `*` does not suit the op",
    R"(A TOSA or StableHLO op must be valid for the shapes that its operands really
have, even where their types hide them from MLIR's verifier.

```mlir
%a = tosa.abs %x : (tensor<4x6xf32>) -> tensor<?x?xf32>
%b = tosa.tanh %a : (tensor<?x?xf32>) -> tensor<5x6xf32>
```

A size that is not a number is an expression, such as `b` or `2*s+1`. It is
reported only if no positive values would do: `b×s×48` is never `b×s×5×12`.

The related locations show where the shape comes from. The fix gives the result
the shape that follows from the operands.)"};

constexpr Rule refinableType = {
    "refinable-type", Severity::Hint,
    "A `?` or `*` stands for a size that is known",
    R"(The shapes and constants that reach this op settle sizes that its result type
leaves open. Static types let compilers choose better code, and let MLIR's
verifier find more faults.

```mlir
%y = tosa.abs %x : (tensor<4x6xf32>) -> tensor<?x?xf32>
```

The fix writes the sizes into the type, its uses and the function's signature. It
is not safe, because it may change a public signature.)"};

/// `%a is 4x6 and %b is 2x6`
std::string describeRefinedOperands(const OpContext &ctx) {
  SmallVector<std::string> parts;
  for (OpOperand &operand : ctx.op()->getOpOperands()) {
    const Fact *fact = ctx.factOf(operand.get());
    if (fact && fact->shape &&
        constantsOf(*fact->shape) != sizesOf(operand.get().getType()))
      parts.push_back(ctx.operandName(operand.getOperandNumber()).str() +
                      " is " + spellShape(*fact->shape));
  }
  return llvm::join(parts, " and ");
}

/// Older releases broadcast across ranks and rounded a pool's windows down, in
/// the same syntax. With static types that is outdated, and no error.
bool mayBeOutdated(const OpContext &ctx) {
  return ctx.model().kind == OpKind::ImplicitBroadcast ||
         (ctx.model().has(OpTraits::OnceRoundedWindowsDown) &&
          llvm::any_of(windowAxes(ctx), [](const WindowAxis &axis) {
            return axis.leftover() != 0;
          }));
}

bool requireValidKnownShapes(RuleContext &ctx) {
  if (!isInferredByMlir(ctx) || mayBeOutdated(ctx))
    return true;
  std::optional<std::string> fault = ScratchOp::withKnownShapes(ctx).verify();
  if (!fault)
    return true;
  Finding finding =
      ctx.report(hiddenShape, ctx.opNameRange(),
                 describeRefinedOperands(ctx) + ", and then " + *fault);
  noteProvenance(ctx, finding);
  return false;
}

bool requireInferredResults(RuleContext &ctx) {
  Constraints must(ctx, hiddenShape);
  for (unsigned i = 0; i < ctx.op()->getNumResults(); ++i)
    if (!must.hasShape(
            NumberList::ofResultShape(ctx, i), inferShape(ctx, i),
            [&] { return describeRefinedOperands(ctx) + ", so this op"; }))
      return false;
  return true;
}

/// Dynamic sizes let a transpose by the inverse permutation pass for valid. If
/// the inverse gives just the written type, refining it would hide the mistake.
bool offerInversePermutation(RuleContext &ctx, Finding &finding,
                             OpResult result) {
  std::optional<TransposeView> view = viewTranspose(ctx);
  std::optional<Numbers> source =
      view ? sizesOf(view->source.type()) : std::nullopt;
  if (!source || source->size() != view->permutation.size() ||
      !isPermutation(view->permutation.values()))
    return false;
  const Numbers &axes = view->permutation.values();
  Numbers inverse = invertPermutation(axes);
  std::optional<Numbers> written = sizesOf(result.getType());
  if (permute(*source, inverse) != written || permute(*source, axes) == written)
    return false;
  std::optional<std::vector<Edit>> edits =
      changeList(ctx, view->permutation, inverse);
  if (!edits)
    return false;
  finding.note(view->permutation.range(), "the inverse permutation, " +
                                              spellList(inverse) +
                                              ", gives just the written type");
  offerRanked(ctx, {.title = "use " + spellList(inverse),
                    .edits = std::move(*edits),
                    .lastResort = true});
  return true;
}

void suggestRefinement(RuleContext &ctx, OpResult result,
                       const Numbers &sizes) {
  unsigned number = result.getResultNumber();
  if (ctx.detail() == Detail::Verdict) {
    ctx.report(refinableType, {}, "");
    return;
  }
  std::string name = ctx.resultName(number);
  Type refined = withSizes(result.getType(), sizes);
  Finding finding = ctx.report(
      refinableType, ctx.resultTypeRange(number).value_or(ctx.opNameRange()),
      (name.empty() ? "the result" : name) + " is always " +
          (refined ? spell(refined) : spellShape(sizes)));
  noteProvenance(ctx, finding);
  if (!refined || !finding.wantsFixes() ||
      offerInversePermutation(ctx, finding, result))
    return;
  std::vector<Edit> far = refineType(ctx, result, sizes, Reach::Downstream);
  std::vector<Edit> near = refineType(ctx, result, sizes, Reach::Tied);
  std::string title = "refine the type to " + spell(refined);
  if (!far.empty() && far != near)
    finding.fix(title + ", and the types that follow from it", std::move(far));
  if (!near.empty())
    finding.fix(title, std::move(near));
}

bool requireFittingSymbols(RuleContext &ctx) {
  const OpModel &model = ctx.model();
  bool isError = !model.leavesSizesToRunTime();
  if ((model.breach == Breach::Unspecified &&
       model.kind != OpKind::ImplicitBroadcast &&
       model.kind != OpKind::Reshape) ||
      !(hasSymbolicOperand(ctx) || (!isError && hasRefinedOperand(ctx))))
    return true;
  return requireSymbolicSizes(ctx, isError ? hiddenShape : undefinedAtRunTime,
                              isError ? "" : "; this is undefined at run time");
}

void checkKnownShapes(RuleContext &ctx) {
  Operation *op = ctx.op();
  if (ctx.model().breach == Breach::Error && hasRefinedOperand(ctx) &&
      !(requireInferredResults(ctx) && requireValidKnownShapes(ctx)))
    return;
  // Do not suggest a type for an op whose behaviour is undefined.
  auto isUndefined = [](const Diagnostic &diagnostic) {
    return diagnostic.isOf(undefinedAtRunTime);
  };
  if (llvm::any_of(ctx.diagnostics(), isUndefined) ||
      !requireFittingSymbols(ctx) ||
      llvm::none_of(op->getResultTypes(), hasUnknownSizes))
    return;
  for (auto [result, fact] : llvm::zip(op->getResults(), inferFacts(ctx)))
    if (fact.shape && constantsOf(*fact.shape) != sizesOf(result.getType()))
      suggestRefinement(ctx, result, constantsOf(*fact.shape));
}

} // namespace

constexpr const Rule *knownShapeRules[] = {&hiddenShape, &refinableType};
extern const RuleFamily knownShapes = {knownShapeRules, Stage::AfterVerifier,
                                       [](const OpModel &) { return true; },
                                       checkKnownShapes, only(Aspects::Shapes)};

} // namespace mlird
