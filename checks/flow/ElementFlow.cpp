#include "checks/flow/ElementFlow.h"

#include "checks/base/SizeFunctions.h"
#include "checks/dialects/OpTables.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/flow/IntegerOps.h"
#include "checks/flow/LayoutShapes.h"
#include "checks/ops/AffineValues.h"

#include "mlir/IR/BuiltinDialect.h"
#include "mlir/IR/BuiltinTypes.h"

using namespace mlir;

namespace mlird {
namespace {

using Elements = std::optional<Shape>;

/// The op whose result is being worked out.
struct Step {
  const OpContext &ctx;
  Operation *op;
  const std::optional<Numbers> &sizes;

  /// The elements of an operand, of which some may be unknown.
  Elements operand(unsigned index) const {
    NumberList list = NumberList::ofConstant(ctx, index, "");
    if (list.known())
      return list.shape();
    return index < op->getNumOperands()
               ? ctx.symbolicElementsOf(op->getOperand(index))
               : std::nullopt;
  }
  Size scalar(unsigned index) const {
    Elements elements = operand(index);
    return elements && elements->size() == 1 ? elements->front() : Size();
  }
  std::optional<Shape> shape(unsigned index) const {
    return NumberList::ofOperandShape(ctx, index).shape();
  }
  NumberList axes() const { return readList(ctx, ctx.model().axes); }
  /// The result's element count, if it is known and small.
  std::optional<size_t> count() const {
    Number total = sizes && allKnown(*sizes) ? product(*sizes) : std::nullopt;
    if (!total || *total > maxKnownElements)
      return std::nullopt;
    return *total;
  }
  /// Asks for the element at each position of the result.
  Elements generate(function_ref<Size(Numbers position)> element) const {
    std::optional<size_t> total = count();
    if (!total)
      return std::nullopt;
    Shape elements;
    for (size_t flat = 0; flat < *total; ++flat) {
      Numbers position(sizes->size());
      int64_t rest = flat;
      for (size_t i = position.size(); i-- > 0; rest /= *(*sizes)[i])
        position[i] = rest % *(*sizes)[i];
      elements.push_back(element(std::move(position)));
    }
    return elements;
  }
  /// The element of an operand at `position`. Unknown if that is out of range.
  Size at(unsigned index, ArrayRef<Number> position) const;
};

Size pick(const Elements &list, Number index) {
  bool inside = list && index && *index >= 0 &&
                static_cast<size_t>(*index) < list->size();
  return inside ? (*list)[*index] : Size();
}

/// The row-major index of a position; unknown if it lies outside.
Number flatten(ArrayRef<Number> position, const std::optional<Numbers> &sizes) {
  if (!sizes || sizes->size() != position.size())
    return std::nullopt;
  Checked flat = 0;
  for (auto [index, size] : llvm::zip(position, *sizes)) {
    if (!index || !size || *index < 0 || *index >= *size)
      return std::nullopt;
    flat = flat * size + index;
  }
  return flat;
}

Size Step::at(unsigned index, ArrayRef<Number> position) const {
  return pick(ctx.symbolicElementsOf(op->getOperand(index)),
              flatten(position, constantsOf(shape(index))));
}

Number numberOf(const APInt &bits, Type type) {
  if (!type.isUnsignedInteger() && bits.getBitWidth() != 1)
    return bits.trySExtValue();
  if (bits.getActiveBits() > 63)
    return std::nullopt;
  return static_cast<int64_t>(bits.getZExtValue());
}

Elements literal(const Step &step) {
  const PieceExtras *extras = step.ctx.piece().extras.get();
  if (extras && extras->weightsElided)
    return std::nullopt;
  std::optional<NamedAttribute> held = constantValue(step.ctx);
  Attribute attribute = held ? held->getValue() : nullptr;
  if (isa_and_present<ArrayAttr>(attribute)) {
    NumberList list = NumberList::ofAttribute(step.ctx, "", attribute);
    return list.shape();
  }
  if (auto scalar = dyn_cast_if_present<IntegerAttr>(attribute))
    return Shape{numberOf(scalar.getValue(), scalar.getType())};
  auto dense = dyn_cast_if_present<DenseIntElementsAttr>(attribute);
  if (!dense || !hasAtMost(dense.getType(), maxKnownElements))
    return std::nullopt;
  Shape elements;
  for (const APInt &bits : dense)
    elements.push_back(numberOf(bits, dense.getElementType()));
  return elements;
}

Elements iota(const Step &step) {
  Number dimension = entryOf(step.axes(), 0);
  return step.generate([&](const Numbers &position) {
    return pick(toShape(position), dimension);
  });
}

Elements shapeOf(const Step &step) { return step.shape(0); }

Elements rankOf(const Step &step) {
  std::optional<Shape> shape = step.shape(0);
  return shape ? Elements(Shape{std::ssize(*shape)}) : std::nullopt;
}

Elements sizeOfDimension(const Step &step) {
  return Shape{pick(step.shape(0), entryOf(step.axes(), 0))};
}

Elements sameElements(const Step &step) { return step.operand(0); }

Elements splat(const Step &step) {
  return step.generate([&](const Numbers &) { return step.scalar(0); });
}

/// The elements of all operands, one after the other.
Elements sequence(const Step &step) {
  Shape elements;
  for (unsigned i = 0; i < step.op->getNumOperands(); ++i) {
    Elements part = step.operand(i);
    if (!part || elements.size() + part->size() > maxKnownElements)
      return std::nullopt;
    elements.append(*part);
  }
  return elements;
}

Elements listedIntegers(const Step &step) {
  return llvm::all_of(step.op->getOperandTypes(), isIntegerScalar)
             ? sequence(step)
             : std::nullopt;
}

Numbers indicesFrom(const Step &step, unsigned first) {
  Numbers position;
  for (unsigned i = first; i < step.op->getNumOperands(); ++i)
    position.push_back(step.scalar(i).constant());
  return position;
}

Elements extract(const Step &step) {
  return Shape{step.at(0, indicesFrom(step, 1))};
}

Elements insert(const Step &step) {
  Numbers target = indicesFrom(step, 2);
  if (!flatten(target, step.sizes))
    return std::nullopt;
  return step.generate([&](const Numbers &position) {
    return position == target ? step.scalar(0) : step.at(1, position);
  });
}

Elements extentAt(const Step &step) {
  return Shape{pick(step.operand(0), step.scalar(1).constant())};
}

Elements countExtents(const Step &step) {
  Elements extents = step.operand(0);
  return extents ? Elements(Shape{std::ssize(*extents)}) : std::nullopt;
}

Elements multiplyExtents(const Step &step) {
  Elements extents = step.operand(0);
  return extents ? Elements(Shape{elementCount(*extents)}) : std::nullopt;
}

Elements broadcastExtents(const Step &step) {
  Shape common;
  for (unsigned i = 0; i < step.op->getNumOperands(); ++i) {
    Elements extents = step.operand(i);
    if (!extents)
      return std::nullopt;
    if (extents->size() > common.size())
      common.insert(common.begin(), extents->size() - common.size(), 1);
    for (auto [size, extent] :
         llvm::zip(llvm::reverse(common), llvm::reverse(*extents))) {
      if (conflict(size, 1) && conflict(extent, 1) && conflict(size, extent))
        return std::nullopt;
      size = stretch(size, extent);
    }
  }
  return common;
}

Elements sliceExtents(const Step &step) {
  Number size = step.scalar(2).constant();
  if (!size || *size > maxKnownElements)
    return std::nullopt;
  Shape extents;
  for (int64_t i = 0; i < *size; ++i)
    extents.push_back(pick(step.operand(0), (step.scalar(1) + i).constant()));
  return extents;
}

Elements slice(const Step &step) {
  std::optional<SliceView> view = viewSlice(step.ctx);
  if (!view || view->updated.exists() || view->kept)
    return std::nullopt;
  return step.generate([&](Numbers position) {
    for (auto [i, index] : llvm::enumerate(position)) {
      Number start = entryOf(view->start, i);
      // `std::nullopt` is less than every number, so an unknown bound gives an
      // unknown start.
      if (view->clampsStart && start)
        start = std::min<Number>(std::max<int64_t>(*start, 0),
                                 Checked(entryOf(view->source, i)) -
                                     (*step.sizes)[i]);
      index = Checked(index) * view->strideOf(i) + start;
    }
    return step.at(0, position);
  });
}

Elements concatenate(const Step &step) {
  std::optional<ConcatView> view = viewConcat(step.ctx);
  if (!view || !resultShapeOf(*view))
    return std::nullopt;
  size_t axis = *view->axis[0];
  return step.generate([&](Numbers position) -> Size {
    for (const NumberList &operand : view->operands) {
      Number size = entryOf(operand, axis);
      if (!size || axis >= position.size())
        break;
      if (position[axis] < size)
        return step.at(operand.position(), position);
      *position[axis] -= *size;
    }
    return {};
  });
}

Elements broadcast(const Step &step) {
  std::optional<BroadcastView> view = viewBroadcast(step.ctx);
  std::optional<Numbers> places =
      view && step.sizes ? view->places(step.sizes->size()) : std::nullopt;
  if (!places)
    return std::nullopt;
  return step.generate([&](const Numbers &position) {
    Numbers origin;
    for (auto [place, size] : llvm::zip(*places, view->source.values()))
      origin.push_back(size == 1 ? 0 : position[*place]);
    return step.at(0, origin);
  });
}

Elements transpose(const Step &step) {
  std::optional<TransposeView> view = viewTranspose(step.ctx);
  if (!view || !isPermutation(view->permutation.values()))
    return std::nullopt;
  return step.generate([&](const Numbers &position) {
    Numbers origin(view->permutation.size());
    for (auto [axis, index] : llvm::zip(view->permutation.values(), position))
      origin[*axis] = index;
    return step.at(0, origin);
  });
}

Elements reverse(const Step &step) {
  NumberList axes = step.axes();
  return step.generate([&](Numbers position) {
    for (auto [i, index] : llvm::enumerate(position))
      if (llvm::is_contained(axes.values(), Number(i)))
        index = Checked((*step.sizes)[i]) - 1 - index;
    return step.at(0, position);
  });
}

Elements tile(const Step &step) {
  std::optional<Numbers> shape = constantsOf(step.shape(0));
  if (!shape)
    return std::nullopt;
  return step.generate([&](Numbers position) {
    for (auto [index, size] : llvm::zip(position, *shape))
      index = Checked(index) - Checked(index) / size * size;
    return step.at(0, position);
  });
}

Elements pad(const Step &step) {
  std::optional<PadView> view = viewPad(step.ctx);
  if (!view || !view->source.complete() || !view->low.complete() ||
      !view->interior.complete())
    return std::nullopt;
  return step.generate([&](Numbers position) {
    for (auto [i, index] : llvm::enumerate(position))
      index = divideExactly(Checked(index) - entryOf(view->low, i),
                            Checked(view->interiorOf(i)) + 1);
    return flatten(position, constantsOf(step.shape(0))) ? step.at(0, position)
                                                         : step.scalar(1);
  });
}

/// A reduction to one number, as of a shape to its element count.
Elements reduce(const Step &step) {
  Elements all = step.operand(0);
  if (!all || all->empty() || step.count() != 1U ||
      elementTypeOf(step.op->getOperand(0).getType()).isInteger(1))
    return std::nullopt;
  if (auto applied =
          step.op->getAttrOfType<StringAttr>(stablehlo::appliedOpAttribute))
    return Shape{
        foldIntegers(findOpModel(applied).arithmetic, step.scalar(1), *all)};
  return Shape{foldIntegers(step.ctx.model().arithmetic, all->front(),
                            ArrayRef(*all).drop_front())};
}

Elements applyMap(const Step &step) {
  AffineMap map = step.op->getAttrOfType<AffineMapAttr>("map").getValue();
  Shape results;
  for (AffineExpr expression : map.getResults())
    results.push_back(
        evaluateAffineSize(expression, map.getNumDims(),
                           [&](unsigned index) { return step.scalar(index); }));
  if (results.size() <= 1)
    return results.empty() ? std::nullopt : Elements(results);
  return Shape{foldIntegers(step.ctx.model().arithmetic, results.front(),
                            ArrayRef(results).drop_front())};
}

Elements moved(const Step &step) {
  switch (step.ctx.model().kind) {
  case OpKind::Slice:
    return slice(step);
  case OpKind::Concat:
    return concatenate(step);
  case OpKind::Broadcast:
    return broadcast(step);
  case OpKind::Transpose:
    return transpose(step);
  case OpKind::Pad:
    return pad(step);
  case OpKind::Tile:
    return tile(step);
  default:
    return std::nullopt;
  }
}

/// The length of the longest operand whose elements are known. Nothing if there
/// is none.
std::optional<size_t> longestOperand(const Step &step) {
  std::optional<size_t> longest;
  for (Value operand : step.op->getOperands())
    if (const Fact *fact = step.ctx.factOf(operand); fact && fact->elements)
      longest = std::max(longest.value_or(0), fact->elements->size());
  return longest;
}

Elements elementWise(const Step &step) {
  std::optional<size_t> count = isShaped(step.op->getResult(0).getType())
                                    ? step.count()
                                    : longestOperand(step);
  return count ? evaluateIntegerOp(step.ctx, *count) : std::nullopt;
}

struct Transfer {
  ElementRule rule;
  Elements (*compute)(const Step &step);
  /// `compute` can be skipped unless some operand's elements are known.
  bool needsOperandElements = true;
};

constexpr Transfer transfers[] = {
    {ElementRule::Literal, literal, false},
    {ElementRule::Iota, iota, false},
    {ElementRule::ShapeOfOperand, shapeOf, false},
    {ElementRule::RankOfOperand, rankOf, false},
    {ElementRule::SizeOfDimension, sizeOfDimension, false},
    {ElementRule::ExtentCount, countExtents, false},
    {ElementRule::SameAsOperand, sameElements},
    {ElementRule::AllOperands, sequence},
    {ElementRule::ListedIntegers, listedIntegers},
    {ElementRule::Moved, moved},
    {ElementRule::Reversed, reverse},
    {ElementRule::Reduced, reduce},
    {ElementRule::Splat, splat},
    {ElementRule::Extracted, extract},
    {ElementRule::Inserted, insert},
    {ElementRule::Computed, elementWise},
    {ElementRule::Compared, elementWise},
    {ElementRule::Selected, elementWise},
    {ElementRule::Clamped, elementWise},
    {ElementRule::AffineMap, applyMap},
    {ElementRule::ExtentAt, extentAt},
    {ElementRule::ExtentProduct, multiplyExtents},
    {ElementRule::BroadcastExtents, broadcastExtents},
    {ElementRule::SlicedExtents, sliceExtents},
};

Elements compute(const Step &step) {
  for (const Transfer &transfer : transfers)
    if (transfer.rule == step.ctx.model().elements &&
        (!transfer.needsOperandElements || longestOperand(step)))
      return transfer.compute(step);
  return std::nullopt;
}

bool fits(int64_t number, Type element) {
  auto integer = dyn_cast<IntegerType>(element);
  if (!integer)
    return true;
  unsigned width = std::min(integer.getWidth(), 64U);
  if (integer.isUnsigned() || width <= 1)
    return number >= 0 && llvm::isUIntN(width, number);
  return llvm::isIntN(width, number);
}

} // namespace

bool fitsIn(Size element, Type type) {
  if (!element.isSymbolic())
    return fits(element.constant().value_or(0), type);
  Interval range = rangeOf(element);
  return (fits(range.low, type) || fits(INT32_MIN, type)) &&
         (fits(range.high, type) || fits(INT32_MAX, type));
}

bool mayHaveElements(Type type) {
  if (type.isIntOrIndex())
    return true;
  // If an op with an ElementRule gives a dialect's type that is not shaped,
  // that type is a shape or a size, such as `!tosa.shape`.
  if (!isShaped(type))
    return isa<OpaqueType>(type) || !isa<BuiltinDialect>(type.getDialect());
  auto vector = dyn_cast<VectorType>(type);
  return elementTypeOf(type).isIntOrIndex() &&
         (isa<TensorType, OpaqueType>(type) ||
          (vector && !vector.isScalable()));
}

std::optional<Shape> inferElements(const OpContext &ctx,
                                   const std::optional<Shape> &shape) {
  std::optional<Numbers> sizes;
  if (shape)
    sizes = constantsOf(*shape);
  Step step{ctx, ctx.op(), sizes};
  Number count = sizes ? product(*sizes) : std::nullopt;
  if (count > maxKnownElements)
    return std::nullopt;
  Elements elements = compute(step);
  if (!elements || elements->size() > maxKnownElements ||
      conflict(count, Number(elements->size())))
    return std::nullopt;
  Type element = elementTypeOf(step.op->getResult(0).getType());
  for (Size &size : *elements)
    if (!fitsIn(size, element))
      size = Size();
  if (!elements->empty() &&
      llvm::all_of(*elements, std::mem_fn(&Size::isUnknown)))
    return std::nullopt;
  return elements;
}

} // namespace mlird
