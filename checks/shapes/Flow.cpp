#include "checks/shapes/Flow.h"

#include "checks/ir/Site.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace mlird {
namespace {

Number numberOf(const APInt &bits, Type type) {
  if (!type.isUnsignedInteger() && bits.getBitWidth() != 1)
    return bits.trySExtValue();
  if (bits.getActiveBits() > 63)
    return std::nullopt;
  return static_cast<int64_t>(bits.getZExtValue());
}

std::optional<Numbers> elementsOf(Attribute attribute) {
  if (auto scalar = dyn_cast_if_present<IntegerAttr>(attribute))
    return Numbers{numberOf(scalar.getValue(), scalar.getType())};
  auto dense = dyn_cast_if_present<DenseIntElementsAttr>(attribute);
  if (!dense || dense.getNumElements() > maxKnownElements)
    return std::nullopt;
  Numbers elements;
  for (const APInt &bits : dense)
    elements.push_back(numberOf(bits, dense.getElementType()));
  return elements;
}

} // namespace

SmallVector<Fact, 1> inferFacts(Site &site) {
  Operation *op = site.op();
  StringRef holder = llvm::StringSwitch<StringRef>(op->getName().getStringRef())
                         .Cases({"tosa.const_shape", "tosa.const"}, "values")
                         .Cases({"arith.constant", "index.constant",
                                 "stablehlo.constant", "mhlo.constant",
                                 "mlird_tosa.const", "mlird_tosa.const_shape"},
                                "value")
                         .Case("shape.const_shape", "shape")
                         .Default("");
  const PieceExtras *extras = site.piece().extras.get();
  if (holder.empty() || op->getNumResults() != 1 ||
      (extras && extras->weightsElided))
    return {};
  std::optional<Numbers> elements = elementsOf(op->getAttr(holder));
  if (!elements)
    return {};
  return {Fact{std::nullopt, std::move(elements)}};
}

} // namespace mlird
