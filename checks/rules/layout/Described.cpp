// An op that the settings describe has the parts that its description names.

#include "checks/ops/ListReader.h"
#include "checks/rules/RuleFamily.h"
#include "checks/syntax/Spelling.h"

#include "mlir/IR/Operation.h"
#include "llvm/Support/FormatVariadic.h"

namespace mlird {

namespace {

constexpr Rule describedRule{
    "op-description", Severity::Warning,
    "An op lacks what its entry in `.mlird.json` names",
    R"(An entry of [`"ops"`](configuration.md#layout-rules-for-your-own-ops) says where an op
keeps its permutation, its shape and so on. If the op has no such attribute or
operand, its layout is not checked. With
`"acme.permute": {"like": "transpose", "permutation": "order"}`:

```mlir
%y = "acme.permute"(%x) {ordre = [1, 0]} : (tensor<2x3xf32>) -> tensor<3x2xf32>
```

Correct the entry or the op.)"};

std::string describeLack(const OpContext &ctx, const ListSource &source) {
  if (source.from != ListSource::From::Attribute)
    return llvm::formatv("operand {0}, but this op has {1}", source.operand,
                         spellCount(ctx.op()->getNumOperands(), "operand"));
  NearNames near(source.name);
  for (mlir::NamedAttribute attribute : ctx.op()->getAttrDictionary())
    near.consider(attribute.getName());
  return llvm::formatv("the attribute '{0}', but this op has {1}", source.name,
                       near.best().empty()
                           ? "none of that name"
                           : "only '" + near.best().front() + "'");
}

void checkDescription(RuleContext &ctx) {
  const OpModel &model = ctx.model();
  // A resize has only one of its two lists at a time.
  if (model.kind == OpKind::Interpolate && model.sizes && model.scale)
    return;
  for (const ListSource *source :
       {&model.sizes, &model.axes, &model.lastAxis, &model.start, &model.stride,
        &model.low, &model.high, &model.scale}) {
    if (!*source || source->isOptional || readList(ctx, *source).exists())
      continue;
    ctx.report(describedRule, ctx.opNameRange(),
               "the entry for '" + model.name + "' in .mlird.json names " +
                   describeLack(ctx, *source));
    return;
  }
}

constexpr std::array rules{&describedRule};

} // namespace

extern const RuleFamily descriptionRules = {
    rules, Stage::BeforeVerifier,
    [](const OpModel &op) { return op.has(OpTraits::IsConfigured); },
    checkDescription, only(Aspects::Shapes)};

} // namespace mlird
