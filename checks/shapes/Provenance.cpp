#include "checks/shapes/Provenance.h"

#include "checks/ir/Site.h"
#include "checks/shapes/Sizes.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/SetVector.h"

using namespace mlir;

namespace mlird {
namespace {

/// A longer trail hides the diagnostic that it explains.
constexpr size_t maxSteps = 6;

std::string describe(Value value, const Fact &fact) {
  if (!fact.elements)
    return fact.shape->empty() ? "has rank 0"
                               : "has shape " + spellShape(*fact.shape);
  auto shaped = dyn_cast<ShapedType>(value.getType());
  bool isScalar = value.getType().isIntOrIndex() ||
                  (shaped && shaped.hasRank() && shaped.getRank() == 0);
  return "is " + (isScalar && fact.elements->size() == 1
                      ? spellNumber(fact.elements->front())
                      : spellList(*fact.elements));
}

void noteStep(Site &site, Finding &finding, Value value) {
  const Definition *definition = site.definitionOf(value);
  if (!definition)
    return;
  Range range = definition->piece->statement->rangeOf(definition->name);
  auto isHere = [&](const Note &note) { return note.range == range; };
  if (llvm::none_of(site.diagnostics().back().related, isHere))
    finding.note(range,
                 definition->name + " " + describe(value, *site.factOf(value)));
}

} // namespace

void noteProvenance(Site &site, Finding &finding, Value value) {
  if (site.detail() == Detail::Verdict)
    return;
  auto hasFact = [&](Value candidate) {
    const Fact *fact = site.factOf(candidate);
    return fact && !fact->empty() && candidate.getDefiningOp();
  };
  if (!hasFact(value) || value.getDefiningOp()->getNumOperands() == 0)
    return;

  llvm::SmallSetVector<Value, maxSteps> trail;
  trail.insert(value);
  for (size_t step = 0; step < trail.size() && step < maxSteps; ++step) {
    noteStep(site, finding, trail[step]);
    for (Value operand : trail[step].getDefiningOp()->getOperands())
      if (hasFact(operand))
        trail.insert(operand);
  }
}

void noteProvenance(Site &site, Finding &finding) {
  for (Value operand : site.op()->getOperands())
    noteProvenance(site, finding, operand);
}

} // namespace mlird
