// The table of linalg. The destination of an op stands for its result.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum OpTraits;

constexpr OpModel ops[] = {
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
    {.name = "map", .traits = NamesAppliedOpInBraces},
    {.name = "index", .traits = VerifierReadsParent},
};

} // namespace

extern const DialectModel linalgDialect = {
    .name = "linalg",
    .ops = ops,
    .traits =
        VerifiesLocally | VerifierToleratesFaultyBody | HasArgumentPerOperand,
    .breach = Breach::UndefinedAtRunTime};

} // namespace mlird
