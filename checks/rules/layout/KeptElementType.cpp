// Ops that only move elements keep their type.

#include "checks/fixes/Repair.h"
#include "checks/ir/MlirError.h"
#include "checks/ops/ListReader.h"
#include "checks/ops/RegroupView.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/Dialect/Quant/IR/QuantTypes.h"
#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/TypeUtilities.h"

using namespace mlir;

namespace mlird {

namespace {

constexpr Rule keptRule{
    "element-type-changed", Severity::Error,
    "A reshape, transpose, slice, reverse or resize gives the wrong element "
    "type",
    R"(These ops keep the element type; converting it takes an op of its own. A bilinear
`tosa.resize` widens `i8` to `i32` and `i16` to `i48`, and in StableHLO and
TensorFlow Lite a quantized axis moves with the elements.

```mlir
%out = tensor.collapse_shape %src [[0, 1]] : tensor<2x3xf32> into tensor<6xf16>
```

The fix carries the right element type through the uses and the signature.)"};

bool movesElements(const OpModel &op) {
  if (op.has(OpTraits::MayChangeElementType))
    return false;
  return op.has(OpTraits::KeepsElementType) || regroups(op) ||
         isOfKind<OpKind::Reshape, OpKind::Expand, OpKind::Collapse,
                  OpKind::Transpose, OpKind::Resize>(op) ||
         op.axisEffect == AxisEffect::Keeps;
}

bool isBuiltin(Type type) { return isa<BuiltinDialect>(type.getDialect()); }

/// The element type that a resize gives. Null where the mode or the
/// quantization leaves it open.
Type resizedElement(const OpContext &ctx, Type element, Type declared) {
  if (!isBuiltin(element) || !isBuiltin(declared))
    return {};
  if (!element.isSignlessInteger(8) && !element.isSignlessInteger(16))
    return element.isUnsignedInteger() ? Type() : element;
  std::optional<ResizeView> view = viewResize(ctx);
  if (!view || view->mode.empty())
    return {};
  if (view->mode != "BILINEAR")
    return element;
  return IntegerType::get(element.getContext(), element.isInteger(8) ? 32 : 48);
}

/// The axis of a per-axis quantized type may move with the elements.
Type movedElement(const OpContext &ctx, Type element, Type declared) {
  bool mayRequantize = ctx.model().has(OpTraits::MayRequantize);
  if (isBuiltin(element) || isBuiltin(declared))
    return mayRequantize && isBuiltin(element) != isBuiltin(declared) ? Type()
                                                                      : element;
  if (!ctx.model().has(OpTraits::MovesQuantizedAxis))
    return {};
  auto from = dyn_cast<quant::UniformQuantizedPerAxisType>(element);
  auto to = dyn_cast<quant::UniformQuantizedPerAxisType>(declared);
  if (!from || !to)
    return mayRequantize ? Type() : element;
  int32_t axis = to.getQuantizedDimension();
  if (std::optional<TransposeView> view = viewTranspose(ctx)) {
    const Numbers &axes = view->permutation.values();
    const Number *place = llvm::find(axes, from.getQuantizedDimension());
    if (isPermutation(axes) && place != axes.end())
      axis = static_cast<int32_t>(place - axes.begin());
  }
  if (mayRequantize)
    from = to;
  return quant::UniformQuantizedPerAxisType::get(
      from.getFlags(), from.getStorageType(), from.getExpressedType(),
      from.getScales(), from.getZeroPoints(), axis, from.getStorageTypeMin(),
      from.getStorageTypeMax());
}

void checkElementType(RuleContext &ctx) {
  Operation *op = ctx.op();
  const OpModel &model = ctx.model();
  bool resizes = model.kind == OpKind::Resize;
  bool hasDestination = model.result.from == ListSource::From::OperandShape;
  if (op->getNumOperands() <= model.result.operand ||
      (!hasDestination && op->getNumResults() != 1))
    return;
  Type source = op->getOperand(0).getType();
  Type target = hasDestination ? op->getOperand(model.result.operand).getType()
                               : op->getResult(0).getType();
  if (!isShaped(source) || !isShaped(target))
    return;
  Type element = elementTypeOf(source);
  Type declared = elementTypeOf(target);
  if (involvesUnknown(element) || involvesUnknown(declared))
    return;
  Type wanted = resizes ? resizedElement(ctx, element, declared)
                        : movedElement(ctx, element, declared);
  if (!wanted || wanted == declared)
    return;

  NumberList result = readList(ctx, model.result);
  Range place = ctx.text().elementType(result.range());
  FixRanking ranking(ctx);
  if (ranking.wantsProposals()) {
    Type used = hasDestination ? Type() : typeWantedByUses(ctx);
    if (used && elementTypeOf(used) == wanted)
      ranking.propose("make the result " + spell(used)).setType(result, used);
    ranking.propose("give " + result.label() + " elements of " + spell(wanted))
        .setType(result, withElementType(target, wanted));
    if (wanted == element)
      ranking
          .propose("give " + ctx.operandName(0) + " elements of " +
                   spell(declared))
          .setOperandType(0, withElementType(source, declared))
          .lastResort();
  }
  std::string effect = (ctx.text().opName() + " keeps the element type ").str();
  if (wanted != element)
    effect = resizes ? "a bilinear resize widens " + spell(element) + " to "
                     : "the quantized axis moves, which gives ";
  Finding finding = ctx.report(keptRule, place,
                               effect + spell(wanted) + ", but " +
                                   result.label() + " has " + spell(declared));
  ranking.offer(finding.doubtResults());
}

constexpr std::array rules{&keptRule};

} // namespace

extern const RuleFamily keptElementTypeRules = {rules, Stage::BeforeVerifier,
                                                movesElements, checkElementType,
                                                only(Aspects::ElementTypes)};

} // namespace mlird
