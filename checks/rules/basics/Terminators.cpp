// A block ends with a terminator, and nothing follows that.

#include "checks/ir/Context.h"
#include "checks/ir/Module.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Part.h"
#include "checks/ir/UnknownType.h"
#include "checks/ops/OpProfile.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"
#include "checks/rules/control/BlockEnds.h"
#include "checks/rules/control/Handover.h"

#include <array>

namespace mlird {

constexpr Rule terminator = {
    "terminator", Severity::Error, "A block does not end with its terminator",
    R"(A block must end with one op that says where control goes, such as `return`,
`scf.yield` or `cf.br`, and no op may follow that.

```mlir
func.func @f(%x: f32) -> f32 {
  %y = arith.negf %x : f32
}
```

The fix adds the terminator, with the unused values of the types that it must pass.)"};

namespace {

constexpr std::array rules = {&terminator};

const OpProfile &profileOf(const OpContext &ctx, mlir::Operation &op) {
  return ctx.part().context().profileOf(op.getName());
}

bool mayEndInAnyOp(mlir::Block &block) {
  mlir::Operation &owner = *block.getParentOp();
  if (owner.isRegistered())
    return needsNoTerminator(block);
  return !structureOf(*owner.getContext(), owner.getName().getStringRef())
              .needsTerminators;
}

void reportMissing(RuleContext &ctx, const Body &body) {
  std::optional<StatementText> last;
  Range place = body.start && body.start->kind == SegmentKind::Label
                    ? body.start->codeRange()
                    : ctx.opNameRange();
  std::string message = "this block is empty, but needs a terminator";
  if (body.last) {
    place = last.emplace(*body.last).opNameRange();
    message = "the block ends with '" + last->opName().str() +
              "', which is not a terminator";
  }
  Finding finding = ctx.report(terminator, place, message);
  if (body.last)
    ctx.diagnostics().back().statement = body.last->range();
  if (finding.wantsFixes() && ctx.op()->isRegistered() &&
      body.scope->block->getParentOp() == ctx.op())
    proposeTerminator(
        finding, body,
        receiverOfTerminators(ctx, *body.scope->block->getParent()).types());
}

} // namespace

extern const RuleFamily terminatorRules = {rules};

bool checkTerminators(RuleContext &ctx) {
  bool sound = true;
  for (const Body *body : ctx.statement().bodies) {
    mlir::Block &block = *body->scope->block;
    if (!block.getParent() || mayEndInAnyOp(block))
      continue;
    if (body->region->lacksCloser || (body->last && !body->last->piece->op())) {
      sound = false;
      continue;
    }
    if (!block.empty()) {
      const OpProfile &last = profileOf(ctx, block.back());
      if (last.terminator || !last.known)
        continue;
    }
    // If an earlier op is a terminator, it has reported that it must be last.
    bool isEcho = body->last && body->last->previous &&
                  llvm::any_of(block, [&](mlir::Operation &op) {
                    return profileOf(ctx, op).terminator;
                  });
    if (!isEcho)
      reportMissing(ctx, *body);
    sound = false;
  }
  return sound;
}

void checkTerminatorIsLast(RuleContext &ctx) {
  mlir::Operation *next = ctx.op()->getNextNode();
  if (!next || next == ctx.piece().scope->impliedTerminator)
    return;
  Finding finding = ctx.report(terminator, ctx.opNameRange(),
                               "'" + ctx.text().opName() +
                                   "' must be the last op in its block");
  proposeRemovingTerminator(finding, ctx.statement());
}

} // namespace mlird
