// Ops that join or combine tensors take one element type.

#include "checks/fixes/Repair.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/rules/RuleFamily.h"

#include "mlir/IR/OpDefinition.h"
#include "llvm/Support/FormatVariadic.h"

using namespace mlir;
using llvm::formatv;

namespace mlird {
namespace {

constexpr Rule mixedRule{
    "mixed-element-types", Severity::Error,
    "A concatenation or an element-wise op mixes element types",
    R"(These ops convert nothing. Their operands have one element type, and so has the
result, unless the op is a comparison.

```mlir
%sum = tosa.add %a, %b : (tensor<4xf32>, tensor<4xf16>) -> tensor<4xf32>
```

The fix changes the type that the others outvote.)"};

/// The operands, and then the result, that must have one element type.
SmallVector<Value> valuesOfOneType(const OpContext &ctx) {
  Operation *op = ctx.op();
  // A framework's concatenation may promote its operands.
  if (!op->isRegistered() || op->getNumResults() != 1)
    return {};
  bool includesResult =
      ctx.model().kind == OpKind::Concat ||
      op->hasTrait<OpTrait::SameOperandsAndResultElementType>();
  if (!includesResult && !op->hasTrait<OpTrait::SameOperandsElementType>())
    return {};
  SmallVector<Value> values(op->getOperands());
  if (includesResult)
    values.push_back(op->getResult(0));
  return values;
}

/// The element type that most of the values have. The earliest breaks a tie.
Type commonElement(ArrayRef<Value> values) {
  llvm::SmallDenseMap<Type, size_t> votes;
  for (Value value : values)
    ++votes[elementTypeOf(value.getType())];
  Type common = elementTypeOf(values.front().getType());
  for (Value value : values)
    if (Type element = elementTypeOf(value.getType());
        votes.lookup(element) > votes.lookup(common))
      common = element;
  return common;
}

void checkCommonElement(RuleContext &ctx) {
  SmallVector<Value> values = valuesOfOneType(ctx);
  // Each dialect has its own idea of which quantized types agree.
  if (values.empty() || !llvm::all_of(values, [](Value value) {
        return isShaped(value.getType()) &&
               elementTypeOf(value.getType()).isIntOrIndexOrFloat();
      }))
    return;
  Type common = commonElement(values);
  auto agrees = [&](Value value) {
    return elementTypeOf(value.getType()) == common;
  };
  unsigned odd = llvm::find_if_not(values, agrees) - values.begin();
  if (odd == values.size())
    return;

  unsigned model = llvm::find_if(values, agrees) - values.begin();
  bool isResult = odd == ctx.op()->getNumOperands();
  StringRef name = isResult ? "the result" : ctx.operandName(odd);
  Type written = values[odd].getType();
  FixRanking ranking(ctx);
  if (ranking.wantsProposals()) {
    Repair &repair =
        ranking.propose("give " + name + " elements of " + spell(common));
    Type wanted = withElementType(written, common);
    // A conversion of the operand may be what is missing.
    if (isResult)
      repair.setResultType(0, wanted);
    else
      repair.setOperandType(odd, wanted).lastResort();
  }
  std::optional<Range> place =
      isResult ? ctx.resultTypeRange(0) : ctx.operandTypeRange(odd);
  ranking
      .report(mixedRule,
              place ? ctx.text().elementType(*place) : ctx.opNameRange(),
              formatv("the element types differ: {0} has {1}, and {2} has {3}",
                      ctx.operandName(model), spell(common), name,
                      spell(elementTypeOf(written))))
      .doubtResults();
}

constexpr const Rule *rules[] = {&mixedRule};

} // namespace

extern const RuleFamily commonElementTypes = {
    rules, Stage::BeforeVerifier,
    isOfKind<OpKind::Concat, OpKind::ImplicitBroadcast>, checkCommonElement,
    only(Aspects::ElementTypes)};

} // namespace mlird
