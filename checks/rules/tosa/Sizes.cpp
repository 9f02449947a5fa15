// The sizes that no TOSA op takes: a dimension of 0, and a shape of vast rank.

#include "checks/dialects/tosa/Ops.h"
#include "checks/fixes/Repair.h"
#include "checks/ops/Views.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

constexpr Rule zeroRule{
    "tosa-zero-size", Severity::Error,
    "A TOSA op takes or gives a tensor with a dimension of 0",
    R"(TOSA has no empty tensors: every dimension is at least 1. Exporters sometimes write
0 for a size that they do not know, which MLIR spells `?`.

```mlir
%out = tosa.abs %boxes : (tensor<0x4xf32>) -> tensor<0x4xf32>
```

Only the first op of a chain is reported. The fixes make the size `?` or 1, where
the value is defined and wherever it is used.)"};

constexpr Rule lengthRule{
    "tosa-shape-length", Severity::Error,
    "A shape operand is longer than any tensor that the op could have",
    R"(A `!tosa.shape` operand has one or two entries for each dimension, and no TOSA level
allows a rank above 32. MLIR allocates every entry, and can run out of memory.

```mlir
%out = tosa.tile %src, %times : (tensor<*xf32>, !tosa.shape<2000000000>) -> tensor<*xf32>
```

There is no fix: write one entry for each dimension.)"};

constexpr int64_t maxTosaRank = 32;

bool isEmpty(Type type) {
  auto tensor = dyn_cast<RankedTensorType>(type);
  return tensor && llvm::is_contained(tensor.getShape(), 0);
}

void rejectEmpty(RuleContext &ctx, const NumberList &list) {
  const Numbers &sizes = list.values();
  size_t at = llvm::find(sizes, 0) - sizes.begin();
  Finding finding = list.report(
      ctx, zeroRule, at,
      "dimension " + llvm::Twine(at) + " of " + list.label() + " (" +
          spellShape(sizes) + ") is 0, but every TOSA size must be at least 1");
  finding.doubtResults();
  if (!finding.wantsFixes())
    return;
  FixRanking ranking(ctx);
  if (list.origin() == NumberList::Origin::ResultType)
    if (Type used = typeWantedByUses(ctx, list.position()))
      ranking.propose("make the result " + spell(used)).setType(list, used);
  for (Number size : {Number(), Number(1)}) {
    Numbers filled = sizes;
    llvm::replace(filled, Number(0), size);
    ranking.propose(describeResizing(list, filled)).set(list, filled);
  }
  ranking.offer(finding);
}

void checkOperands(RuleContext &ctx) {
  for (OpOperand &operand : ctx.op()->getOpOperands()) {
    auto tensor = dyn_cast<TensorType>(operand.get().getType());
    if (!tensor)
      continue;
    const Fact *fact =
        tensor.hasStaticShape() ? nullptr : ctx.factOf(operand.get());
    if (!isEmpty(tensor) &&
        !(fact && fact->shape && llvm::is_contained(*fact->shape, 0)))
      continue;
    rejectEmpty(ctx,
                NumberList::ofOperandShape(ctx, operand.getOperandNumber()));
    return;
  }
}

void checkShapeLengths(RuleContext &ctx) {
  Operation *op = ctx.op();
  for (OpOperand &operand : op->getOpOperands()) {
    if (isa<ShapedType>(operand.get().getType()) || ctx.factOf(operand.get()))
      continue;
    NumberList source = NumberList::ofOperandShape(ctx, 0);
    NumberList shape =
        NumberList::ofConstant(ctx, operand.getOperandNumber(), "shape");
    int64_t rank =
        std::max({maxTosaRank, source.length().value_or(0),
                  NumberList::ofResultShape(ctx).length().value_or(0)});
    if (!isa<TensorType>(source.type()) || shape.length() <= 2 * rank)
      continue;
    shape.report(ctx, lengthRule, std::nullopt,
                 shape.label() + " has " + spellNumber(shape.length()) +
                     " entries, but no TOSA level allows a rank above " +
                     llvm::Twine(maxTosaRank));
    return;
  }
}

void checkResults(RuleContext &ctx) {
  for (OpResult result : ctx.op()->getResults())
    if (isEmpty(result.getType())) {
      rejectEmpty(ctx,
                  NumberList::ofResultShape(ctx, result.getResultNumber()));
      return;
    }
  checkShapeLengths(ctx);
}

/// `apply_scale` is a helper of MLIR's lowerings, and not in the specification.
bool isSpecified(const OpModel &op) {
  StringRef mnemonic = tosaMnemonic(op.name);
  return !mnemonic.empty() && mnemonic != "apply_scale";
}

constexpr std::array rules{&zeroRule, &lengthRule};

} // namespace

// Operands are checked first, since an empty one explains any other fault.
// Results are checked last, since other rules can say what an empty result
// should be.
extern const RuleFamily tosaOperandSizeRules = {rules, Stage::BeforeVerifier,
                                                isSpecified, checkOperands,
                                                only(Aspects::Shapes)};
extern const RuleFamily tosaResultSizeRules = {rules, Stage::BeforeVerifier,
                                               isSpecified, checkResults,
                                               only(Aspects::Shapes)};

} // namespace mlird
