#include "checks/shapes/Flow.h"

#include "checks/ir/Site.h"
#include "checks/shapes/ElementFlow.h"
#include "checks/shapes/SizeFlow.h"
#include "checks/shapes/Sizes.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

Fact inferFact(const Site &site, OpResult result) {
  Type type = result.getType();
  bool open = hasUnknownSizes(type);
  bool small = site.op()->getNumResults() == 1 && mayHaveElements(type);
  if (!open && !small)
    return {};

  std::optional<Numbers> written = sizesOf(type);
  std::optional<Numbers> sizes =
      open ? inferSizes(site, result.getResultNumber()) : std::nullopt;
  // Where the two disagree, a rule has said so, and the type stands.
  if (written && sizes && !compatible(*written, *sizes))
    return {};
  if (written)
    sizes = sizes ? fillUnknown(*written, *sizes) : *written;

  Fact fact;
  if (small)
    fact.elements = inferElements(site, sizes);
  // As for the `tensor<?xindex>` that holds a shape.
  if (fact.elements && sizes && sizes->size() == 1)
    sizes->front() = fact.elements->size();
  if (sizes != written)
    fact.shape = std::move(sizes);
  return fact;
}

} // namespace

bool hasUnknownSizes(Type type) {
  auto shaped = dyn_cast<ShapedType>(type);
  return shaped && !shaped.hasStaticShape();
}

bool hasRefinedOperand(const Site &site) {
  return llvm::any_of(site.op()->getOperands(), [&](Value operand) {
    const Fact *fact =
        hasUnknownSizes(operand.getType()) ? site.factOf(operand) : nullptr;
    return fact && fact->shape;
  });
}

SmallVector<Fact, 1> inferFacts(Site &site) {
  SmallVector<Fact, 1> facts;
  for (OpResult result : site.op()->getResults()) {
    Fact fact = inferFact(site, result);
    if (fact.empty())
      continue;
    facts.resize(site.op()->getNumResults());
    facts[result.getResultNumber()] = std::move(fact);
  }
  return facts;
}

} // namespace mlird
