#include "checks/shapes/ResultTypes.h"

#include "checks/dialects/LayoutViews.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/shapes/SizeFlow.h"

#include "mlir/IR/BuiltinTypes.h"
#include "mlir/IR/TypeUtilities.h"
#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "mlir/Interfaces/InferTypeOpInterface.h"
#include "llvm/ADT/ScopeExit.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace mlird {
namespace {

/// Null where the op may choose among several.
Type tosaElementType(Operation *op, StringRef name) {
  auto integer = [&](unsigned width) {
    return IntegerType::get(op->getContext(), width);
  };
  Type first = getElementTypeOrSelf(op->getOperand(0));
  bool accumulates = name.contains("conv") || name.contains("matmul") ||
                     name == "tosa.fully_connected";
  if (accumulates && first.isInteger())
    return integer(first.isInteger(16) ? 48 : 32);
  if (name == "tosa.table" && first.isInteger(16))
    return integer(32);
  if (name == "tosa.mul" && first.isInteger())
    return integer(32);
  if (name == "tosa.resize" && first.isInteger())
    return {};
  return llvm::StringSwitch<Type>(name)
      .Cases({"tosa.equal", "tosa.greater", "tosa.greater_equal"}, integer(1))
      .Case("tosa.argmax", integer(32))
      .Case("tosa.select", getElementTypeOrSelf(op->getOperands().back()))
      .Cases({"tosa.cast", "tosa.rescale"}, Type())
      .Default(first);
}

Type hloElementType(Operation *op, const stablehlo::OpSpec &spec,
                    unsigned result) {
  using namespace stablehlo;
  if (spec.results.empty() || spec.operands.empty())
    return {};
  const Slot &slot = slotAt(spec.results, op->getNumResults(), result);
  if ((slot.traits & Plain) == Bool)
    return IntegerType::get(op->getContext(), 1);
  if (slot.has(Signed) && slot.has(Bits32))
    return IntegerType::get(op->getContext(), 32);
  for (unsigned i = 0, count = op->getNumOperands(); i < count; ++i)
    if (slot.has(SameElement) &&
        slotAt(spec.operands, count, i).has(SameElement))
      return getElementTypeOrSelf(op->getOperand(i));
  // These may widen, but seldom do.
  bool usuallyKeeps = llvm::is_contained({"dot", "dot_general", "convolution",
                                          "reduce", "reduce_window", "gather"},
                                         spec.mnemonic);
  return usuallyKeeps && result < op->getNumOperands()
             ? getElementTypeOrSelf(op->getOperand(result))
             : Type();
}

Type elementTypeOf(Operation *op, unsigned result) {
  StringRef name = op->getName().getStringRef();
  if (const stablehlo::OpSpec *spec = stablehlo::findOp(name))
    return hloElementType(op, *spec, result);
  llvm::SmallString<48> canonical = canonicalName(name);
  if (canonical.starts_with("tosa."))
    return tosaElementType(op, canonical);
  if (canonical == "tensor.reshape" || canonical == "tensor.collapse_shape" ||
      canonical == "tensor.expand_shape" || canonical == "tensor.concat")
    return getElementTypeOrSelf(op->getOperand(0));
  return {};
}

/// By mlird's own inference, which sees the facts.
SmallVector<Type, 1> inferTensors(const Site &site, Operation *op) {
  SmallVector<Type, 1> types;
  for (unsigned i = 0; i < op->getNumResults(); ++i) {
    Type element = elementTypeOf(op, i);
    if (!element || !TensorType::isValidElementType(element))
      return {};
    types.push_back(UnrankedTensorType::get(element));
  }

  // A copy whose results state no sizes stands in for the statement's op.
  Operation *copy = op->cloneWithoutRegions();
  llvm::scope_exit discard([&] { copy->destroy(); });
  for (auto [result, type] : llvm::zip(copy->getResults(), types))
    result.setType(type);
  Piece piece;
  piece.statement = site.piece().statement;
  piece.part = &site.part();
  piece.ops = {copy};
  piece.reading = Reading::Parsed;
  for (auto [i, type] : llvm::enumerate(types)) {
    std::optional<Numbers> sizes = inferSizes(Site(piece), i);
    if (!sizes)
      return {};
    type = withSizes(type, *sizes);
  }
  return types;
}

} // namespace

SmallVector<Type, 1> inferResultTypes(const Site &site, Operation *op) {
  if (op->getNumOperands() == 0)
    return {};
  SmallVector<Type, 1> types = inferTensors(site, op);
  if (!types.empty())
    return types;
  if (auto filler = dyn_cast<DestinationStyleOpInterface>(op)) {
    for (Value destination : filler.getDpsInits())
      if (isa<TensorType>(destination.getType()))
        types.push_back(destination.getType());
    return types;
  }
  auto inferring = dyn_cast<InferTypeOpInterface>(op);
  if (!inferring || op->getName().getDialectNamespace() == "tosa" ||
      failed(inferring.inferReturnTypes(
          op->getContext(), std::nullopt, op->getOperands(),
          op->getRawDictionaryAttrs(), op->getPropertiesStorage(),
          op->getRegions(), types)))
    return {};
  return types;
}

} // namespace mlird
