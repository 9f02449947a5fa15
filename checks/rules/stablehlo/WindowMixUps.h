// Looks for the mistake behind a convolution or a reduce_window whose sizes do
// not fit: a mix-up of layouts, or a slip in the padding or the strides. Each
// function adds to the message and fixes of the fault that was just reported.

#ifndef MLIRD_CHECKS_RULES_STABLEHLO_WINDOWMIXUPS_H
#define MLIRD_CHECKS_RULES_STABLEHLO_WINDOWMIXUPS_H

#include "checks/rules/stablehlo/OpChecks.h"

namespace mlird::stablehlo {

/// The part of a convolution's layout that describes one tensor.
struct Layout {
  NumberList shape;
  /// Batch and feature; for the kernel, input and output feature.
  NumberList first;
  NumberList second;
  NumberList spatial;

  Number sizeAt(const NumberList &axis) const {
    return shape.known() ? shape[*axis[0]] : Number();
  }
};

/// Each layout must name every dimension of its tensor once.
void explainConvolution(RuleContext &ctx, const Layout &input,
                        const Layout &kernel, const Layout &output);

void explainReduceWindow(RuleContext &ctx);

} // namespace mlird::stablehlo

#endif
