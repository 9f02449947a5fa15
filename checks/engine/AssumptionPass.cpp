#include "checks/engine/AssumptionPass.h"

#include "checks/engine/StatementChecks.h"
#include "checks/flow/Assumptions.h"
#include "checks/flow/ControlFlow.h"
#include "checks/ops/RuleContext.h"

#include "mlir/IR/Operation.h"
#include "mlir/IR/SymbolTable.h"

namespace mlird {

void AssumptionPass::noteChecked(Piece &piece) {
  noteMentions(piece);
  queueIfAffected(piece);
}

void AssumptionPass::noteRetiring(Piece &piece) {
  noteMentions(piece);
  passedByCall.erase(&piece);
}

/// A function assumes nothing if anything but a call of it names it. What a
/// call passes is noted by `updatePassed`, for as long as the call lives.
void AssumptionPass::noteMentions(const Piece &piece) {
  if (!piece.extras || (calls.empty() && passedByCall.empty()))
    return;
  for (const std::string &name : piece.extras->mentions)
    if (name.front() == '@')
      mentioned.push_back(name);
}

void AssumptionPass::queueIfAffected(Piece &piece) {
  if (!piece.scope->assumed.empty() || !piece.statement->bodies.empty() ||
      piece.checks.worstAssumed || piece.checks.followsAssumedFault ||
      (piece.extras && calls.contains(piece)))
    queue(piece);
}

void AssumptionPass::queue(Piece &piece) {
  if (std::exchange(piece.schedule.queuedForAssumptions, true))
    return;
  const Piece *function =
      piece.scope->holdsSymbols ? &piece : functionAround(*piece.scope);
  pending[calls.heightOf(function)].push(piece.statement->offset(), &piece);
}

void AssumptionPass::queueFunctions(StringRef symbol) {
  if (auto found = part.definers().find(symbol); found != part.definers().end())
    for (Piece *definer : found->second)
      if (!definer->extras->argumentFacts.empty())
        queue(*definer);
}

void AssumptionPass::run(function_ref<void(Piece &)> visit) {
  llvm::sort(mentioned);
  mentioned.erase(llvm::unique(mentioned), mentioned.end());
  for (const std::string &symbol : std::exchange(mentioned, {}))
    queueFunctions(symbol);
  while (!pending.empty()) {
    Piece *piece = pending.begin()->second.pop();
    if (!piece) {
      pending.erase(pending.begin());
      continue;
    }
    piece->schedule.queuedForAssumptions = false;
    if (check(*piece))
      visit(*piece);
    updateScopes(*piece);
    if (calls.contains(*piece))
      updatePassed(*piece);
  }
}

Substitution AssumptionPass::assumeOfCallers(const Piece &function) const {
  auto visibility = function.op()->getAttrOfType<mlir::StringAttr>(
      mlir::SymbolTable::getVisibilityAttrName());
  auto mentions = part.mentions().find(function.extras->symbol);
  if (function.extras->argumentFacts.empty() || !visibility ||
      visibility != "private" || mentions == part.mentions().end())
    return {};
  SmallVector<const Shape *> passed;
  for (Piece *user : mentions->second) {
    if (user == &function)
      continue;
    auto found = passedByCall.find(user);
    if (found == passedByCall.end() ||
        findCallee(OpContext(*user)) != &function)
      return {};
    if (passed.empty() || *passed.back() != found->second)
      passed.push_back(&found->second);
  }
  return agreeOn(function, passed);
}

void AssumptionPass::updateScopes(Piece &owner) {
  for (const Body *body : owner.statement->bodies) {
    Scope &scope = *body->scope;
    bool startsFunction = owner.scope->holdsSymbols && isFunction(owner) &&
                          scope.block->getParent() &&
                          scope.block->isEntryBlock();
    BodyAssumptions now = startsFunction
                              ? BodyAssumptions{assumeOfCallers(owner), false}
                              : assumeWithin(owner, *body);
    if (now.assumed == scope.assumed && now.isGuarded == scope.isGuarded)
      continue;
    scope.assumed = std::move(now.assumed);
    scope.isGuarded = now.isGuarded;
    for (Statement *inner = body->first; inner; inner = inner->next)
      queueIfAffected(*inner->piece);
  }
}

void AssumptionPass::updatePassed(Piece &call) {
  Shape passed = passedBy(call);
  auto [entry, isNew] = passedByCall.try_emplace(&call);
  if (!isNew && entry->second == passed)
    return;
  entry->second = std::move(passed);
  for (const std::string &name : call.extras->mentions)
    queueFunctions(name);
}

bool AssumptionPass::check(Piece &piece) {
  std::optional<Severity> worst;
  bool follows = false;
  if (!piece.scope->assumed.empty() && piece.op() &&
      piece.checks.isValidOnEntry()) {
    RuleContext ctx(piece);
    if (piece.checks.worstOnEntry.value_or(Severity::Hint) == Severity::Hint &&
        isAffectedByAssumptions(piece))
      checkUnderAssumptions(ctx);
    for (const Diagnostic &found : ctx.diagnostics())
      worst = CheckResult::worse(worst, found.severity);
    follows =
        worst || (!ctx.model().has(OpTraits::StatesResultShape) &&
                  llvm::any_of(piece.uses, [&](const Use &use) {
                    return use.operand && use.definition &&
                           use.operand->get().getDefiningOp() &&
                           use.definition->piece->op() ==
                               use.operand->get().getDefiningOp() &&
                           use.definition->piece->checks.followsAssumedFault;
                  }));
  }
  if (std::exchange(piece.checks.followsAssumedFault, follows) != follows)
    for (const Definition &definition : piece.definitions)
      for (Use *use = definition.firstUse; use; use = use->next)
        if (ComesFirst()(&piece, use->piece))
          queue(*use->piece);
  return std::exchange(piece.checks.worstAssumed, worst) || worst;
}

} // namespace mlird
