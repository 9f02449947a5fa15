// The table of vector.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum OpKind;
using enum OpTraits;

/// `%vector[1, %i]`, which may leave out the last indices.
constexpr OpModel position(StringRef name, unsigned vector) {
  return {.name = name,
          .kind = ElementAccess,
          .traits = AllowsShortLists | AllowsPoisonIndex,
          .source = operandShape(vector),
          .start = trailingMixedList("static_position").writtenAsList(0)};
}

constexpr OpModel ops[] = {
    position("extract", 0),
    position("insert", 1),
    access("load", 0, AccessesLanes),
    access("store", 1, AccessesLanes),
    {.name = "transfer_read", .traits = AccessesLanes},
    {.name = "transfer_write", .traits = AccessesLanes},
    {.name = "shape_cast", .kind = Reshape, .traits = StatesResultShape},
    {.name = "transpose",
     .kind = Transpose,
     .axes = attribute("permutation").writtenAsList(0)},
    {.name = "extract_strided_slice",
     .kind = Slice,
     .traits = ForbidsZeroSize | AllowsShortLists,
     .sizes = attribute("sizes"),
     .start = attribute("offsets")},
    {.name = "insert_strided_slice",
     .kind = Slice,
     .traits = AllowsShortLists,
     .source = operandShape(1),
     .inserted = operandShape(0),
     .sizes = operandShape(0),
     .start = attribute("offsets")},
    {.name = "broadcast", .kind = Broadcast, .placement = Placement::Trailing},
    {.name = "multi_reduction",
     .axes = attribute("reduction_dims").writtenAsList(0),
     .axisEffect = AxisEffect::Drops},
    {.name = "from_elements", .kind = FromElements},
    {.name = "to_elements", .kind = ToElements},
};

constexpr TransposeSyntax transposeSyntax = {
    "vector.transpose {0}, [{1}] : {2} to {3}"};

} // namespace

extern const DialectModel vectorDialect = {.name = "vector",
                                           .ops = ops,
                                           .traits = VerifiesLocally,
                                           .transposeSyntax = &transposeSyntax};

} // namespace mlird
