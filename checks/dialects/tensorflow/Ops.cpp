// The tables of TensorFlow and TensorFlow Lite.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum OpKind;
using enum OpTraits;

constexpr OpModel reshape(StringRef name) {
  return {.name = name,
          .kind = Reshape,
          .traits = InfersMinusOne | StatesResultShape,
          .sizes = constantOperand(1, "shape"),
          .elements = ElementRule::SameAsOperand};
}

constexpr OpModel transpose(StringRef name) {
  return {.name = name,
          .kind = Transpose,
          .traits = WrapsAxes | MovesQuantizedAxis,
          .axes = constantOperand(1, "perm")};
}

/// A resize that takes `[height, width]`, and images with their channels last.
constexpr OpModel resize(StringRef name, OpTraits traits = None) {
  return {.name = name,
          .kind = Interpolate,
          .traits = traits,
          .sizes = constantOperand(1, "size"),
          .spatial = {.leading = 1, .trailing = 1, .count = 2}};
}

constexpr OpModel liteOps[] = {
    constant("pseudo_const"),
    reshape("reshape"),
    transpose("transpose"),
    resize("resize_bilinear", HasOnePixelAlignment),
    resize("resize_nearest_neighbor"),
};

constexpr OpModel tensorflowOps[] = {
    constant("Const"),
    reshape("Reshape"),
    transpose("Transpose"),
    resize("ResizeBilinear", HasOnePixelAlignment),
    resize("ResizeNearestNeighbor"),
};

} // namespace

extern const DialectModel tflDialect = {
    .name = "tfl", .ops = liteOps, .traits = MayRequantize};

extern const DialectModel tfDialect = {
    .name = "tf", .ops = tensorflowOps, .traits = MayRequantize};

} // namespace mlird
