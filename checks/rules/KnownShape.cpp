// Compares the written type of a result with the shape that flows into it.

#include "checks/dialects/Views.h"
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

bool requireValidTwin(Site &site) {
  std::optional<std::string> fault =
      StaticTwin::suits(site.op()) ? StaticTwin(site).verify() : std::nullopt;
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

/// A size that becomes static may no longer be an operand of `tensor.empty`.
void dropSizeOperands(const Site &site, unsigned first, const Numbers &written,
                      const Numbers &sizes, std::vector<Edit> &edits) {
  SmallVector<StringRef> remaining;
  unsigned operand = first;
  for (auto [stated, size] : llvm::zip(written, sizes)) {
    if (!stated && !size)
      remaining.push_back(site.operandName(operand));
    operand += stated ? 0 : 1;
  }
  Range list{site.operandRange(first).begin,
             site.operandRange(operand - 1).end};
  edits.push_back({list, llvm::join(remaining, ", ")});
}

/// Nor may it be one in `[%n, 4]`.
void inlineSizeOperands(const NumberList &list, ArrayRef<Number> sizes,
                        std::vector<Edit> &edits) {
  for (auto [i, size] : llvm::enumerate(sizes))
    if (size && list.origin() == NumberList::Origin::Attribute &&
        list.operandOf(i))
      edits.push_back({list.range(i), spellNumber(size)});
}

std::vector<Edit> refine(const Site &site, OpResult result,
                         const Numbers &sizes, Type refined) {
  std::optional<Retyping> retyping =
      retype(site.part(), NewType{result, refined});
  if (!retyping)
    return {};
  std::vector<Edit> edits = std::move(retyping->edits);
  std::optional<Numbers> written = sizesOf(result.getType());
  std::optional<unsigned> first =
      firstSizeOperand(site.op()->getName().getStringRef());
  if (first && written)
    dropSizeOperands(site, *first, *written, sizes, edits);
  else if (auto slice = viewSlice(site); slice && !slice->updated.exists())
    inlineSizeOperands(slice->size, slice->size.values(), edits);
  else if (auto reassociation = viewReassociation(site))
    inlineSizeOperands(reassociation->outputShape, sizes, edits);
  return edits;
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
  if (std::vector<Edit> edits = refine(site, result, sizes, refined);
      !edits.empty())
    finding.fix("refine the type to " + spell(refined), std::move(edits));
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
