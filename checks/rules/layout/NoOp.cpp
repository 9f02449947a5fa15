// A reshape or transpose that leaves every element where it was.

#include "checks/fixes/Removal.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

namespace mlird {
namespace {

constexpr Rule noOpRule{
    "no-op", Severity::Hint, "A reshape or transpose changes nothing",
    R"(The result has the operand's type and its elements in the same order. A transpose
that only exchanges dimensions of size 1 counts too. An op that carries another
dialect's attribute, such as a sharding, does not.

```mlir
%out = stablehlo.reshape %src : (tensor<4x6xf32>) -> tensor<4x6xf32>
```

The fix removes the op, and the constants that nothing else uses. It is safe.)"};

bool keepsOrder(const TransposeView &view) {
  const Numbers &axes = view.permutation.values();
  if (!view.permutation.complete() || !isPermutation(axes))
    return false;
  if (llvm::is_sorted(axes))
    return true;
  if (view.source.size() != axes.size() ||
      !isa<mlir::TensorType>(view.source.type()))
    return false;
  // Each axis that moves, and the one whose place it takes, must have size 1.
  for (auto [place, axis] : llvm::enumerate(axes))
    if (axis != static_cast<int64_t>(place) && view.source[place] != 1)
      return false;
  return true;
}

/// Whether a reshape from `type` to the same type must keep the shape. It must
/// if at most one size is `?`, since the element count then determines it.
bool keepsShape(mlir::Type type) {
  std::optional<Numbers> sizes = sizesOf(type);
  return sizes && llvm::count(*sizes, std::nullopt) <=
                      (llvm::is_contained(*sizes, 0) ? 0 : 1);
}

/// An attribute such as `mhlo.sharding` may be the very purpose of the op.
bool carriesAnnotation(mlir::Operation &op) {
  return llvm::any_of(op.getRawDictionaryAttrs(),
                      [](mlir::NamedAttribute attribute) {
                        return attribute.getName().strref().contains('.');
                      });
}

void checkNoOp(RuleContext &ctx) {
  mlir::Operation *op = ctx.op();
  if (op->getNumOperands() == 0 || op->getNumResults() != 1 ||
      op->getOperand(0).getType() != op->getResult(0).getType())
    return;
  bool transposes = ctx.model().kind == OpKind::Transpose;
  std::optional<TransposeView> view = viewTranspose(ctx);
  if (transposes ? !view || !keepsOrder(*view)
                 : !keepsShape(op->getResult(0).getType()))
    return;
  // A user's own op may do more than its description says.
  if (carriesAnnotation(*op) || ctx.model().has(OpTraits::IsConfigured))
    return;
  if (ctx.detail() == Detail::Verdict) {
    ctx.report(noOpRule, {}, "");
    return;
  }
  StringRef kind = transposes ? "transpose" : "reshape";
  Finding finding = ctx.report(noOpRule, ctx.opNameRange(),
                               "this " + kind + " leaves " +
                                   ctx.operandName(0) + " as it is");
  if (finding.wantsFixes())
    finding.safeFix("remove the " + kind, bypassOp(ctx));
}

constexpr std::array rules{&noOpRule};

} // namespace

extern const RuleFamily noOpRules = {
    rules, Stage::AfterVerifier,
    isOfKind<OpKind::Reshape, OpKind::Expand, OpKind::Collapse,
             OpKind::Transpose>,
    checkNoOp};

} // namespace mlird
