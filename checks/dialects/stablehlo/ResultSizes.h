// The specification's formulas for the results of all but the layout ops. The
// rows in Ops.cpp name them.

#ifndef MLIRD_CHECKS_DIALECTS_STABLEHLO_RESULTSIZES_H
#define MLIRD_CHECKS_DIALECTS_STABLEHLO_RESULTSIZES_H

#include "checks/ops/OpContext.h"

#include "mlir/IR/TypeRange.h"

namespace mlird::stablehlo {

std::optional<Shape> convolutionShape(const OpContext &ctx, unsigned result);
std::optional<Shape> dotShape(const OpContext &ctx, unsigned result);
std::optional<Shape> dotGeneralShape(const OpContext &ctx, unsigned result);
std::optional<Shape> raggedDotShape(const OpContext &ctx, unsigned result);
std::optional<Shape> einsumShape(const OpContext &ctx, unsigned result);
std::optional<Shape> fftShape(const OpContext &ctx, unsigned result);
std::optional<Shape> gatherShape(const OpContext &ctx, unsigned result);
std::optional<Shape> reducedShape(const OpContext &ctx, unsigned result);
std::optional<Shape> topKShape(const OpContext &ctx, unsigned result);
/// How many positions the window of `reduce_window` or `select_and_scatter`
/// takes in each dimension of the first operand.
std::optional<Shape> windowCounts(const OpContext &ctx, unsigned result);
/// The shape of the operands that the op's OpSpec ties the result to.
std::optional<Shape> sharedShape(const OpContext &ctx, unsigned result);

/// The element type that the op's OpSpec gives the result.
mlir::Type declaredElementType(const OpContext &ctx, unsigned result);
/// The element type of the operand at the result's position.
mlir::Type matchingOperandElementType(const OpContext &ctx, unsigned result);

/// `ab,bc->ac`: a letter for each dimension of each operand, and of the result.
struct Equation {
  SmallVector<StringRef, 2> operands;
  StringRef result;
};

/// The equation of an einsum. Nothing if it has another form, such as one with
/// an ellipsis.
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
  Size size;
  Number stride;
  Number inputDilation;
  Number dilation;
  Size low;
  Size high;

  /// How many positions the window takes along an input of this size.
  Size placesIn(Size input) const;
};

} // namespace mlird::stablehlo

#endif
