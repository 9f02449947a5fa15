// The rows of dialects that need no table of their own. Each has its full name.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum OpKind;
using enum OpTraits;

constexpr OpModel ops[] = {
    // Triton.
    {.name = "tt.trans", .kind = Transpose, .axes = attribute("order")},
    {.name = "tt.reshape", .kind = Reshape, .traits = StatesResultShape},
    {.name = "tt.broadcast",
     .kind = Broadcast,
     .traits = KeepsRank | KeepsElementType | StatesResultShape,
     .placement = Placement::Trailing},
    {.name = "tt.expand_dims", .kind = Unsqueeze, .axes = attribute("axis")},

    // Tenstorrent's TTIR, whose verifiers leave the element types open.
    {.name = "ttir.reshape",
     .kind = Reshape,
     .traits = InfersMinusOne | StatesResultShape | MayChangeElementType,
     .sizes = attribute("shape")},
    {.name = "ttir.permute",
     .kind = Transpose,
     .traits = MayChangeElementType,
     .axes = attribute("permutation")},
    {.name = "ttir.transpose",
     .kind = Transpose,
     .traits = WrapsAxes | NeedsRankTwo | MayChangeElementType,
     .axes = attribute("dim0"),
     .lastAxis = attribute("dim1")},
    {.name = "ttir.squeeze",
     .kind = Squeeze,
     .traits = WrapsAxes | MayChangeElementType,
     .axes = attribute("dim")},
    {.name = "ttir.unsqueeze",
     .kind = Unsqueeze,
     .traits = WrapsAxes | MayChangeElementType,
     .axes = attribute("dim")},
};

} // namespace

extern const DialectModel otherDialects = {.ops = ops};

} // namespace mlird
