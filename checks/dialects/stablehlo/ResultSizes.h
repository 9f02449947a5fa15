// The specification's formulas for the sizes of results, for all but the layout
// ops. Rules compare them with the written types, and flow carries them on.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_RESULTSIZES_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_RESULTSIZES_H

#include "checks/ir/Site.h"

#include "mlir/IR/TypeRange.h"

namespace mlird::stablehlo {

/// What the operands and attributes call for; the written result types are not
/// consulted. Nothing if the rank cannot be told. `op` may be faulty or of any
/// dialect, and `site` only has to be in the part that defines its operands.
std::optional<Numbers> resultSizes(const Site &site, mlir::Operation *op,
                                   unsigned result = 0);

/// `ab,bc->ac`: a letter for each dimension of each operand, and of the result.
struct Equation {
  SmallVector<StringRef, 2> operands;
  StringRef result;
};

/// That of an einsum. Nothing if it has any other form, as with an ellipsis.
std::optional<Equation> equationOf(mlir::Operation *op);

/// The types that one step of `chlo.scan` takes or gives, given the op's
/// operand or result `types`: a slice of each sequence, then what is carried.
/// Nothing if they cannot be told.
std::optional<SmallVector<mlir::Type>> scanStepTypes(mlir::Operation *op,
                                                     mlir::TypeRange types);

/// How many values `chlo.scan` carries, as the last of its operands and
/// results.
Number scanCarries(mlir::Operation *op);

/// One dimension of the window of a convolution or a reduction.
struct Window {
  Number size;
  Number stride;
  Number inputDilation;
  Number dilation;
  Number low;
  Number high;

  /// How many places it has along an input of this size.
  Number placesIn(Number input) const;
};

/// How many places the window of `reduce_window` or `select_and_scatter` has
/// in each dimension of the first operand.
std::optional<Numbers> windowCounts(const Site &site, mlir::Operation *op);

} // namespace mlird::stablehlo

#endif
