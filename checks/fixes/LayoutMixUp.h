// Tells when a faulty op would be right if some of its tensors had another
// layout, such as NCHW for NHWC, and offers the transposes that are missing.

#ifndef MLIRD_CHECKS_FIXES_LAYOUTMIXUP_H
#define MLIRD_CHECKS_FIXES_LAYOUTMIXUP_H

#include "checks/fixes/Repair.h"

namespace mlird {

/// An operand or result. A layout has one letter for each dimension.
struct LaidOutTensor {
  const NumberList *sizes = nullptr;
  /// The layout in which the op takes or gives it.
  StringRef native;
  /// The layouts that other frameworks use for it.
  SmallVector<StringRef, 4> foreign;
};

/// Whether the op is right with these sizes, one list for each tensor.
using SizesFit = function_ref<bool(ArrayRef<Numbers>)>;

/// An image of TOSA, of rank 4 or 5, which PyTorch and ONNX lay out otherwise.
LaidOutTensor channelsLastImage(const NumberList &sizes);

/// The permutation that takes a tensor from one layout to the other.
Numbers permutationOfLayouts(StringRef from, StringRef to);

/// Whether the sizes are known well enough to tell a layout by. A `?` fits
/// anywhere, so only the batch may be one.
bool showsLayout(const NumberList &sizes);

/// Call after reporting a fault of the op. If other layouts of its `tensors`
/// explain the fault, this adds them to the message, moves the diagnostic to
/// the first such tensor, offers the transposes and returns true. `taker` is
/// the subject of "... takes NHWC" in the message.
bool explainLayoutMixUp(RuleContext &ctx, StringRef taker,
                        ArrayRef<LaidOutTensor> tensors, SizesFit fit);

} // namespace mlird

#endif
