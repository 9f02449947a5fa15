// A value must be computed before each use, and be visible there.

#include "checks/fixes/Removal.h"
#include "checks/ir/Module.h"
#include "checks/ir/OpCatalog.h"
#include "checks/ir/Part.h"
#include "checks/ops/RuleContext.h"
#include "checks/rules/RuleFamily.h"
#include "checks/rules/basics/Basics.h"

#include "mlir/IR/RegionKindInterface.h"

#include <array>

namespace mlird {

constexpr Rule dominance = {
    "dominance", Severity::Error,
    "A value is used where it is not yet computed",
    R"(A definition must run before each use on every path: earlier in the same
block, or in a block that every path passes through. An op cannot use its own
results, and a function or another isolated op cannot use values from outside.

```mlir
%b = arith.negf %a : f32
%a = arith.constant 1.0 : f32
```

If the definition comes later in the same block, the fix moves it up.)"};

namespace {

constexpr std::array rules = {&dominance};

/// Whether the order of statements matters in the body's region.
bool obeysDominance(const Body &body) {
  mlir::Operation *op = body.owner ? body.owner->piece->op() : nullptr;
  if (!op)
    return false;
  mlir::Region &region = *body.scope->block->getParent();
  if (op->isRegistered() || !region.hasOneBlock())
    return mlir::mayHaveSSADominance(region) || !region.hasOneBlock();
  StringRef name = op->getName().getStringRef();
  return isKnownOp(*op->getContext(), name) &&
         !structureOf(*op->getContext(), name).mayHaveGraphRegions;
}

void reportUseBeforeDefinition(RuleContext &ctx, const Use &use,
                               const Statement &user) {
  const Statement &definer = *use.definition->piece->statement;
  bool isLater = definer.parent == user.parent && &definer != &user;
  StringRef why = &definer == &user ? " is used by the op that defines it"
                  : isLater ? " is used before it is defined"
                            : " is not defined on every path to this use";
  Finding finding = ctx.report(dominance, rangeOf(use), use.name + why);
  finding.note(rangeOf(*use.definition), "it is defined here");
  if (!isLater || !finding.wantsFixes() || !definer.bodies.empty())
    return;
  finding.fix(
      "move the definition of " + use.name + " up",
      {{{user.offset(), user.offset()},
        definer.head->code().str() + StatementText(user).lineBreakAndIndent()},
       removeStatement(definer)});
}

} // namespace

extern const RuleFamily dominanceRules = {rules};

bool checkDominance(RuleContext &ctx, const Use &use, bool &dependsOnFunction) {
  const Definition &definition = *use.definition;
  if (!definition.value)
    return false;
  const Statement *user = use.piece->statement;
  for (; user->parent->region != definition.region; user = user->owner()) {
    mlir::Operation *op = user->owner()->piece->op();
    dependsOnFunction |= !op;
    if (!op || !isIsolatedFromAbove(*op))
      continue;
    dependsOnFunction = true;
    ctx.report(dominance, rangeOf(use),
               use.name + " is defined outside '" +
                   op->getName().getStringRef() +
                   "', whose regions cannot use values from outside")
        .note(rangeOf(definition), "it is defined here");
    return true;
  }
  mlir::Block *from = mlir::Value(definition.value).getParentBlock();
  mlir::Block *to = user->parent->scope->block;
  const Statement *definer = definition.piece->statement;
  bool comesFirst =
      llvm::isa<mlir::BlockArgument>(definition.value) ||
      definer->offset() < user->offset() ||
      // One statement may hold several ops.
      (definer == user && use.operand &&
       !definition.value.getDefiningOp()->isAncestor(use.operand->getOwner()));
  if (from == to && comesFirst)
    return false;
  dependsOnFunction = true;
  mlir::DominanceInfo &dominators = ctx.part().module().dominance();
  if (!obeysDominance(*user->parent) || !dominators.isReachableFromEntry(to) ||
      (from != to && dominators.properlyDominates(from, to)))
    return false;
  // The definition's block may only seem unreachable, if the branch that leads
  // to it is broken or was not parsed.
  if (from != to && !dominators.isReachableFromEntry(from) &&
      llvm::any_of(user->owner()->bodies, [](const Body *body) {
        return !body->last || !body->last->piece->op() ||
               !body->last->piece->op()
                    ->mightHaveTrait<mlir::OpTrait::IsTerminator>() ||
               llvm::any_of(body->last->piece->uses,
                            [](const Use &other) { return !other.definition; });
      }))
    return false;
  reportUseBeforeDefinition(ctx, use, *user);
  return true;
}

} // namespace mlird
