// The table of linalg. The destination of an op stands for its result.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum OpTraits;

/// Its dynamic tiles come last, after an optional padding value.
constexpr OpModel tiling(StringRef name, OpKind kind) {
  constexpr ListSource tiles =
      trailingMixedList("static_inner_tiles").writtenAs("inner_tiles");
  return {.name = name,
          .kind = kind,
          .sizes = tiles,
          .axes = attribute("inner_dims_pos"),
          .secondAxes = attribute("outer_dims_perm").ifPresent(),
          .positive = tiles};
}

constexpr OpModel ops[] = {
    tiling("pack", OpKind::Pack),
    tiling("unpack", OpKind::Unpack),
    {.name = "softmax",
     .traits = RunsOverOneShape | NamesDimensions,
     .axes = attribute("dimension").writtenAt(findListInParentheses)},
    {.name = "transpose",
     .kind = OpKind::Transpose,
     .result = operandShape(1),
     .axes = attribute("permutation")},
    {.name = "broadcast",
     .kind = OpKind::Broadcast,
     .result = operandShape(1),
     .axes = attribute("dimensions"),
     .placement = Placement::Added},
    {.name = "reduce",
     .traits = NamesAppliedOpInBraces,
     .result = operandShape(1),
     .axes = attribute("dimensions"),
     .axisEffect = AxisEffect::Drops},
    {.name = "map", .traits = NamesAppliedOpInBraces | RunsOverOneShape},
    {.name = "index", .traits = VerifierReadsParent},
};

constexpr TransposeSyntax transposeSyntax = {
    "linalg.transpose ins({0} : {2}) outs({5} : {3}) permutation = [{1}]",
    "tensor.empty()"};

} // namespace

extern const DialectModel linalgDialect = {
    .name = "linalg",
    .ops = ops,
    .traits = VerifiesLocally | VerifierToleratesFaultyBody |
              HasArgumentPerOperand | AlwaysRunsBody,
    .breach = Breach::UndefinedAtRunTime,
    .transposeSyntax = &transposeSyntax};

} // namespace mlird
