// The tables of StableHLO, MHLO and CHLO: what their ops do to shapes and
// elements. OpSpecs.cpp has their syntax and signatures.

#include "checks/dialects/Rows.h"
#include "checks/dialects/stablehlo/ResultSizes.h"
#include "checks/dialects/stablehlo/Ties.h"
#include "checks/ops/ListText.h"

namespace mlird {

namespace {

using namespace stablehlo;
using enum IntegerOp;
using enum OpKind;
using enum OpTraits;
using enum Signedness;

/// The starts (0), limits (1) or strides (2) in `%x [0:4, 1:9:2]`.
template <unsigned Field>
std::optional<ListText> findSliceField(const StatementText &text) {
  SmallVector<Range> lists = text.lists();
  if (lists.empty())
    return std::nullopt;
  ListText found{lists.front(), {}};
  for (Range item : text.items(found.whole)) {
    SmallVector<Range> fields;
    std::optional<uint32_t> sign;
    for (const Token &token : text.tokensIn(item)) {
      if (token.is(TokenKind::Number))
        fields.push_back({sign.value_or(token.offset), token.range().end});
      sign = token.is('-') ? std::optional(token.offset) : std::nullopt;
    }
    // A stride of 1 is left out.
    found.entries.push_back(Field < fields.size() ? fields[Field]
                                                  : Range{item.end, item.end});
  }
  return found;
}

constexpr ListSource dims(StringRef name) {
  return attribute(name).writtenAs("dims");
}

constexpr ListSource dim(StringRef name) {
  return attribute(name).writtenAs("dim");
}

/// An op that may widen its elements, but seldom does.
constexpr OpModel accumulation(StringRef name, ShapeFormula shape) {
  return {
      .name = name, .shape = shape, .elementType = matchingOperandElementType};
}

constexpr OpModel stablehloOps[] = {
    // Layout.
    {.name = "reshape",
     .kind = Reshape,
     .traits = StatesResultShape,
     .elements = ElementRule::SameAsOperand},
    {.name = "dynamic_reshape",
     .kind = Reshape,
     .traits = StatesResultShape,
     .sizes = constantOperand(1, "shape"),
     .elements = ElementRule::SameAsOperand},
    {.name = "transpose",
     .kind = Transpose,
     .axes = dims("permutation"),
     .elements = ElementRule::Moved},
    {.name = "reverse",
     .axes = dims("dimensions"),
     .shape = shapeOfFirstOperand,
     .elements = ElementRule::Reversed},
    {.name = "slice",
     .kind = Slice,
     .start = attribute("start_indices").writtenAt(findSliceField<0>),
     .limit = attribute("limit_indices").writtenAt(findSliceField<1>),
     .stride = attribute("strides").writtenAt(findSliceField<2>),
     .elements = ElementRule::Moved},
    {.name = "real_dynamic_slice",
     .kind = Slice,
     .start = constantOperand(1, "start"),
     .limit = constantOperand(2, "limit"),
     .stride = constantOperand(3, "strides"),
     .elements = ElementRule::Moved},
    {.name = "dynamic_slice",
     .kind = Slice,
     .traits = ClampsStart,
     .sizes = attribute("slice_sizes").writtenAs("sizes"),
     .start = scalarOperands(1, "start"),
     .elements = ElementRule::Moved},
    {.name = "dynamic_update_slice",
     .kind = Slice,
     .traits = ClampsStart,
     .inserted = operandShape(1),
     .sizes = operandShape(1),
     .start = scalarOperands(2, "start")},
    {.name = "pad",
     .kind = Pad,
     .low = attribute("edge_padding_low").writtenAs("low"),
     .high = attribute("edge_padding_high").writtenAs("high"),
     .interior = attribute("interior_padding").writtenAs("interior"),
     .elements = ElementRule::Moved},
    {.name = "dynamic_pad",
     .kind = Pad,
     .low = constantOperand(2, "low"),
     .high = constantOperand(3, "high"),
     .interior = constantOperand(4, "interior"),
     .elements = ElementRule::Moved},
    {.name = "concatenate",
     .kind = Concat,
     .axes = dim("dimension"),
     .elements = ElementRule::Moved},
    {.name = "broadcast",
     .kind = Broadcast,
     .sizes = attribute("broadcast_sizes").writtenAs("sizes"),
     .placement = Placement::Prepended,
     .elements = ElementRule::Moved},
    {.name = "broadcast_in_dim",
     .kind = Broadcast,
     .traits = StatesResultShape,
     .axes = dims("broadcast_dimensions"),
     .elements = ElementRule::Moved},
    {.name = "dynamic_broadcast_in_dim",
     .kind = Broadcast,
     .traits = StatesResultShape,
     .sizes = constantOperand(1, "shape"),
     .axes = dims("broadcast_dimensions"),
     .elements = ElementRule::Moved},

    // Ops that make values.
    constant("constant"),
    {.name = "iota",
     .axes = dim("iota_dimension"),
     .elements = ElementRule::Iota},
    {.name = "dynamic_iota",
     .sizes = constantOperand(0, "shape"),
     .axes = dim("iota_dimension"),
     .shape = shapeListedLast,
     .elements = ElementRule::Iota},
    {.name = "rng", .shape = shapeListedLast},
    {.name = "get_dimension_size",
     .axes = dim("dimension"),
     .shape = scalarShape,
     .elements = ElementRule::SizeOfDimension},
    {.name = "set_dimension_size", .axes = dim("dimension")},
    {.name = "optimization_barrier", .shape = shapeOfMatchingOperand},

    // Control flow.
    {.name = "if", .control = Control::Branch},
    {.name = "case", .control = Control::Branch},
    {.name = "while", .control = Control::While},
    {.name = "composite", .control = Control::Call, .callee = "decomposition"},

    // Products, windows and reductions.
    accumulation("dot", dotShape),
    accumulation("dot_general", dotGeneralShape),
    accumulation("convolution", convolutionShape),
    accumulation("reduce_window", windowCounts),
    accumulation("gather", gatherShape),
    {.name = "reduce",
     .traits = NamesAppliedOpAfterKeyword,
     .shape = reducedShape,
     .elementType = matchingOperandElementType,
     .elements = ElementRule::Reduced},
    {.name = "dynamic_conv",
     .low = constantOperand(2, "padding"),
     .shape = convolutionShape},
    {.name = "dynamic_gather",
     .sizes = constantOperand(2, "slice_sizes"),
     .shape = gatherShape},
    {.name = "einsum", .shape = einsumShape},
    {.name = "unary_einsum", .shape = einsumShape},
    {.name = "fft", .shape = fftShape},

    // Element-wise.
    compares("compare", "comparison_direction"),
    {.name = "select", .elements = ElementRule::Selected},
    {.name = "clamp", .elements = ElementRule::Clamped},
    computes("convert", Identity),
    computes("negate", Negate),
    computes("abs", Absolute),
    computes("sign", Sign),
    computes("add", Add),
    computes("subtract", Subtract),
    computes("multiply", Multiply),
    computes("divide", DivideTowardZero, Signed),
    computes("remainder", Remainder, Signed),
    computes("maximum", Maximum, Signed),
    computes("minimum", Minimum, Signed),
    computes("and", And),
    computes("or", Or),
    computes("xor", Xor),
    computes("shift_left", ShiftLeft),
    computes("shift_right_arithmetic", ShiftRight, Signed),
    computes("shift_right_logical", ShiftRight, Unsigned),
    computes("power", Power, Signed),
};

constexpr OpModel chloBinary(OpModel op) {
  op.axes = attribute("broadcast_dimensions").ifPresent();
  return broadcasting(op);
}

constexpr OpModel chloOps[] = {
    constant("constant"),
    {.name = "ragged_dot", .shape = raggedDotShape},
    {.name = "top_k", .shape = topKShape},
    broadcasting(
        {.name = "broadcast_select", .elements = ElementRule::Selected}, 3),
    chloBinary(compares("broadcast_compare", "comparison_direction")),
    chloBinary(computes("broadcast_add", Add)),
    chloBinary(computes("broadcast_subtract", Subtract)),
    chloBinary(computes("broadcast_multiply", Multiply)),
    chloBinary(computes("broadcast_divide", DivideTowardZero, Signed)),
    chloBinary(computes("broadcast_remainder", Remainder, Signed)),
    chloBinary(computes("broadcast_maximum", Maximum, Signed)),
    chloBinary(computes("broadcast_minimum", Minimum, Signed)),
    chloBinary(computes("broadcast_and", And)),
    chloBinary(computes("broadcast_or", Or)),
    chloBinary(computes("broadcast_xor", Xor)),
    chloBinary(computes("broadcast_shift_left", ShiftLeft)),
    chloBinary(
        computes("broadcast_shift_right_arithmetic", ShiftRight, Signed)),
    chloBinary(computes("broadcast_shift_right_logical", ShiftRight, Unsigned)),
    chloBinary(computes("broadcast_power", Power, Signed)),
    chloBinary({.name = "broadcast_atan2"}),
    chloBinary({.name = "broadcast_complex"}),
    chloBinary({.name = "broadcast_next_after"}),
    chloBinary({.name = "broadcast_polygamma"}),
    chloBinary({.name = "broadcast_zeta"}),
};

constexpr TransposeSyntax stablehloTranspose = {
    "stablehlo.transpose {0}, dims = [{1}] : ({2}) -> {3}"};

constexpr TransposeSyntax mhloTranspose = {
    "\"mhlo.transpose\"({0}) {{permutation = dense<[{1}]> : tensor<{4}xi64>} : "
    "({2}) -> {3}"};

} // namespace

extern const DialectModel stablehloDialect = {
    .name = "stablehlo",
    .ops = stablehloOps,
    .traits = HasOneIndexType | MovesQuantizedAxis,
    .breach = Breach::Error,
    .ties = tieSizes,
    .shape = sharedShape,
    .elementType = declaredElementType,
    .transposeSyntax = &stablehloTranspose};

extern const DialectModel mhloDialect = {.name = "mhlo",
                                         .inherits = &stablehloDialect,
                                         .traits = HasOneIndexType |
                                                   MovesQuantizedAxis,
                                         .breach = Breach::Error,
                                         .ties = tieSizes,
                                         .shape = sharedShape,
                                         .elementType = declaredElementType,
                                         .transposeSyntax = &mhloTranspose};

extern const DialectModel chloDialect = {.name = "chlo",
                                         .ops = chloOps,
                                         .ties = tieSizes,
                                         .shape = sharedShape,
                                         .elementType = declaredElementType};

} // namespace mlird
