#include "checks/fixes/OperandRepairs.h"

#include "checks/fixes/Ranking.h"
#include "checks/fixes/Retype.h"
#include "checks/ir/Names.h"

#include "mlir/IR/Operation.h"

namespace mlird {
namespace {

// The searches run for every fault, so they are bounded.
constexpr size_t maxVisitedValues = 256;
constexpr size_t maxVisitedOperands = 8;
constexpr size_t maxOfferedValues = 4;

/// The unused values in sight of `use` that pass `test`, nearest first.
SmallVector<UnusedValue> findUnused(const Use &use,
                                    function_ref<bool(mlir::Type)> test) {
  SmallVector<UnusedValue> found;
  size_t visited = 0;
  const Statement &statement = *use.piece->statement;
  auto visit = [&](const Definition &definition) {
    for (unsigned number = 0;
         number < definition.count && ++visited < maxVisitedValues; ++number) {
      mlir::Value value = definition.valueAt(number);
      if (!value || !test(value.getType()) || !isUnused(definition, number))
        continue;
      bool bypassed =
          llvm::any_of(definition.piece->uses, [&](const Use &operand) {
            return operand.definition == use.definition &&
                   operand.number == use.number;
          });
      found.push_back({&definition, number, bypassed});
    }
    return visited < maxVisitedValues;
  };
  visitVisibleDefinitions(*statement.parent, statement.offset(), visit);
  std::ranges::stable_partition(found, &UnusedValue::bypassed);
  found.truncate(std::min(found.size(), maxOfferedValues));
  return found;
}

} // namespace

bool isUnused(const Definition &definition, unsigned number) {
  size_t visited = 0;
  for (const Use *use = definition.firstUse; use; use = use->next)
    if (use->number == number || ++visited > maxVisitedValues)
      return false;
  return true;
}

std::string UnusedValue::name() const {
  return definition->name.str() +
         (definition->count == 1 ? "" : "#" + std::to_string(number));
}

SmallVector<UnusedValue> findUnusedValues(const Use &use) {
  return findUnused(use, [&](mlir::Type type) { return type == use.type; });
}

void offerOperand(RuleContext &ctx, const Use &use, const UnusedValue &value) {
  const Token *written = ctx.text().tokenAt(rangeOf(use).begin);
  if (!written)
    return;
  std::vector<Edit> edits =
      retypeUse(use, value.definition->valueAt(value.number).getType());
  edits.push_back({written->range(), value.name()});
  offerRanked(ctx, {.title = "use " + value.name() + " in place of " +
                             written->text.str(),
                    .edits = std::move(edits),
                    .cost = costOf(1, value.bypassed ? Likelihood::Evident
                                                     : Likelihood::Typical)});
}

void offerBypassedResults(RuleContext &ctx) {
  for (const Use &use :
       ArrayRef(ctx.piece().uses).take_front(maxVisitedOperands)) {
    if (!use.operand || !use.definition)
      continue;
    auto differs = [&](mlir::Type type) { return type != use.type; };
    for (const UnusedValue &value : findUnused(use, differs))
      // The type of a faulty op's result is not checked at its uses, so any
      // such value would pass the trial.
      if (value.bypassed && !isInvalid(value.definition->piece->checks.onEntry))
        offerOperand(ctx, use, value);
  }
}

} // namespace mlird
