// An assertion about sizes must hold for some of them.

#include "checks/dialects/stablehlo/Assertions.h"
#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/flow/ControlFlow.h"
#include "checks/ops/Provenance.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"

namespace mlird {

namespace {

constexpr Rule assertionRule{
    "shape-assertion", Severity::Error,
    "A `shape_assertion` fails for all sizes",
    R"(JAX guards a dynamic model with calls of `@shape_assertion`, which stop it when
it is given real sizes. This one fails whatever those are.

```mlir
// %padded is 2 longer than %x, and %same says whether their lengths are equal.
stablehlo.custom_call @shape_assertion(%same) {error_message = "the length changed"} : (tensor<i1>) -> ()
```

The message is the assertion's own. An assertion within a branch or a loop is
not reported, since it may be meant never to run.)"};

void checkAssertion(RuleContext &ctx) {
  std::optional<std::string> message = stablehlo::failedAssertion(ctx);
  const Statement *owner = ctx.statement().owner();
  if (!message || !owner || !isFunction(*owner->piece))
    return;
  Finding finding = ctx.report(assertionRule, ctx.operandRange(0),
                               "this assertion always fails" +
                                   (message->empty() ? "" : ": " + *message));
  noteProvenance(ctx, finding);
}

constexpr const Rule *rules[] = {&assertionRule};

} // namespace

extern const RuleFamily shapeAssertions = {
    rules, Stage::AfterVerifier,
    [](const OpModel &op) {
      return stablehlo::mnemonicOf(op.name) == "custom_call";
    },
    checkAssertion};

} // namespace mlird
