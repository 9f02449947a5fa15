// The tables of the upstream dialects that compute sizes and indices: arith,
// index, math, affine and shape.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum IntegerOp;
using enum Signedness;

constexpr OpModel arithOps[] = {
    constant("constant"),
    compares("cmpi", "predicate"),
    {.name = "select", .elements = ElementRule::Selected},
    computes("trunci", Identity),
    computes("extsi", Identity, Signed),
    computes("extui", Identity, Unsigned),
    computes("index_cast", Identity, Signed),
    computes("index_castui", Identity, Unsigned),
    computes("addi", Add),
    computes("subi", Subtract),
    computes("muli", Multiply),
    computes("divsi", DivideTowardZero, Signed),
    computes("divui", DivideDown, Unsigned),
    computes("floordivsi", DivideDown, Signed),
    computes("ceildivsi", DivideUp, Signed),
    computes("ceildivui", DivideUp, Unsigned),
    computes("remsi", Remainder, Signed),
    computes("remui", Remainder, Unsigned),
    computes("maxsi", Maximum, Signed),
    computes("maxui", Maximum, Unsigned),
    computes("minsi", Minimum, Signed),
    computes("minui", Minimum, Unsigned),
    computes("andi", And),
    computes("ori", Or),
    computes("xori", Xor),
    computes("shli", ShiftLeft),
    computes("shrsi", ShiftRight, Signed),
    computes("shrui", ShiftRight, Unsigned),
};

constexpr OpModel indexOps[] = {
    constant("constant"),
    constant("bool.constant"),
    compares("cmp", "pred"),
    computes("casts", Identity, Signed),
    computes("castu", Identity, Unsigned),
    computes("add", Add),
    computes("sub", Subtract),
    computes("mul", Multiply),
    computes("divs", DivideTowardZero, Signed),
    computes("divu", DivideDown, Unsigned),
    computes("floordivs", DivideDown, Signed),
    computes("ceildivs", DivideUp, Signed),
    computes("ceildivu", DivideUp, Unsigned),
    computes("rems", Remainder, Signed),
    computes("remu", Remainder, Unsigned),
    computes("maxs", Maximum, Signed),
    computes("maxu", Maximum, Unsigned),
    computes("mins", Minimum, Signed),
    computes("minu", Minimum, Unsigned),
    computes("and", And),
    computes("or", Or),
    computes("xor", Xor),
    computes("shl", ShiftLeft),
    computes("shrs", ShiftRight, Signed),
    computes("shru", ShiftRight, Unsigned),
};

constexpr OpModel mathOps[] = {
    computes("absi", Absolute),
    computes("ipowi", Power, Signed),
};

constexpr OpTraits byMap = OpTraits::IndexesByMap;

constexpr ListSource basis =
    trailingMixedList("static_basis").writtenAt(findListInParentheses);

constexpr OpModel affineOps[] = {
    {.name = "if", .control = Control::Branch},
    {.name = "for", .control = Control::Loop},
    access("load", 0, byMap),
    access("store", 1, byMap),
    access("vector_load", 0, byMap | OpTraits::AccessesLanes),
    access("vector_store", 1, byMap | OpTraits::AccessesLanes),
    {.name = "delinearize_index", .positive = basis},
    {.name = "linearize_index", .positive = basis},
    {.name = "apply", .elements = ElementRule::AffineMap},
    {.name = "min",
     .elements = ElementRule::AffineMap,
     .arithmetic = {Minimum}},
    {.name = "max",
     .elements = ElementRule::AffineMap,
     .arithmetic = {Maximum}},
};

constexpr OpModel shapeOps[] = {
    constant("const_shape"),
    constant("const_size"),
    {.name = "assuming", .control = Control::Branch},
    {.name = "shape_of", .elements = ElementRule::ShapeOfOperand},
    {.name = "dim",
     .axes = scalarOperands(1, "axis"),
     .elements = ElementRule::SizeOfDimension},
    {.name = "rank", .elements = ElementRule::ExtentCount},
    {.name = "get_extent",
     .axes = scalarOperands(1, "axis"),
     .elements = ElementRule::ExtentAt},
    {.name = "num_elements", .elements = ElementRule::ExtentProduct},
    {.name = "broadcast", .elements = ElementRule::BroadcastExtents},
    {.name = "to_extent_tensor", .elements = ElementRule::SameAsOperand},
    {.name = "from_extent_tensor", .elements = ElementRule::SameAsOperand},
    {.name = "from_extents", .elements = ElementRule::AllOperands},
    {.name = "concat", .elements = ElementRule::AllOperands},
    computes("index_to_size", Identity),
    computes("size_to_index", Identity),
    computes("add", Add),
    computes("mul", Multiply),
    computes("div", DivideDown, Signed),
    computes("max", Maximum, Signed),
    computes("min", Minimum, Signed),
};

} // namespace

extern const DialectModel arithDialect = {.name = "arith",
                                          .ops = arithOps,
                                          .traits = OpTraits::VerifiesLocally,
                                          .breach = Breach::UndefinedAtRunTime};

extern const DialectModel indexDialect = {.name = "index",
                                          .ops = indexOps,
                                          .traits = OpTraits::VerifiesLocally,
                                          .breach = Breach::UndefinedAtRunTime};

extern const DialectModel mathDialect = {.name = "math",
                                         .ops = mathOps,
                                         .traits = OpTraits::VerifiesLocally,
                                         .breach = Breach::UndefinedAtRunTime};

extern const DialectModel affineDialect = {
    .name = "affine",
    .ops = affineOps,
    .traits = OpTraits::VerifierToleratesFaultyBody};

extern const DialectModel shapeDialect = {.name = "shape",
                                          .ops = shapeOps,
                                          .traits = OpTraits::VerifiesLocally |
                                                    OpTraits::TakesShapes};

} // namespace mlird
