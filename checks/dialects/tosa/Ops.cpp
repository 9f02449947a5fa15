#include "checks/dialects/tosa/Ops.h"

#include "checks/dialects/Rows.h"
#include "checks/dialects/tosa/Formulas.h"
#include "checks/dialects/tosa/Ties.h"

namespace mlird {

namespace {

using enum IntegerOp;
using enum OpKind;
using enum OpTraits;
using enum Signedness;

/// `op`, whose results have another element type than its first operand.
constexpr OpModel giving(ElementTypeFormula elementType, OpModel op) {
  op.elementType = elementType;
  return op;
}

constexpr OpModel reduction(StringRef name, Arithmetic combiner = {}) {
  return {.name = name,
          .traits = TakesOneAxis,
          .axes = attribute("axis"),
          .axisEffect = AxisEffect::Shrinks,
          .elements = combiner.function == IntegerOp::Unknown
                          ? ElementRule::Unknown
                          : ElementRule::Reduced,
          .arithmetic = combiner};
}

constexpr OpModel ops[] = {
    // Layout.
    {.name = "reshape",
     .kind = Reshape,
     .traits = InfersMinusOne | StatesResultShape,
     .sizes = operandOrAttribute(1, "shape", "new_shape"),
     .elements = ElementRule::SameAsOperand},
    {.name = "transpose",
     .kind = Transpose,
     .axes = operandOrAttribute(1, "perms"),
     .elements = ElementRule::Moved},
    {.name = "resize",
     .kind = Resize,
     .scale = operandOrAttribute(1, "scale"),
     .offset = operandOrAttribute(2, "offset"),
     .border = operandOrAttribute(3, "border"),
     .elementType = tosa::resizedElementType},
    {.name = "slice",
     .kind = Slice,
     .traits = InfersMinusOne | KeepsElementType,
     .sizes = operandOrAttribute(2, "size"),
     .start = operandOrAttribute(1, "start"),
     .elements = ElementRule::Moved},
    {.name = "pad",
     .kind = Pad,
     .traits = PairsPadding | ForbidsNegativePadding | KeepsElementType,
     .low = constantOperand(1, "padding"),
     .high = constantOperand(1, "padding")},
    {.name = "tile",
     .kind = Tile,
     .traits = KeepsElementType,
     .sizes = operandOrAttribute(1, "multiples"),
     .elements = ElementRule::Moved},
    {.name = "concat",
     .kind = Concat,
     .traits = TakesOneAxis,
     .axes = attribute("axis"),
     .axisEffect = AxisEffect::Joins,
     .elements = ElementRule::Moved},
    {.name = "reverse",
     .traits = TakesOneAxis,
     .axes = attribute("axis"),
     .axisEffect = AxisEffect::Keeps,
     .elements = ElementRule::Reversed},

    // Reductions.
    reduction("reduce_sum", {Add}),
    reduction("reduce_product", {Multiply}),
    reduction("reduce_max", {Maximum, Signed}),
    reduction("reduce_min", {Minimum, Signed}),
    reduction("reduce_all"),
    reduction("reduce_any"),
    {.name = "argmax",
     .traits = TakesOneAxis,
     .axes = attribute("axis"),
     .axisEffect = AxisEffect::Drops,
     .elementType = tosa::indexElementType},

    // Products and windows.
    {.name = "conv2d", .elementType = tosa::accumulatedElementType},
    {.name = "conv3d", .elementType = tosa::accumulatedElementType},
    {.name = "depthwise_conv2d", .elementType = tosa::accumulatedElementType},
    {.name = "transpose_conv2d", .elementType = tosa::accumulatedElementType},
    {.name = "matmul", .elementType = tosa::accumulatedElementType},
    {.name = "matmul_t_block_scaled",
     .elementType = tosa::accumulatedElementType},
    // MLIR's inference refuses the old form, which looks like the current one.
    {.name = "max_pool2d",
     .traits = OnceRoundedWindowsDown,
     .shape = tosa::pooledShape},

    // Element-wise, with broadcasting.
    broadcasting(computes("add", Add)),
    broadcasting(computes("sub", Subtract)),
    broadcasting(computes("intdiv", DivideTowardZero, Signed)),
    broadcasting(computes("maximum", Maximum, Signed)),
    broadcasting(computes("minimum", Minimum, Signed)),
    broadcasting(computes("bitwise_and", And)),
    broadcasting(computes("bitwise_or", Or)),
    broadcasting(computes("bitwise_xor", Xor)),
    broadcasting(computes("logical_and", And)),
    broadcasting(computes("logical_or", Or)),
    broadcasting(computes("logical_xor", Xor)),
    broadcasting(computes("logical_left_shift", ShiftLeft)),
    broadcasting(computes("logical_right_shift", ShiftRight, Unsigned)),
    broadcasting({.name = "arithmetic_right_shift"}),
    broadcasting({.name = "pow"}),
    broadcasting({.name = "mul",
                  .traits = ShiftsProduct,
                  .elementType = tosa::productElementType,
                  .elements = ElementRule::Computed,
                  .arithmetic = {Multiply}}),
    giving(tosa::booleanElementType, broadcasting(computes("equal", Equal))),
    giving(tosa::booleanElementType,
           broadcasting(computes("greater", Greater))),
    giving(tosa::booleanElementType,
           broadcasting(computes("greater_equal", GreaterOrEqual))),
    broadcasting({.name = "select",
                  .elementType = tosa::selectedElementType,
                  .elements = ElementRule::Selected},
                 3),

    // Element-wise, of one tensor.
    computes("abs", Absolute),
    {.name = "cast",
     .kind = Cast,
     .shape = shapeOfFirstOperand,
     .elementType = tosa::chosenElementType,
     .elements = ElementRule::Computed,
     .arithmetic = {Identity}},
    {.name = "identity",
     .shape = shapeOfFirstOperand,
     .elements = ElementRule::Computed,
     .arithmetic = {Identity}},
    {.name = "rescale",
     .shape = shapeOfFirstOperand,
     .elementType = tosa::chosenElementType},
    {.name = "table",
     .shape = shapeOfFirstOperand,
     .elementType = tosa::tableElementType},
    {.name = "negate", .shape = shapeOfFirstOperand},
    {.name = "clamp", .shape = shapeOfFirstOperand},

    // Constants and shapes.
    constant("const"),
    constant("const_shape"),
    {.name = "dim",
     .axes = attribute("axis"),
     .elements = ElementRule::SizeOfDimension},
    {.name = "concat_shape", .elements = ElementRule::AllOperands},
    {.name = "slice_shape", .elements = ElementRule::SlicedExtents},
    computes("add_shape", Add),
    computes("sub_shape", Subtract),
    computes("mul_shape", Multiply),
    computes("div_floor_shape", DivideDown, Unsigned),
    computes("div_ceil_shape", DivideUp, Unsigned),
    computes("mod_shape", Remainder, Unsigned),
    computes("max_shape", Maximum, Signed),
    computes("min_shape", Minimum, Signed),
    computes("exp2_shape", PowerOfTwo),
    computes("log2_floor_shape", LogarithmDown),
    computes("log2_ceil_shape", LogarithmUp),

    // Control flow.
    {.name = "cond_if", .control = Control::Branch},
    {.name = "while_loop", .control = Control::While},

    // Variables.
    {.name = "variable", .traits = VerifierLooksFar},
    {.name = "variable_read", .traits = VerifierLooksFar},
    {.name = "variable_write", .traits = VerifierLooksFar},
};

constexpr OpModel accumulation(StringRef name, ShapeFormula shape) {
  return {.name = name,
          .shape = shape,
          .elementType = tosa::accumulatedElementType};
}

/// The ops that were renamed, and those whose old forms MLIR cannot infer.
constexpr OpModel outdatedOps[] = {
    accumulation("conv2d", tosa::convolvedShape),
    accumulation("conv3d", tosa::convolvedShape),
    accumulation("transpose_conv2d", tosa::convolvedShape),
    accumulation("depthwise_conv2d", tosa::depthwiseShape),
    accumulation("fully_connected", tosa::fullyConnectedShape),
    accumulation("matmul", tosa::matmulShape),
    {.name = "avg_pool2d", .shape = tosa::pooledShape},
    reduction("reduce_prod"),
    broadcasting(computes("div", DivideTowardZero, Signed)),
    broadcasting(computes("int_div", DivideTowardZero, Signed)),
};

constexpr OpTraits everyOp =
    ForbidsZeroSize | ForbidsRankZero | AllowsLooserTypes | InferredByMlir |
    WritesEnumsBare | VerifiesLocally | VerifierToleratesFaultyBody;

constexpr TransposeSyntax transposeSyntax = {
    "tosa.transpose {0} {{perms = array<i32: {1}>} : ({2}) -> {3}"};

} // namespace

extern const DialectModel tosaDialect = {.name = "tosa",
                                         .ops = ops,
                                         .traits = everyOp,
                                         .breach = Breach::Error,
                                         .ties = tosa::tieSizes,
                                         .elementType =
                                             elementTypeOfFirstOperand,
                                         .transposeSyntax = &transposeSyntax};

extern const DialectModel outdatedTosaDialect = {
    .name = "mlird_tosa",
    .ops = outdatedOps,
    .inherits = &tosaDialect,
    .traits = everyOp,
    .breach = Breach::Error,
    .ties = tosa::tieSizes,
    .elementType = elementTypeOfFirstOperand,
    .transposeSyntax = &transposeSyntax};

StringRef tosaMnemonic(StringRef opName) {
  return opName.consume_front("tosa.") || opName.consume_front("mlird_tosa.")
             ? opName
             : StringRef();
}

} // namespace mlird
