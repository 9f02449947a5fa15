// The tables of the upstream dialects that have few shape rules. They mostly
// say how far MLIR's verifiers look, which decides what an edit checks again.

#include "checks/dialects/Rows.h"

namespace mlird {

namespace {

using enum OpTraits;

constexpr OpModel builtinOps[] = {
    {.name = "module", .traits = BodyIsCheckedByLinker},
};

constexpr OpModel funcOps[] = {
    {.name = "func",
     .traits = BodyIsCheckedByLinker | OnlyTerminatorsReadHeader},
    {.name = "call", .traits = VerifierOnlyComparesTypes},
    {.name = "return", .traits = VerifierOnlyComparesTypes},
};

constexpr OpModel llvmOps[] = {
    {.name = "landingpad", .traits = VerifierLooksFar},
};

constexpr OpModel scfOps[] = {
    {.name = "forall.in_parallel", .traits = AlwaysRunsBody},
};

/// A collective that joins or splits its operand along a dimension.
constexpr OpModel collective(StringRef name, StringRef axis,
                             ListSource second = {}) {
  return {.name = name,
          .traits = NamesDimensions,
          .axes = attribute(axis),
          .secondAxes = second};
}

constexpr OpModel shardOps[] = {
    collective("all_gather", "gather_axis"),
    collective("all_slice", "slice_axis"),
    collective("all_to_all", "split_axis", attribute("concat_axis")),
    collective("gather", "gather_axis"),
    collective("reduce_scatter", "scatter_axis"),
    collective("scatter", "scatter_axis"),
};

constexpr OpTraits structured = VerifiesLocally | VerifierToleratesFaultyBody;

} // namespace

extern const DialectModel builtinDialect = {
    .name = "builtin", .ops = builtinOps, .traits = structured};

extern const DialectModel funcDialect = {
    .name = "func", .ops = funcOps, .traits = structured};

extern const DialectModel scfDialect = {
    .name = "scf", .ops = scfOps, .traits = structured};

extern const DialectModel shardDialect = {.name = "shard", .ops = shardOps};

extern const DialectModel llvmDialect = {
    .name = "llvm", .ops = llvmOps, .traits = VerifiesLocally};

extern const DialectModel cfDialect = {.name = "cf", .traits = VerifiesLocally};

extern const DialectModel complexDialect = {.name = "complex",
                                            .traits = VerifiesLocally};

extern const DialectModel mlProgramDialect = {.name = "ml_program",
                                              .traits = VerifiesLocally};

extern const DialectModel nvvmDialect = {.name = "nvvm",
                                         .traits = VerifiesLocally};

extern const DialectModel quantDialect = {.name = "quant",
                                          .traits = VerifiesLocally};

extern const DialectModel rocdlDialect = {.name = "rocdl",
                                          .traits = VerifiesLocally};

extern const DialectModel ubDialect = {.name = "ub", .traits = VerifiesLocally};

} // namespace mlird
