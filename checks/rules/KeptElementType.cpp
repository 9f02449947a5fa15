// Ops that only move elements keep their type.

#include "checks/dialects/Views.h"
#include "checks/fixes/Repair.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace mlird {

extern const RuleFamily axisRules, reshapeRules, reassociationRules,
    resizeRules, transposeRules;

namespace {

constexpr Rule keptRule{
    "element-type-changed", Severity::Error,
    "A reshape, transpose, reverse or resize gives the wrong element type",
    R"(These ops keep the element type; converting it takes an op of its own. A bilinear
`tosa.resize` widens `i8` to `i32` and `i16` to `i48`, and in StableHLO a
quantized axis moves with the elements.

```mlir
%out = tensor.collapse_shape %src [[0, 1]] : tensor<2x3xf32> into tensor<6xf16>
```

The fix carries the right element type through the uses and the signature.)"};

bool movesElements(StringRef opName) {
  return isReshape(opName) || isReassociation(opName) || isTranspose(opName) ||
         isResize(opName) || tosaMnemonic(opName) == "reverse";
}

bool isBuiltin(Type type) { return isa<BuiltinDialect>(type.getDialect()); }

/// Null where the mode or the quantization leaves it open.
Type resizedElement(const Site &site, Type element, Type declared) {
  if (!isBuiltin(element) || !isBuiltin(declared))
    return {};
  if (!element.isSignlessInteger(8) && !element.isSignlessInteger(16))
    return element.isUnsignedInteger() ? Type() : element;
  std::optional<ResizeView> view = viewResize(site);
  if (!view || view->mode.empty())
    return {};
  if (view->mode != "BILINEAR")
    return element;
  return IntegerType::get(element.getContext(), element.isInteger(8) ? 32 : 48);
}

/// In StableHLO, the axis of a per-axis quantized type moves with the elements.
Type movedElement(const Site &site, Type element, Type declared) {
  if (isBuiltin(element) || isBuiltin(declared))
    return element;
  if (hloMnemonic(site.op()->getName().getStringRef()).empty())
    return {};
  auto from = dyn_cast<quant::UniformQuantizedPerAxisType>(element);
  auto to = dyn_cast<quant::UniformQuantizedPerAxisType>(declared);
  if (!from || !to)
    return element;
  int32_t axis = to.getQuantizedDimension();
  if (std::optional<TransposeView> view = viewTranspose(site)) {
    const Numbers &axes = view->permutation.values();
    const Number *place = llvm::find(axes, from.getQuantizedDimension());
    if (isPermutation(axes) && place != axes.end())
      axis = static_cast<int32_t>(place - axes.begin());
  }
  return quant::UniformQuantizedPerAxisType::get(
      from.getFlags(), from.getStorageType(), from.getExpressedType(),
      from.getScales(), from.getZeroPoints(), axis, from.getStorageTypeMin(),
      from.getStorageTypeMax());
}

void checkElementType(Site &site) {
  Operation *op = site.op();
  StringRef name = op->getName().getStringRef();
  bool hasDestination = name == "linalg.transpose" && op->getNumOperands() == 2;
  if (op->getNumOperands() == 0 ||
      (!hasDestination && op->getNumResults() != 1))
    return;
  auto source = dyn_cast<ShapedType>(op->getOperand(0).getType());
  auto target = dyn_cast<ShapedType>(
      hasDestination ? op->getOperand(1).getType() : op->getResultTypes()[0]);
  if (!source || !target)
    return;
  Type element = source.getElementType();
  Type declared = target.getElementType();
  Type wanted = isResize(name) ? resizedElement(site, element, declared)
                               : movedElement(site, element, declared);
  if (!wanted || wanted == declared)
    return;

  NumberList result = hasDestination ? NumberList::ofOperandShape(site, 1)
                                     : NumberList::ofResultShape(site);
  Range place = site.text().elementType(result.range());
  Ballot ballot(site);
  if (ballot.isOpen()) {
    Type used = hasDestination ? Type() : typeWantedByUses(site);
    if (used && getElementTypeOrSelf(used) == wanted)
      ballot.propose("make the result " + spell(used)).setType(result, used);
    ballot.propose("give " + result.label() + " elements of " + spell(wanted))
        .setType(result, target.clone(wanted));
    if (wanted == element)
      ballot
          .propose("give " + site.operandName(0) + " elements of " +
                   spell(declared))
          .setOperandType(0, source.clone(declared))
          .lastResort();
  }
  std::string effect =
      (site.text().opName() + " keeps the element type ").str();
  if (wanted != element)
    effect = isResize(name)
                 ? "a bilinear resize widens " + spell(element) + " to "
                 : "the quantized axis moves, which gives ";
  Finding finding = site.report(keptRule, place,
                                effect + spell(wanted) + ", but " +
                                    result.label() + " has " + spell(declared));
  ballot.offer(finding.doubtResults());

  // A fault of the shape is independent, and if it were hidden by this one,
  // neither fix would pass its trial.
  for (const RuleFamily *family :
       {&axisRules, &reshapeRules, &reassociationRules, &resizeRules,
        &transposeRules})
    if (family->appliesTo(name))
      family->check(site);
}

constexpr std::array rules{&keptRule};

} // namespace

extern const RuleFamily keptElementTypeRules = {
    rules, Stage::BeforeVerifier, movesElements, checkElementType};

} // namespace mlird
