// The arithmetic of expand_shape and collapse_shape.

#ifndef MLIRD_CHECKS_OPS_REASSOCIATION_H
#define MLIRD_CHECKS_OPS_REASSOCIATION_H

#include "checks/ops/Views.h"

#include "llvm/ADT/SmallVectorExtras.h"

namespace mlird {

/// The sizes of one group, whose dimensions must be consecutive and in range.
inline ArrayRef<Number> sizesOfGroup(ArrayRef<Number> expanded,
                                     ArrayRef<Number> group) {
  return expanded.slice(*group.front(), group.size());
}

/// The size that a group collapses to. As in MLIR's verifier, a `?` in the
/// group makes it `?`, even beside a 0.
inline Number collapsedSize(ArrayRef<Number> sizes) {
  return allKnown(sizes) ? product(sizes) : std::nullopt;
}

/// The op with its types as written, which is what the verifier judges.
struct Reassociation : ReassociationView {
  Numbers wide;
  Numbers narrow;

  Numbers collapse(ArrayRef<Number> sizes) const {
    return llvm::map_to_vector<4>(groups, [&](const Numbers &group) {
      return collapsedSize(sizesOfGroup(sizes, group));
    });
  }

  /// The entries of `output_shape` that are numbers, and not operands.
  Numbers staticOutputShape() const {
    Numbers sizes = outputShape.values();
    for (auto [entry, size] : llvm::enumerate(sizes))
      if (outputShape.operandOf(entry))
        size.reset();
    return sizes;
  }
};

} // namespace mlird

#endif
