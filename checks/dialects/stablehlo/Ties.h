// The sizes that the specification ties together, for all but the layout ops.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_TIES_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_TIES_H

#include "checks/ops/OpModel.h"

namespace mlird::stablehlo {

void tieSizes(SizeTies &ties);

/// An op that repeats `source` along its dimensions of size 1, to be written
/// before the op of `ctx`. Empty if that is of another dialect.
std::string spellStretch(const OpContext &ctx, StringRef source,
                         mlir::Type from, mlir::Type to);

} // namespace mlird::stablehlo

#endif
