// Compares the written type of a result with the shape that flows into it.

#include "checks/dialects/Views.h"
#include "checks/dialects/tosa/Window.h"
#include "checks/fixes/Refinement.h"
#include "checks/rules/LayoutCheck.h"
#include "checks/shapes/Flow.h"
#include "checks/shapes/Provenance.h"
#include "checks/shapes/SizeFlow.h"
#include "checks/shapes/StaticTwin.h"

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
std::string describeRefinedOperands(const Site &site) {
  SmallVector<std::string> parts;
  for (OpOperand &operand : site.op()->getOpOperands()) {
    const Fact *fact = site.factOf(operand.get());
    if (fact && fact->shape)
      parts.push_back(site.operandName(operand.getOperandNumber()).str() +
                      " is " + spellShape(*fact->shape));
  }
  return llvm::join(parts, " and ");
}

/// Older releases broadcast across ranks and rounded a pool's windows down, in
/// the same syntax. With static types that is outdated, and no error.
bool mayBeOutdated(const Site &site) {
  StringRef name = site.op()->getName().getStringRef();
  return broadcastsImplicitly(name) ||
         (name == "tosa.max_pool2d" &&
          llvm::any_of(windowAxes(site), [](const WindowAxis &axis) {
            return axis.leftover() != 0;
          }));
}

bool requireValidTwin(Site &site) {
  if (!StaticTwin::suits(site.op()) || mayBeOutdated(site))
    return true;
  std::optional<std::string> fault = StaticTwin(site).verify();
  if (!fault)
    return true;
  Finding finding =
      site.report(hiddenShape, site.opNameRange(),
                  describeRefinedOperands(site) + ", and then " + *fault);
  noteProvenance(site, finding);
  return false;
}

bool requireInferredResults(Site &site) {
  LayoutCheck check(site);
  for (unsigned i = 0; i < site.op()->getNumResults(); ++i)
    if (!check.requireResult(hiddenShape, NumberList::ofResultShape(site, i),
                             inferSizes(site, i), [&] {
                               return describeRefinedOperands(site) +
                                      ", so this op";
                             }))
      return false;
  return true;
}

void suggestRefinement(Site &site, OpResult result, const Numbers &sizes) {
  unsigned number = result.getResultNumber();
  if (site.detail() == Detail::Verdict) {
    site.report(refinableType, {}, "");
    return;
  }
  std::string name = site.resultName(number);
  Type refined = withSizes(result.getType(), sizes);
  Finding finding = site.report(
      refinableType, site.resultTypeRange(number).value_or(site.opNameRange()),
      (name.empty() ? "the result" : name) + " is always " +
          (refined ? spell(refined) : spellShape(sizes)));
  noteProvenance(site, finding);
  if (!refined || !finding.wantsFixes())
    return;
  std::vector<Edit> far = refineType(site, result, sizes, Reach::Downstream);
  std::vector<Edit> near = refineType(site, result, sizes, Reach::Tied);
  std::string title = "refine the type to " + spell(refined);
  if (!far.empty() && far != near)
    finding.fix(title + ", and the types that follow from it", std::move(far));
  if (!near.empty())
    finding.fix(title, std::move(near));
}

void checkKnownShapes(Site &site) {
  Operation *op = site.op();
  if (hasRefinedOperand(site)) {
    StringRef name = op->getName().getStringRef();
    bool specified = !tosaMnemonic(name).empty() || !hloMnemonic(name).empty();
    if (specified && !(requireInferredResults(site) && requireValidTwin(site)))
      return;
  }
  // An op that is undefined has no shape worth writing down.
  auto isUndefined = [](const Diagnostic &diagnostic) {
    return diagnostic.rule == undefinedAtRunTime.name;
  };
  if (llvm::none_of(op->getResultTypes(), hasUnknownSizes) ||
      llvm::any_of(site.diagnostics(), isUndefined))
    return;
  for (auto [result, fact] : llvm::zip(op->getResults(), inferFacts(site)))
    if (fact.shape)
      suggestRefinement(site, result, *fact.shape);
}

} // namespace

constexpr const Rule *knownShapeRules[] = {&hiddenShape, &refinableType};
extern const RuleFamily knownShapes = {knownShapeRules, Stage::AfterVerifier,
                                       [](StringRef) { return true; },
                                       checkKnownShapes};

} // namespace mlird
