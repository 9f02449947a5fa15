#include "checks/dialects/stablehlo/ResultSizes.h"

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/ops/NumberList.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"

namespace mlird::stablehlo {

namespace {

using Axes = SmallVector<int64_t>;

std::optional<Shape> shapeOfOperand(const OpContext &ctx, unsigned operand) {
  return NumberList::ofOperandShape(ctx, operand).shape();
}

Size at(ArrayRef<Size> shape, int64_t axis) {
  return isIndex(axis, shape.size()) ? shape[axis] : Size();
}

/// Appends the sizes of all axes but those in `first` and `second`.
void appendOthers(Shape &to, ArrayRef<Size> shape, ArrayRef<int64_t> first,
                  ArrayRef<int64_t> second = {}) {
  for (int64_t axis = 0; axis < std::ssize(shape); ++axis)
    if (!llvm::is_contained(first, axis) && !llvm::is_contained(second, axis))
      to.push_back(shape[axis]);
}

Size dilate(Size size, Number dilation) {
  return size == 0 ? size : (size - 1) * dilation + 1;
}

/// An attribute of `count` entries, which are all `absent` if it is missing.
Numbers entries(const OpContext &ctx, StringRef name, size_t count,
                Number absent) {
  mlir::Attribute attribute = ctx.op()->getAttr(name);
  std::optional<Axes> written = integersOf(attribute);
  if (written && written->size() == count)
    return {written->begin(), written->end()};
  // Older releases write an empty list for a missing attribute.
  bool missing = !attribute || (written && written->empty());
  return Numbers(count, missing ? absent : Number());
}

/// The same, but from the third operand if the op has one, as `dynamic_conv`
/// and `dynamic_gather` do.
Shape entriesOrOperand(const OpContext &ctx, StringRef name, size_t count,
                       Number absent) {
  if (ctx.op()->getNumOperands() < 3)
    return toShape(entries(ctx, name, count, absent));
  NumberList operand = NumberList::ofConstant(ctx, 2, name);
  return operand.size() == count ? operand.shape().value_or(Shape())
                                 : Shape(count);
}

Axes listIn(mlir::DictionaryAttr fields, StringRef name) {
  return integersOf(fields.get(name)).value_or(Axes());
}

int64_t numberIn(mlir::DictionaryAttr fields, StringRef name) {
  return integerOf(fields.get(name)).value_or(0);
}

std::optional<Shape> productShape(const OpContext &ctx,
                                  mlir::DictionaryAttr axes) {
  std::optional<Shape> lhs = shapeOfOperand(ctx, 0);
  std::optional<Shape> rhs = shapeOfOperand(ctx, 1);
  if (!axes || !lhs || !rhs)
    return std::nullopt;
  Axes lhsBatch = listIn(axes, "lhs_batching_dimensions");
  Axes rhsBatch = listIn(axes, "rhs_batching_dimensions");
  Shape result;
  for (auto [left, right] : llvm::zip(lhsBatch, rhsBatch))
    result.push_back(moreExact(at(*lhs, left), at(*rhs, right)));
  appendOthers(result, *lhs, lhsBatch,
               listIn(axes, "lhs_contracting_dimensions"));
  rhsBatch.append(listIn(axes, "rhs_group_dimensions"));
  appendOthers(result, *rhs, rhsBatch,
               listIn(axes, "rhs_contracting_dimensions"));
  return result;
}

/// Null for an op that has no operands or no results.
const OpSpec *specOf(const OpContext &ctx) {
  const OpSpec *spec = findOp(ctx.model().name);
  return spec && !spec->operands.empty() && !spec->results.empty() ? spec
                                                                   : nullptr;
}

} // namespace

std::optional<Shape> convolutionShape(const OpContext &ctx, unsigned) {
  mlir::DictionaryAttr layout =
      fieldsOf(ctx.op()->getAttr("dimension_numbers"));
  if (!layout)
    return std::nullopt;
  Shape input = shapeOfOperand(ctx, 0).value_or(Shape());
  Shape kernel = shapeOfOperand(ctx, 1).value_or(Shape());
  Axes inputAxes = listIn(layout, "input_spatial_dimensions");
  Axes kernelAxes = listIn(layout, "kernel_spatial_dimensions");
  Axes outputAxes = listIn(layout, "output_spatial_dimensions");
  size_t count = outputAxes.size();
  if (inputAxes.size() != count || kernelAxes.size() != count)
    return std::nullopt;

  Shape result(count + 2);
  auto set = [&](int64_t axis, Size size) {
    if (axis >= 0 && axis < std::ssize(result))
      result[axis] = size;
  };
  set(numberIn(layout, "output_batch_dimension"),
      divideExactly(at(input, numberIn(layout, "input_batch_dimension")),
                    integerOf(ctx.op()->getAttr("batch_group_count"))));
  set(numberIn(layout, "output_feature_dimension"),
      at(kernel, numberIn(layout, "kernel_output_feature_dimension")));
  Numbers strides = entries(ctx, "window_strides", count, 1);
  Numbers inputDilations = entries(ctx, "lhs_dilation", count, 1);
  Numbers dilations = entries(ctx, "rhs_dilation", count, 1);
  Shape padding = entriesOrOperand(ctx, "padding", 2 * count, 0);
  for (size_t i = 0; i < count; ++i) {
    Window window{at(kernel, kernelAxes[i]),
                  strides[i],
                  inputDilations[i],
                  dilations[i],
                  padding[2 * i],
                  padding[2 * i + 1]};
    set(outputAxes[i], window.placesIn(at(input, inputAxes[i])));
  }
  return result;
}

std::optional<Shape> dotShape(const OpContext &ctx, unsigned) {
  std::optional<Shape> lhs = shapeOfOperand(ctx, 0);
  std::optional<Shape> rhs = shapeOfOperand(ctx, 1);
  if (!lhs || !rhs || lhs->empty() || rhs->empty())
    return std::nullopt;
  lhs->pop_back();
  llvm::append_range(*lhs, llvm::drop_begin(*rhs));
  return lhs;
}

std::optional<Shape> dotGeneralShape(const OpContext &ctx, unsigned) {
  return productShape(ctx,
                      fieldsOf(ctx.op()->getAttr("dot_dimension_numbers")));
}

/// If the ragged dimension is contracted, each group gives a product of its
/// own, which adds a leading dimension to the result.
std::optional<Shape> raggedDotShape(const OpContext &ctx, unsigned) {
  mlir::DictionaryAttr axes =
      fieldsOf(ctx.op()->getAttr("ragged_dot_dimension_numbers"));
  std::optional<Shape> result = productShape(ctx, axes);
  Axes ragged = result ? listIn(axes, "lhs_ragged_dimensions") : Axes();
  if (ragged.size() != 1)
    return std::nullopt;
  Shape groups = shapeOfOperand(ctx, 2).value_or(Shape());
  if (llvm::is_contained(listIn(axes, "lhs_contracting_dimensions"), ragged[0]))
    result->insert(result->begin(), at(groups, std::ssize(groups) - 1));
  return result;
}

std::optional<Shape> einsumShape(const OpContext &ctx, unsigned) {
  std::optional<Equation> equation = equationOf(ctx.op());
  if (!equation)
    return std::nullopt;
  Shape result;
  for (char label : equation->result) {
    // A size of 1 may be stretched to another operand's.
    Size found;
    bool allAreOne = true;
    for (auto [index, labels] : llvm::enumerate(equation->operands)) {
      if (!labels.contains(label))
        continue;
      Size size =
          at(shapeOfOperand(ctx, index).value_or(Shape()), labels.find(label));
      allAreOne = allAreOne && size == 1;
      if (size.isKnown() && size != 1)
        found = size;
    }
    result.push_back(allAreOne ? 1 : found);
  }
  return result;
}

std::optional<Shape> fftShape(const OpContext &ctx, unsigned) {
  std::optional<Shape> sizes = shapeOfOperand(ctx, 0);
  std::optional<Axes> lengths = integersOf(ctx.op()->getAttr("fft_length"));
  StringRef type = enumCaseOf(ctx.op()->getAttr("fft_type"));
  if (!sizes || sizes->empty() || !lengths || lengths->empty() || type.empty())
    return std::nullopt;
  int64_t length = lengths->back();
  if (type == "RFFT")
    sizes->back() = length == 0 ? 0 : length / 2 + 1;
  else if (type == "IRFFT")
    sizes->back() = length;
  return sizes;
}

std::optional<Shape> gatherShape(const OpContext &ctx, unsigned) {
  mlir::DictionaryAttr axes = fieldsOf(ctx.op()->getAttr("dimension_numbers"));
  std::optional<Shape> indices = shapeOfOperand(ctx, 1);
  if (!axes || !indices)
    return std::nullopt;
  Axes offsetAxes = listIn(axes, "offset_dims");
  Axes collapsed = listIn(axes, "collapsed_slice_dims");
  Axes batching = listIn(axes, "operand_batching_dims");
  size_t rank = offsetAxes.size() + collapsed.size() + batching.size();
  Shape batch;
  appendOthers(batch, *indices, numberIn(axes, "index_vector_dim"));
  Shape offsets;
  appendOthers(offsets,
               entriesOrOperand(ctx, "slice_sizes", rank, std::nullopt),
               collapsed, batching);

  Shape result;
  int64_t nextBatch = 0;
  int64_t nextOffset = 0;
  while (result.size() < batch.size() + offsetAxes.size())
    result.push_back(llvm::is_contained(offsetAxes, std::ssize(result))
                         ? at(offsets, nextOffset++)
                         : at(batch, nextBatch++));
  return result;
}

std::optional<Shape> reducedShape(const OpContext &ctx, unsigned) {
  std::optional<Shape> input = shapeOfOperand(ctx, 0);
  std::optional<Axes> reduced = integersOf(ctx.op()->getAttr("dimensions"));
  if (!input || !reduced)
    return std::nullopt;
  Shape result;
  appendOthers(result, *input, *reduced);
  return result;
}

std::optional<Shape> topKShape(const OpContext &ctx, unsigned) {
  std::optional<Shape> sizes = shapeOfOperand(ctx, 0);
  if (sizes && !sizes->empty())
    sizes->back() = integerOf(ctx.op()->getAttr("k"));
  return sizes;
}

std::optional<Shape> windowCounts(const OpContext &ctx, unsigned) {
  std::optional<Shape> input = shapeOfOperand(ctx, 0);
  if (!input)
    return std::nullopt;
  size_t rank = input->size();
  Numbers sizes = entries(ctx, "window_dimensions", rank, std::nullopt);
  Numbers strides = entries(ctx, "window_strides", rank, 1);
  Numbers inputDilations = entries(ctx, "base_dilations", rank, 1);
  Numbers dilations = entries(ctx, "window_dilations", rank, 1);
  Numbers padding = entries(ctx, "padding", 2 * rank, 0);
  Shape counts;
  for (size_t i = 0; i < rank; ++i) {
    Window window{sizes[i],     strides[i],     inputDilations[i],
                  dilations[i], padding[2 * i], padding[2 * i + 1]};
    counts.push_back(window.placesIn((*input)[i]));
  }
  return counts;
}

std::optional<Shape> sharedShape(const OpContext &ctx, unsigned result) {
  mlir::Operation *op = ctx.op();
  const OpSpec *spec = specOf(ctx);
  if (!spec ||
      !slotAt(spec->results, op->getNumResults(), result).has(SameShape))
    return std::nullopt;
  std::optional<Shape> merged;
  for (unsigned i = 0, count = op->getNumOperands(); i < count; ++i) {
    const Slot &slot = slotAt(spec->operands, count, i);
    std::optional<Shape> shape =
        slot.has(SameShape) ? shapeOfOperand(ctx, i) : std::nullopt;
    if (shape && !(slot.has(OrScalar) && shape->empty()))
      merged = merged ? fillUnknown(*merged, *shape) : *shape;
  }
  return merged;
}

mlir::Type declaredElementType(const OpContext &ctx, unsigned result) {
  mlir::Operation *op = ctx.op();
  const OpSpec *spec = specOf(ctx);
  if (!spec)
    return {};
  const Slot &slot = slotAt(spec->results, op->getNumResults(), result);
  if ((slot.traits & Plain) == Bool)
    return mlir::IntegerType::get(op->getContext(), 1);
  if (slot.has(Signed) && slot.has(Bits32))
    return mlir::IntegerType::get(op->getContext(), 32);
  for (unsigned i = 0, count = op->getNumOperands(); i < count; ++i)
    if (slot.has(SameElement) &&
        slotAt(spec->operands, count, i).has(SameElement))
      return elementTypeOf(op->getOperand(i).getType());
  return {};
}

mlir::Type matchingOperandElementType(const OpContext &ctx, unsigned result) {
  return result < ctx.op()->getNumOperands()
             ? elementTypeOf(ctx.op()->getOperand(result).getType())
             : mlir::Type();
}

std::optional<Equation> equationOf(mlir::Operation *op) {
  auto config = op->getAttrOfType<mlir::StringAttr>("einsum_config");
  if (!config || !config.getValue().contains("->"))
    return std::nullopt;
  auto [inputs, result] = config.getValue().split("->");
  Equation equation{llvm::to_vector<2>(llvm::split(inputs, ',')), result};
  auto isLetters = [](StringRef labels) {
    return llvm::all_of(labels, llvm::isAlpha);
  };
  if (equation.operands.size() != op->getNumOperands() ||
      !llvm::all_of(equation.operands, isLetters) || !isLetters(result))
    return std::nullopt;
  return equation;
}

Number scanCarries(mlir::Operation *op) {
  auto counts =
      op->getAttrOfType<mlir::DenseI32ArrayAttr>(scanSegmentsAttribute);
  if (!counts || counts.size() != 2 || counts[1] < 0 ||
      std::cmp_greater(counts[1], op->getNumOperands()))
    return std::nullopt;
  return counts[1];
}

std::optional<SmallVector<mlir::Type>> scanStepTypes(mlir::Operation *op,
                                                     mlir::TypeRange types) {
  Number carries = scanCarries(op);
  Number axis = integerOf(op->getAttr("dimension"));
  if (!carries || !axis || *carries > std::ssize(types))
    return std::nullopt;
  SmallVector<mlir::Type> step(types);
  for (mlir::Type &type : llvm::drop_end(step, *carries)) {
    std::optional<Numbers> sizes = sizesOf(type);
    if (!sizes || *axis >= std::ssize(*sizes))
      return std::nullopt;
    sizes->erase(sizes->begin() + *axis);
    type = withSizes(type, *sizes);
    if (!type)
      return std::nullopt;
  }
  return step;
}

Size Window::placesIn(Size input) const {
  Size padded = dilate(input, inputDilation) + low + high;
  Size travel = padded - dilate(size, dilation);
  if (travel.isUnknown() || stride <= 0)
    return {};
  return padded == 0 || travel.isNegative() ? 0 : travel / stride + 1;
}

} // namespace mlird::stablehlo
