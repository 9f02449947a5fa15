#include "checks/shapes/SizeFlow.h"

#include "checks/dialects/LayoutViews.h"
#include "checks/dialects/Views.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/dialects/stablehlo/ResultSizes.h"
#include "checks/dialects/tosa/Window.h"
#include "checks/shapes/StaticTwin.h"

#include "mlir/Interfaces/DestinationStyleOpInterface.h"
#include "llvm/ADT/StringSwitch.h"

using namespace mlir;

namespace mlird {
namespace {

using Sizes = std::optional<Numbers>;

Sizes valuesOf(const NumberList &list) {
  return list.known() ? Sizes(list.values()) : std::nullopt;
}

Sizes operandSizes(const Site &site, unsigned operand) {
  return valuesOf(NumberList::ofOperandShape(site, operand));
}

/// Adds what is known of another value of the same shape.
void meet(Sizes &sizes, const Sizes &other) {
  if (other)
    sizes = sizes ? fillUnknown(*sizes, *other) : *other;
}

Sizes ofAllocation(const Site &site, unsigned firstOperand) {
  Sizes sizes = sizesOf(site.op()->getResult(0).getType());
  if (!sizes)
    return std::nullopt;
  for (Number &size : *sizes)
    if (!size)
      size = entryOf(NumberList::ofConstant(site, firstOperand++, ""), 0);
  return sizes;
}

Sizes ofReassociation(const ReassociationView &view) {
  Sizes expanded = valuesOf(view.expanded());
  if (!expanded)
    return std::nullopt;
  expanded = fillUnknown(*expanded, view.outputShape.values());
  Numbers collapsed;
  for (const Numbers &group : view.groups) {
    Numbers factors;
    for (Number axis : group) {
      if (!axis || *axis < 0 || static_cast<size_t>(*axis) >= expanded->size())
        return std::nullopt;
      factors.push_back((*expanded)[*axis]);
    }
    if (llvm::count(factors, std::nullopt) == 1)
      for (Number axis : group)
        if (!(*expanded)[*axis])
          (*expanded)[*axis] =
              divideExactly(entryOf(view.collapsed(), collapsed.size()),
                            knownProduct(factors));
    collapsed.push_back(product(factors));
  }
  return view.expands ? *expanded : collapsed;
}

Sizes ofTranspose(const TransposeView &view) {
  const NumberList &axes = view.permutation;
  if (!axes.known())
    return std::nullopt;
  if (view.source.size() != axes.size() || !isPermutation(axes.values()))
    return Numbers(axes.size());
  return permute(view.source.values(), axes.values());
}

Sizes ofSlice(const SliceView &view) {
  if (view.updated.exists())
    return valuesOf(view.source);
  Sizes sizes = view.windowSizes();
  return sizes ? Sizes(view.keep(*sizes)) : std::nullopt;
}

/// The ops that have a view.
Sizes ofLayoutOp(const Site &site, StringRef name) {
  if (broadcastsImplicitly(name))
    if (auto view = viewImplicitBroadcast(site))
      return commonSizes(*view);
  if (auto view = viewReshape(site))
    return reshapedSizes(*view);
  if (auto view = viewBroadcast(site))
    return broadcastSizes(*view);
  if (auto view = viewTranspose(site))
    return ofTranspose(*view);
  if (auto view = viewSlice(site))
    return ofSlice(*view);
  if (auto view = viewConcat(site))
    return joinedSizes(*view);
  if (auto view = viewPad(site))
    return paddedSizes(*view);
  if (auto view = viewTile(site))
    return tiledSizes(*view);
  if (auto view = viewReassociation(site))
    return ofReassociation(*view);
  if (auto view = viewResize(site))
    return Numbers{entryOf(view->source, 0), view->axis(0).computedOutput(),
                   view->axis(1).computedOutput(), entryOf(view->source, 3)};
  if (auto view = viewAxis(site); view && view->source.known())
    return applyAxes(view->source.values(), view->axes.values(), view->effect);
  return std::nullopt;
}

/// MLIR's inference does not take the forms from before TOSA 1.0, of which
/// max_pool2d cannot be told from today's.
Sizes ofOutdatedTosaOp(const Site &site, StringRef mnemonic) {
  NumberList left = NumberList::ofOperandShape(site, 0);
  NumberList right = NumberList::ofOperandShape(site, 1);
  if (mnemonic == "fully_connected")
    return Numbers{entryOf(left, 0), entryOf(right, 0)};
  if (mnemonic == "matmul")
    return fillUnknown({entryOf(left, 0), entryOf(left, 1), entryOf(right, 2)},
                       {entryOf(right, 0), std::nullopt, std::nullopt});

  SmallVector<WindowAxis, 3> axes = windowAxes(site);
  if (axes.empty())
    return std::nullopt;
  Numbers sizes{entryOf(left, 0)};
  for (const WindowAxis &axis : axes)
    sizes.push_back(axis.output());
  if (mnemonic == "depthwise_conv2d")
    sizes.push_back(Checked(entryOf(right, 2)) * entryOf(right, 3));
  else
    sizes.push_back(mnemonic.ends_with("pool2d") ? entryOf(left, 3)
                                                 : entryOf(right, 0));
  return sizes;
}

bool keepsFirstShape(StringRef name) {
  return llvm::StringSwitch<bool>(name)
      .Cases({"tensor.cast", "tensor.bitcast", "memref.cast",
              "memref.memory_space_cast", "memref.assume_alignment"},
             true)
      .Cases({"bufferization.to_tensor", "bufferization.to_buffer",
              "bufferization.clone"},
             true)
      .Cases({"tosa.cast", "tosa.identity", "tosa.rescale", "tosa.negate",
              "tosa.clamp", "tosa.table", "stablehlo.reverse"},
             true)
      .Default(false);
}

Sizes ofAnyOp(const Site &site, unsigned result) {
  Operation *op = site.op();
  StringRef writtenName = op->getName().getStringRef();
  llvm::SmallString<48> name = canonicalName(writtenName);
  if (keepsFirstShape(name))
    return operandSizes(site, 0);
  if (std::optional<unsigned> first = firstSizeOperand(name))
    return ofAllocation(site, *first);
  if (name == "stablehlo.dynamic_iota" || name == "stablehlo.rng")
    return valuesOf(NumberList::ofConstant(site, op->getNumOperands() - 1, ""));
  if (name == "stablehlo.optimization_barrier")
    return operandSizes(site, result);
  if (name == "stablehlo.get_dimension_size")
    return Numbers();
  if (auto filler = dyn_cast<DestinationStyleOpInterface>(op))
    return result < filler.getNumDpsInits()
               ? site.shapeOf(filler.getDpsInits()[result])
               : std::nullopt;
  if (Sizes sizes = ofLayoutOp(site, writtenName))
    return sizes;
  if (stablehlo::findOp(writtenName))
    return stablehlo::resultSizes(site, op, result);
  if (writtenName.starts_with("mlird_tosa.") || name == "tosa.max_pool2d")
    return ofOutdatedTosaOp(site, tosaMnemonic(writtenName));
  if (hasOneShape(op)) {
    Sizes sizes;
    for (Value operand : op->getOperands())
      meet(sizes, site.shapeOf(operand));
    return sizes;
  }
  if (!StaticTwin::suits(op))
    return std::nullopt;
  StaticTwin twin(site);
  return twin.verify() ? std::nullopt : twin.inferSizes(result);
}

} // namespace

bool hasOneShape(Operation *op) {
  return op->hasTrait<OpTrait::Elementwise>() ||
         op->hasTrait<OpTrait::SameOperandsAndResultShape>();
}

std::optional<unsigned> firstSizeOperand(StringRef opName) {
  return llvm::StringSwitch<std::optional<unsigned>>(opName)
      .Cases(
          {"tensor.empty", "tensor.generate", "memref.alloc", "memref.alloca"},
          0)
      .Case("tensor.splat", 1)
      .Default(std::nullopt);
}

std::optional<Numbers> inferSizes(const Site &site, unsigned result) {
  Sizes sizes = ofAnyOp(site, result);
  if (sizes)
    for (Number &size : *sizes)
      if (size && *size < 0)
        size.reset();
  return sizes;
}

} // namespace mlird
