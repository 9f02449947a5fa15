#include "checks/dialects/stablehlo/ResultSizes.h"

#include "checks/dialects/stablehlo/Attributes.h"
#include "checks/dialects/stablehlo/OpSpecs.h"
#include "checks/shapes/Sizes.h"

#include "mlir/IR/Operation.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace mlird::stablehlo {
namespace {

using Sizes = std::optional<Numbers>;
using Axes = SmallVector<int64_t>;

Number at(ArrayRef<Number> sizes, int64_t axis) {
  return axis >= 0 && axis < std::ssize(sizes) ? sizes[axis] : Number();
}

/// Appends the sizes of all axes but those in `first` and `second`.
void appendOthers(Numbers &to, ArrayRef<Number> sizes, ArrayRef<int64_t> first,
                  ArrayRef<int64_t> second = {}) {
  for (int64_t axis = 0; axis < std::ssize(sizes); ++axis)
    if (!llvm::is_contained(first, axis) && !llvm::is_contained(second, axis))
      to.push_back(sizes[axis]);
}

Number dilate(Number size, Number dilation) {
  return size == 0 ? size : Number((Checked(size) - 1) * dilation + 1);
}

class Formulas {
public:
  Formulas(const Site &site, mlir::Operation *op) : site(site), op(op) {}

  Sizes convolution() const;
  Sizes dot() const;
  Sizes dotGeneral() const;
  Sizes einsum() const;
  Sizes fft() const;
  Sizes gather() const;
  Sizes raggedDot() const;
  Sizes reduce() const;
  Sizes sharedShape(const OpSpec &spec) const;
  Sizes topK() const;
  Sizes windows() const;

private:
  Sizes shape(unsigned operand) const {
    return operand < op->getNumOperands()
               ? site.shapeOf(op->getOperand(operand))
               : Sizes();
  }
  Sizes product(mlir::DictionaryAttr axes) const;
  /// An attribute of `count` entries, which are all `absent` if it is missing.
  Numbers entries(StringRef name, size_t count, Number absent) const {
    mlir::Attribute attribute = op->getAttr(name);
    std::optional<Axes> written = integersOf(attribute);
    if (written && written->size() == count)
      return {written->begin(), written->end()};
    // An empty list is how older releases leave it out.
    bool missing = !attribute || (written && written->empty());
    return Numbers(count, missing ? absent : Number());
  }
  /// The same from the third operand, for the dynamic twin of an op.
  Numbers entriesOrOperand(StringRef name, size_t count, Number absent) const {
    if (op->getNumOperands() < 3)
      return entries(name, count, absent);
    Sizes known = site.elementsOf(op->getOperand(2));
    return known && known->size() == count ? *known : Numbers(count);
  }

