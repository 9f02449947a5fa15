// The table of torch-mlir's dialect, whose ops follow PyTorch's.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum OpKind;
using enum OpTraits;

constexpr ListSource dim = constantOperand(1, "dim");

constexpr OpModel scalar(StringRef name, StringRef type) {
  OpModel op = constant(name);
  op.resultType = type;
  return op;
}

constexpr OpModel view(StringRef name) {
  return {.name = name,
          .kind = Reshape,
          .traits = InfersMinusOne | StatesResultShape,
          .sizes = constantOperand(1, "shape")};
}

constexpr OpModel expansion(StringRef name) {
  return {.name = name,
          .kind = Broadcast,
          .traits = CopiesMinusOne | KeepsElementType | StatesResultShape,
          .sizes = constantOperand(1, "shape"),
          .placement = Placement::Trailing};
}

/// It resizes `count` dimensions after the batch and the channels. `scales` is
/// the operand that lists them; single scales do not affect the shape.
constexpr OpModel upsampling(StringRef name, uint8_t count,
                             std::optional<unsigned> scales = std::nullopt) {
  return {.name = name,
          .kind = Interpolate,
          .traits = KeepsElementType,
          .sizes = constantOperand(1, "sizes"),
          .scale = scales ? constantOperand(*scales, "scales") : ListSource(),
          .spatial = {.leading = 2, .count = count}};
}

/// An op that changes a list, or passes it to something that may.
constexpr OpModel changesLists(StringRef name) {
  return {.name = name, .traits = MayChangeLists};
}

constexpr OpModel ops[] = {
    scalar("constant.int", "!torch.int"),
    scalar("constant.float", "!torch.float"),
    constant("vtensor.literal"),
    {.name = "prim.ListConstruct",
     .kind = List,
     .traits = MayChangeLists,
     .elements = ElementRule::ListedIntegers},
    {.name = "operator",
     .traits = MayChangeLists,
     .wraps = {"name", "onnx", "torch.onnx."}},

    view("aten.view"),
    view("aten.reshape"),
    view("aten._unsafe_view"),
    {.name = "aten.permute",
     .kind = Transpose,
     .traits = WrapsAxes,
     .axes = constantOperand(1, "dims")},
    {.name = "aten.transpose.int",
     .kind = Transpose,
     .traits = WrapsAxes,
     .axes = dim,
     .lastAxis = constantOperand(2, "dim")},
    {.name = "aten.t", .kind = Transpose, .traits = ReversesByDefault},
    {.name = "aten.unflatten.int",
     .kind = Unflatten,
     .traits = WrapsAxes | InfersMinusOne,
     .sizes = constantOperand(2, "sizes"),
     .axes = dim},
    {.name = "aten.flatten.using_ints",
     .kind = Flatten,
     .traits = WrapsAxes,
     .axes = dim,
     .lastAxis = constantOperand(2, "dim")},
    {.name = "aten.squeeze", .kind = Squeeze},
    {.name = "aten.squeeze.dim",
     .kind = Squeeze,
     .traits = WrapsAxes | SqueezesIfPossible,
     .axes = dim},
    {.name = "aten.unsqueeze",
     .kind = Unsqueeze,
     .traits = WrapsAxes,
     .axes = dim},
    expansion("aten.expand"),
    expansion("aten.broadcast_to"),
    {.name = "aten.cat",
     .kind = Concat,
     .traits = WrapsAxes | JoinsList | SkipsEmptyVectors,
     .axes = dim},
    upsampling("aten.upsample_nearest1d", 1),
    upsampling("aten.upsample_nearest1d.vec", 1, 2),
    upsampling("aten.upsample_nearest2d", 2),
    upsampling("aten.upsample_nearest2d.vec", 2, 2),
    upsampling("aten.upsample_bilinear2d", 2),
    upsampling("aten.upsample_bilinear2d.vec", 2, 3),
    upsampling("aten.upsample_bicubic2d", 2),
    upsampling("aten.upsample_bicubic2d.vec", 2, 3),
    upsampling("aten.__interpolate.size_list_scale_list", 0, 2),

    // The ops that sizes are computed with.
    {.name = "aten.size.int",
     .axes = dim,
     .elements = ElementRule::SizeOfDimension},
    computes("aten.add.int", IntegerOp::Add),
    computes("aten.sub.int", IntegerOp::Subtract),
    computes("aten.mul.int", IntegerOp::Multiply),
    computes("aten.floordiv.int", IntegerOp::DivideDown),

    changesLists("aten.append.t"),
    changesLists("aten.insert.t"),
    changesLists("aten.sort.int"),
    changesLists("aten._set_item.t"),
    changesLists("aten._set_item.str"),
    changesLists("derefine"),
    changesLists("prim.CallMethod"),
    changesLists("prim.TupleConstruct"),
    changesLists("prim.unchecked_cast"),
};

} // namespace

extern const DialectModel torchDialect = {.name = "torch",
                                          .ops = ops,
                                          .traits =
                                              WritesSignature | OnlyReadsLists,
                                          .integerOp = "torch.constant.int"};

} // namespace mlird
