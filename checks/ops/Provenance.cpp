#include "checks/ops/Provenance.h"

#include "checks/ops/RuleContext.h"
#include "checks/ops/ShapedTypes.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace mlird {
namespace {

/// A longer trail hides the diagnostic that it explains.
constexpr size_t maxSteps = 8;

std::string describe(Value value, const Fact &fact) {
  if (!fact.elements)
    return fact.shape->empty() ? "has rank 0"
                               : "has shape " + spellShape(*fact.shape);
  bool isScalar =
      isIntegerScalar(value.getType()) || sizesOf(value.getType()) == Numbers();
  return "is " + (isScalar && fact.elements->size() == 1
                      ? spellSize(fact.elements->front())
                      : spellSizes(*fact.elements));
}

void noteStep(RuleContext &ctx, Finding &finding, Value value) {
  const Definition *definition = ctx.definitionOf(value);
  if (!definition)
    return;
  Range range = definition->piece->statement->rangeOf(definition->name);
  auto isHere = [&](const Note &note) { return note.range == range; };
  if (llvm::none_of(ctx.diagnostics().back().related, isHere))
    finding.note(range,
                 definition->name + " " + describe(value, *ctx.factOf(value)));
}

/// Adds a note for each statement that the facts of `values` come from, nearest
/// first.
void noteTrail(RuleContext &ctx, Finding &finding, ValueRange values) {
  if (ctx.detail() == Detail::Verdict)
    return;
  auto hasFact = [&](Value candidate) {
    const Fact *fact = ctx.factOf(candidate);
    return fact && !fact->empty() && candidate.getDefiningOp();
  };
  llvm::SmallSetVector<Value, maxSteps> trail;
  for (Value value : values)
    if (hasFact(value) && value.getDefiningOp()->getNumOperands() != 0)
      trail.insert(value);
  for (size_t step = 0; step < trail.size() && step < maxSteps; ++step) {
    noteStep(ctx, finding, trail[step]);
    for (Value operand : trail[step].getDefiningOp()->getOperands())
      if (hasFact(operand))
        trail.insert(operand);
  }
}

} // namespace

void noteProvenance(RuleContext &ctx, Finding &finding, Value value) {
  noteTrail(ctx, finding, value);
}

void noteProvenance(RuleContext &ctx, Finding &finding) {
  noteTrail(ctx, finding, ctx.op()->getOperands());
}

} // namespace mlird
