#include "checks/dialects/tosa/Window.h"

#include "checks/dialects/tosa/Ops.h"
#include "checks/ops/NumberList.h"

#include "mlir/IR/BuiltinAttributes.h"
#include "mlir/IR/Operation.h"

using namespace mlir;

namespace mlird {
namespace {

ArrayRef<int64_t> listOf(Operation *op, StringRef name) {
  auto list = op->getAttrOfType<DenseI64ArrayAttr>(name);
  return list ? list.asArrayRef() : ArrayRef<int64_t>();
}

/// The operand's sizes, or `rank` unknown ones if it does not have that rank.
Numbers sizesOfRank(const OpContext &ctx, unsigned operand, size_t rank) {
  NumberList sizes = NumberList::ofOperandShape(ctx, operand);
  return sizes.size() == rank ? sizes.values() : Numbers(rank);
}

} // namespace

Number WindowAxis::extent() const {
  return (Checked(kernel) - 1) * dilation + 1;
}

Number WindowAxis::travel() const {
  return Checked(input) + padBefore + padAfter - extent();
}

int64_t WindowAxis::leftover() const {
  Number distance = travel();
  return !transposed && distance && *distance > 0 ? *distance % stride : 0;
}

Number WindowAxis::output() const {
  if (transposed)
    return (Checked(input) - 1) * stride + padBefore + padAfter + kernel;
  return Checked(travel()) / stride + 1;
}

SmallVector<WindowAxis, 3> windowAxes(const OpContext &ctx) {
  Operation *op = ctx.op();
  StringRef name = tosaMnemonic(op->getName().getStringRef());
  bool pools = name.ends_with("pool2d");
  if (!pools && !name.ends_with("conv2d") && name != "conv3d")
    return {};
  bool transposed = name == "transpose_conv2d";
  bool dilates = !pools && !transposed;
  size_t count = name == "conv3d" ? 3 : 2;
  ArrayRef<int64_t> pad = listOf(op, transposed ? "out_pad" : "pad");
  ArrayRef<int64_t> stride = listOf(op, "stride");
  ArrayRef<int64_t> dilation = listOf(op, "dilation");
  ArrayRef<int64_t> kernel = listOf(op, "kernel");
  if (pad.size() != 2 * count || stride.size() != count ||
      (dilates && dilation.size() != count) ||
      (pools && kernel.size() != count))
    return {};

  Numbers input = sizesOfRank(ctx, 0, count + 2);
  Numbers weights = pools ? Numbers() : sizesOfRank(ctx, 1, count + 2);
  size_t firstKernelAxis = name == "depthwise_conv2d" ? 0 : 1;
  SmallVector<WindowAxis, 3> axes;
  for (size_t index = 0; index < count; ++index) {
    WindowAxis axis{input[index + 1],
                    pools ? kernel[index] : weights[firstKernelAxis + index],
                    stride[index],
                    dilates ? dilation[index] : 1,
                    pad[2 * index],
                    pad[2 * index + 1],
                    transposed};
    if (axis.stride < 1 || axis.dilation < 1 || axis.kernel.value_or(1) < 1 ||
        (!transposed && std::min(axis.padBefore, axis.padAfter) < 0))
      return {};
    axes.push_back(axis);
  }
  return axes;
}

} // namespace mlird