  const Site &site;
  mlir::Operation *op;
};

Axes listIn(mlir::DictionaryAttr fields, StringRef name) {
  return integersOf(fields.get(name)).value_or(Axes());
}

int64_t numberIn(mlir::DictionaryAttr fields, StringRef name) {
  return integerOf(fields.get(name)).value_or(0);
}

Sizes Formulas::convolution() const {
  mlir::DictionaryAttr layout = fieldsOf(op->getAttr("dimension_numbers"));
  if (!layout)
    return std::nullopt;
  Numbers input = shape(0).value_or(Numbers());
  Numbers kernel = shape(1).value_or(Numbers());
  Axes inputAxes = listIn(layout, "input_spatial_dimensions");
  Axes kernelAxes = listIn(layout, "kernel_spatial_dimensions");
  Axes outputAxes = listIn(layout, "output_spatial_dimensions");
  size_t count = outputAxes.size();
  if (inputAxes.size() != count || kernelAxes.size() != count)
    return std::nullopt;

  Numbers result(count + 2);
  auto set = [&](int64_t axis, Number size) {
    if (axis >= 0 && axis < std::ssize(result))
      result[axis] = size;
  };
  set(numberIn(layout, "output_batch_dimension"),
      divideExactly(at(input, numberIn(layout, "input_batch_dimension")),
                    integerOf(op->getAttr("batch_group_count"))));
  set(numberIn(layout, "output_feature_dimension"),
      at(kernel, numberIn(layout, "kernel_output_feature_dimension")));
  Numbers strides = entries("window_strides", count, 1);
  Numbers inputDilations = entries("lhs_dilation", count, 1);
  Numbers dilations = entries("rhs_dilation", count, 1);
  Numbers padding = entriesOrOperand("padding", 2 * count, 0);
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

Sizes Formulas::dot() const {
  Sizes lhs = shape(0);
  Sizes rhs = shape(1);
  if (!lhs || !rhs || lhs->empty() || rhs->empty())
    return std::nullopt;
  lhs->pop_back();
  llvm::append_range(*lhs, llvm::drop_begin(*rhs));
  return lhs;
}

Sizes Formulas::product(mlir::DictionaryAttr axes) const {
  Sizes lhs = shape(0);
  Sizes rhs = shape(1);
  if (!axes || !lhs || !rhs)
    return std::nullopt;
  Axes lhsBatch = listIn(axes, "lhs_batching_dimensions");
  Axes rhsBatch = listIn(axes, "rhs_batching_dimensions");
  Numbers result;
  for (auto [left, right] : llvm::zip(lhsBatch, rhsBatch))
    result.push_back(at(*lhs, left) ? at(*lhs, left) : at(*rhs, right));
  appendOthers(result, *lhs, lhsBatch,
               listIn(axes, "lhs_contracting_dimensions"));
  rhsBatch.append(listIn(axes, "rhs_group_dimensions"));
  appendOthers(result, *rhs, rhsBatch,
               listIn(axes, "rhs_contracting_dimensions"));
  return result;
}

Sizes Formulas::dotGeneral() const {
  return product(fieldsOf(op->getAttr("dot_dimension_numbers")));
}

/// Each group along a contracted dimension gives a product of its own.
Sizes Formulas::raggedDot() const {
  mlir::DictionaryAttr axes =
      fieldsOf(op->getAttr("ragged_dot_dimension_numbers"));
  Sizes result = product(axes);
  Axes ragged = result ? listIn(axes, "lhs_ragged_dimensions") : Axes();
  if (ragged.size() != 1)
    return std::nullopt;
  Numbers groups = shape(2).value_or(Numbers());
  if (llvm::is_contained(listIn(axes, "lhs_contracting_dimensions"), ragged[0]))
    result->insert(result->begin(), at(groups, std::ssize(groups) - 1));
  return result;
}

Sizes Formulas::einsum() const {
  std::optional<Equation> equation = equationOf(op);
  if (!equation)
    return std::nullopt;
  Numbers result;
  for (char label : equation->result) {
    // A size of 1 may be stretched to another operand's.
    Number found;
    bool allAreOne = true;
    for (auto [index, labels] : llvm::enumerate(equation->operands)) {
      if (!labels.contains(label))
        continue;
      Number size = at(shape(index).value_or(Numbers()), labels.find(label));
      allAreOne = allAreOne && size == 1;
      if (size && size != 1)
        found = size;
    }
    result.push_back(allAreOne ? 1 : found);
  }
  return result;
}

Sizes Formulas::fft() const {
  Sizes sizes = shape(0);
  std::optional<Axes> lengths = integersOf(op->getAttr("fft_length"));
  StringRef type = enumCaseOf(op->getAttr("fft_type"));
  if (!sizes || sizes->empty() || !lengths || lengths->empty() || type.empty())
    return std::nullopt;
  int64_t length = lengths->back();
  if (type == "RFFT")
    sizes->back() = length == 0 ? 0 : length / 2 + 1;
  else if (type == "IRFFT")
    sizes->back() = length;
  return sizes;
}

Sizes Formulas::gather() const {
  mlir::DictionaryAttr axes = fieldsOf(op->getAttr("dimension_numbers"));
  Sizes indices = shape(1);
  if (!axes || !indices)
    return std::nullopt;
  Axes offsetAxes = listIn(axes, "offset_dims");
  Axes collapsed = listIn(axes, "collapsed_slice_dims");
  Axes batching = listIn(axes, "operand_batching_dims");
  size_t rank = offsetAxes.size() + collapsed.size() + batching.size();
  Numbers batch;
  appendOthers(batch, *indices, numberIn(axes, "index_vector_dim"));
  Numbers offsets;
  appendOthers(offsets, entriesOrOperand("slice_sizes", rank, std::nullopt),
               collapsed, batching);

  Numbers result;
  int64_t nextBatch = 0;
  int64_t nextOffset = 0;
  while (result.size() < batch.size() + offsetAxes.size())
    result.push_back(llvm::is_contained(offsetAxes, std::ssize(result))
                         ? at(offsets, nextOffset++)
                         : at(batch, nextBatch++));
  return result;
}

Sizes Formulas::reduce() const {
  Sizes input = shape(0);
  std::optional<Axes> reduced = integersOf(op->getAttr("dimensions"));
  if (!input || !reduced)
    return std::nullopt;
  Numbers result;
  appendOthers(result, *input, *reduced);
  return result;
}

Sizes Formulas::sharedShape(const OpSpec &spec) const {
  Sizes merged;
  for (unsigned i = 0, count = op->getNumOperands(); i < count; ++i) {
    const Slot &slot = slotAt(spec.operands, count, i);
    Sizes sizes = slot.has(SameShape) ? shape(i) : Sizes();
    if (sizes && !(slot.has(OrScalar) && sizes->empty()))
      merged = merged ? fillUnknown(*merged, *sizes) : *sizes;
  }
  return merged;
}

Sizes Formulas::topK() const {
  Sizes sizes = shape(0);
  if (sizes && !sizes->empty())
    sizes->back() = integerOf(op->getAttr("k"));
  return sizes;
}

Sizes Formulas::windows() const {
  Sizes input = shape(0);
  if (!input)
    return std::nullopt;
  size_t rank = input->size();
  Numbers sizes = entries("window_dimensions", rank, std::nullopt);
  Numbers strides = entries("window_strides", rank, 1);
  Numbers inputDilations = entries("base_dilations", rank, 1);
  Numbers dilations = entries("window_dilations", rank, 1);
  Numbers padding = entries("padding", 2 * rank, 0);
  Numbers counts;
  for (size_t i = 0; i < rank; ++i) {
    Window window{sizes[i],     strides[i],     inputDilations[i],
                  dilations[i], padding[2 * i], padding[2 * i + 1]};
    counts.push_back(window.placesIn((*input)[i]));
  }
  return counts;
}

} // namespace

Sizes resultSizes(const Site &site, mlir::Operation *op, unsigned result) {
  const OpSpec *spec = findOp(op->getName().getStringRef());
  if (!spec || spec->operands.empty() || spec->results.empty())
    return std::nullopt;
  Formulas formulas(site, op);
  if (slotAt(spec->results, op->getNumResults(), result).has(SameShape))
    return formulas.sharedShape(*spec);
  auto formula =
      llvm::StringSwitch<Sizes (Formulas::*)() const>(spec->mnemonic)
          .Cases({"convolution", "dynamic_conv"}, &Formulas::convolution)
          .Case("dot", &Formulas::dot)
          .Case("dot_general", &Formulas::dotGeneral)
          .Cases({"einsum", "unary_einsum"}, &Formulas::einsum)
          .Case("fft", &Formulas::fft)
          .Cases({"gather", "dynamic_gather"}, &Formulas::gather)
          .Case("ragged_dot", &Formulas::raggedDot)
          .Case("reduce", &Formulas::reduce)
          .Case("reduce_window", &Formulas::windows)
          .Case("top_k", &Formulas::topK)
          .Default(nullptr);
  Sizes sizes = formula ? (formulas.*formula)() : Sizes();
  if (sizes)
    for (Number &size : *sizes)
      if (size < 0)
        size.reset();
  return sizes;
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

Number Window::placesIn(Number input) const {
  Number padded = Checked(dilate(input, inputDilation)) + low + high;
  Number span = dilate(size, dilation);
  if (!padded || !span || stride <= 0)
    return std::nullopt;
  if (*padded == 0 || *span > *padded)
    return 0;
  return (Checked(padded) - span) / stride + 1;
}

Sizes windowCounts(const Site &site, mlir::Operation *op) {
  return Formulas(site, op).windows();
}

} // namespace mlird::stablehlo
