// The specification's formulas for the sizes of results, for all but the layout
// ops. Rules compare them with the written types, and flow carries them on.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_RESULTSIZES_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_RESULTSIZES_H

#include "checks/ir/Site.h"

namespace mlird::stablehlo {

/// What the operands and attributes call for; the written result types are not
/// consulted. Nothing if the rank cannot be told. `op` may be faulty or of any
/// dialect, and `site` only has to be in the part that defines its operands.
std::optional<Numbers> resultSizes(const Site &site, mlir::Operation *op,
                                   unsigned result = 0);

/// How many places the window of `reduce_window` or `select_and_scatter` has
/// in each dimension of the first operand.
std::optional<Numbers> windowCounts(const Site &site, mlir::Operation *op);

} // namespace mlird::stablehlo

#endif
