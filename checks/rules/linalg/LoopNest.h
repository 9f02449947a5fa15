// A structured op as plain numbers: the sizes of each operand, and the map from
// the op's loops to its indices. A rule finds the faults of the real nest, and
// a fix is looked for among nests that differ from it in one respect.

#ifndef MLIRD_CHECKS_RULES_LINALG_LOOPNEST_H
#define MLIRD_CHECKS_RULES_LINALG_LOOPNEST_H

#include "checks/ops/AffineValues.h"
#include "checks/ops/OpContext.h"

namespace mlird {

/// One dimension of one operand.
struct OperandDimension {
  unsigned operand = 0;
  unsigned dimension = 0;

  bool operator==(const OperandDimension &) const = default;
};

struct LoopFault {
  OperandDimension place;
  /// Set if one loop runs over both places, and their sizes differ. Otherwise
  /// the index of `place` leaves its dimension.
  std::optional<OperandDimension> other;
};

/// An index `output * stride + filter * dilation`, where these are loops.
struct SlidingWindow {
  unsigned output = 0;
  unsigned filter = 0;
  int64_t stride = 1;
  int64_t dilation = 1;
};

struct LoopNest {
  SmallVector<mlir::AffineMap> maps;
  /// One for each operand. That of a scalar is empty.
  SmallVector<Numbers> shapes;
  unsigned firstOutput = 0;

  /// Nothing if the op is not structured, or is too malformed to say. The maps
  /// may not suit the operands: all other members need `isWellFormed`.
  static std::optional<LoopNest> of(const OpContext &ctx, bool withFacts);
  /// Whether there is one map for each operand, of its rank, over one set of
  /// loops.
  bool isWellFormed() const;

  unsigned loopCount() const { return maps.front().getNumDims(); }
  Number sizeAt(OperandDimension place) const {
    return shapes[place.operand][place.dimension];
  }
  mlir::AffineExpr indexAt(OperandDimension place) const {
    return maps[place.operand].getResult(place.dimension);
  }
  /// The loop that runs over just this dimension, if any.
  std::optional<unsigned> loopAt(OperandDimension place) const;
  /// The dimensions that `loop` alone indexes.
  SmallVector<OperandDimension> placesOf(unsigned loop) const;
  /// Of the places of `loop` outside the operand `ignored`, the first that has
  /// the size which most of them have.
  std::optional<OperandDimension>
  witnessOf(unsigned loop, std::optional<unsigned> ignored = {}) const;
  /// Whether no output is indexed by the loop.
  bool isReduction(unsigned loop) const;
  /// The first loop that no dimension gives a size.
  std::optional<unsigned> findUnsizedLoop() const;

  /// The index at `place` in the first iteration, and in the last.
  std::pair<Number, Number> reachAt(OperandDimension place) const;
  std::optional<SlidingWindow> windowAt(OperandDimension place) const;
  /// How often the window at `place` fits into it.
  Number windowCount(OperandDimension place, const SlidingWindow &window) const;

  /// Sizes that differ come before indices that overrun.
  SmallVector<LoopFault> faults() const;
  /// Whether it has no fault, and every window slides as far as it can.
  bool fitsTightly() const;
};

} // namespace mlird

#endif
