// The table of ONNX, as onnx-mlir writes it and as `torch.operator` wraps it.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum OpKind;
using enum OpTraits;

/// Up to operator set 11, the axes are an attribute.
constexpr ListSource axes = operandOrAttribute(1, "axes");

/// Small constants keep their elements, so that shapes can be put together.
constexpr OpModel regrouping(StringRef name, OpKind kind, ListSource source) {
  return {.name = name,
          .kind = kind,
          .traits = WrapsAxes,
          .axes = source,
          .elements = ElementRule::SameAsOperand};
}

constexpr OpModel ops[] = {
    constant("Constant"),
    {.name = "Reshape",
     .kind = Reshape,
     .traits = InfersMinusOne | CopiesZeroSize | StatesResultShape,
     .sizes = constantOperand(1, "shape"),
     .elements = ElementRule::SameAsOperand},
    {.name = "Transpose",
     .kind = Transpose,
     .traits = WrapsAxes | ReversesByDefault,
     .axes = attribute("perm").ifPresent()},
    {.name = "Resize",
     .kind = Interpolate,
     .traits = WrapsAxes | KeepsElementType,
     .sizes = constantOperand(3, "sizes"),
     .axes = attribute("axes").ifPresent(),
     .scale = constantOperand(2, "scales")},
    {.name = "Concat",
     .kind = Concat,
     .traits = WrapsAxes | SkipsEmptyVectors | KeepsElementType,
     .axes = attribute("axis"),
     .elements = ElementRule::Moved},
    regrouping("Squeeze", Squeeze, axes.ifPresent()),
    regrouping("SqueezeV11", Squeeze, axes.ifPresent()),
    regrouping("Unsqueeze", Unsqueeze, axes),
    regrouping("UnsqueezeV11", Unsqueeze, axes),
    regrouping("Flatten", FlattenToMatrix, attribute("axis").ifPresent()),
    {.name = "Dim",
     .axes = attribute("axis"),
     .elements = ElementRule::SizeOfDimension},
};

} // namespace

extern const DialectModel onnxDialect = {.name = "onnx", .ops = ops};

} // namespace mlird
