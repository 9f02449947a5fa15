// Views of the ops that cut, grow, join or repeat a tensor. As in Views.h, a
// view of a faulty op holds its faults; the sizes computed from one are then
// unknown.

#ifndef MLIRD_CHECKS_OPS_LAYOUTVIEWS_H
#define MLIRD_CHECKS_OPS_LAYOUTVIEWS_H

#include "checks/ops/ListReader.h"

namespace mlird {

/// Takes a window out of `source`, or writes one into it.
struct SliceView {
  NumberList source;
  NumberList start;
  /// Exactly one of `limit` and `size` exists.
  NumberList limit;
  NumberList size;
  /// If the list does not exist, every stride is 1.
  NumberList stride;
  /// The value that has the window's sizes: the result, or what is inserted.
  NumberList window;
  /// Exists for an insertion, whose result has the sizes of `source`.
  NumberList updated;
  /// For a rank-reducing slice: the dimensions that `window` keeps.
  std::optional<SmallVector<size_t, 4>> kept;
  bool allowsEmpty = true;
  /// A size of -1 reaches to the end.
  bool allowsInferred = false;
  /// The op moves its start until the window fits, so no start is wrong.
  bool clampsStart = false;
  /// Dimensions beyond the end of the lists are taken whole.
  bool allowsShortLists = false;

  Number strideOf(size_t dimension) const;

  /// `sizes` without the dimensions that `window` omits.
  Numbers keep(ArrayRef<Number> sizes) const;
};
std::optional<SliceView> viewSlice(const OpContext &ctx,
                                   Knowledge knowledge = Knowledge::Inferred);
/// How many of start, start + stride, ... lie before `limit`.
Number countSteps(Number start, Number limit, Number stride);

struct PadView {
  NumberList source;
  NumberList low;
  NumberList high;
  /// The padding between elements. If the list does not exist, there is none.
  NumberList interior;
  NumberList result;
  /// `low` and `high` are one list: [low 0, high 0, low 1, high 1, ...].
  bool paired = false;
  /// A negative amount at an edge removes elements.
  bool allowsCropping = true;

  size_t lowEntry(size_t dimension) const {
    return paired ? 2 * dimension : dimension;
  }
  size_t highEntry(size_t dimension) const {
    return paired ? 2 * dimension + 1 : dimension;
  }
  Number interiorOf(size_t dimension) const;
  /// The size of `dimension` after padding, which may be negative.
  Size pad(size_t dimension, Size size) const;
};
std::optional<PadView> viewPad(const OpContext &ctx,
                               Knowledge knowledge = Knowledge::Inferred);
/// MLIR reads a multiple of -1 as unknown.
struct TileView {
  NumberList source;
  NumberList multiples;
  NumberList result;
};
std::optional<TileView> viewTile(const OpContext &ctx);
struct ConcatView {
  SmallVector<NumberList, 2> operands;
  NumberList axis;
  NumberList result;
};
std::optional<ConcatView> viewConcat(const OpContext &ctx,
                                     Knowledge knowledge = Knowledge::Inferred);
struct BroadcastView {
  NumberList source;
  NumberList dimensions;
  /// The result's sizes, where an operand or attribute states them.
  NumberList target;
  /// For linalg, the destination operand.
  NumberList result;
  Placement placement = Placement::Mapped;

  /// Whether a size of 1 may become any other.
  bool stretches() const {
    return placement == Placement::Mapped || placement == Placement::Trailing;
  }
  /// For each dimension of the source, its dimension in a result of `rank`.
  /// Nothing unless all of those are distinct and in range.
  std::optional<Numbers> places(size_t rank) const;
};
std::optional<BroadcastView>
viewBroadcast(const OpContext &ctx, Knowledge knowledge = Knowledge::Inferred);
/// An element-wise op that broadcasts its operands to each other.
struct ImplicitBroadcastView {
  SmallVector<NumberList, 3> operands;
  /// CHLO's `broadcast_dimensions`, which place the operand of lower rank.
  /// Without them, it is aligned with the last dimensions.
  NumberList dimensions;
  NumberList result;

  /// The highest of the operands' ranks. Nothing if one is unknown.
  std::optional<size_t> rank() const;
  /// The dimension of `operand` that lies at `place` of a result of `rank`.
  std::optional<size_t> dimensionAt(const NumberList &operand, size_t place,
                                    size_t rank) const;
};
std::optional<ImplicitBroadcastView>
viewImplicitBroadcast(const OpContext &ctx);
} // namespace mlird

#endif
