// Views of the ops that cut, grow, join or repeat a tensor. As in Views.h, a
// view of a faulty op holds its faults; the sizes computed from one are then
// unknown.

#ifndef MLIRD_CHECKS_DIALECTS_LAYOUTVIEWS_H
#define MLIRD_CHECKS_DIALECTS_LAYOUTVIEWS_H

#include "checks/dialects/NumberList.h"

#include "llvm/ADT/SmallString.h"

namespace mlird {

/// The name of the op whose meaning it shares: `stablehlo.pad` for `mhlo.pad`,
/// and `tosa.pad` for that op of any release.
llvm::SmallString<48> canonicalName(StringRef opName);

/// Whether a view holds only what the op itself states, or the facts too.
enum class Knowledge : uint8_t { Written, Inferred };

/// An entry of a list that may be shorter, or not known at all.
Number entryOf(const NumberList &list, size_t index);

/// Takes a window out of `source`, or writes one into it.
struct SliceView {
  NumberList source;
  NumberList start;
  /// One of these two exists.
  NumberList limit;
  NumberList size;
  /// 1 where it does not exist.
  NumberList stride;
  /// The value that has the window's sizes: the result, or what is inserted.
  NumberList window;
  /// Exists for an insertion, whose result has the sizes of `source`.
  NumberList updated;
  /// The dimensions that `window` has, where it may omit sizes of 1.
  std::optional<SmallVector<size_t, 4>> kept;
  bool allowsEmpty = true;
  /// A size of -1 reaches to the end.
  bool allowsInferred = false;
  /// A start is moved so that the window fits, and so is never wrong.
  bool clampsStart = false;
  /// Dimensions beyond the end of the lists are taken whole.
  bool allowsShortLists = false;

  Number strideOf(size_t dimension) const;
  /// The window's size along each dimension of `source`.
  std::optional<Numbers> windowSizes() const;
  /// `sizes` without the dimensions that `window` omits.
  Numbers keep(ArrayRef<Number> sizes) const;
};
bool isSlice(StringRef opName);
std::optional<SliceView> viewSlice(const Site &site,
                                   Knowledge knowledge = Knowledge::Inferred);
/// How many of start, start + stride, ... lie before `limit`.
Number countSteps(Number start, Number limit, Number stride);

struct PadView {
  NumberList source;
  NumberList low;
  NumberList high;
  /// 0 where it does not exist.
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
  /// What becomes of a `size` along `dimension`. It may be negative.
  Number pad(size_t dimension, Number size) const;
};
bool isPad(StringRef opName);
std::optional<PadView> viewPad(const Site &site,
                               Knowledge knowledge = Knowledge::Inferred);
std::optional<Numbers> paddedSizes(const PadView &view);

/// tosa.tile. MLIR reads a multiple of -1 as unknown.
struct TileView {
  NumberList source;
  NumberList multiples;
  NumberList result;
};
std::optional<TileView> viewTile(const Site &site);
std::optional<Numbers> tiledSizes(const TileView &view);

struct ConcatView {
  SmallVector<NumberList, 2> operands;
  NumberList axis;
  NumberList result;
};
bool isConcat(StringRef opName);
std::optional<ConcatView> viewConcat(const Site &site,
                                     Knowledge knowledge = Knowledge::Inferred);
std::optional<Numbers> joinedSizes(const ConcatView &view);

/// How a broadcast says where the dimensions of its source go.
enum class Placement : uint8_t {
  Mapped,    ///< `dimensions` holds the place of each.
  Added,     ///< `dimensions` holds the places of the others.
  Trailing,  ///< They come last.
  Prepended, ///< They come last, after the sizes in `target`.
};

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
  /// For each dimension of the source, its place in a result of `rank`. Nothing
  /// if the op does not give each a place of its own.
  std::optional<Numbers> places(size_t rank) const;
};
bool isBroadcast(StringRef opName);
std::optional<BroadcastView>
viewBroadcast(const Site &site, Knowledge knowledge = Knowledge::Inferred);
std::optional<Numbers> broadcastSizes(const BroadcastView &view);

/// An element-wise op of TOSA or CHLO, which broadcasts its operands to each
/// other.
struct ImplicitBroadcastView {
  SmallVector<NumberList, 3> operands;
  /// CHLO's places for the operand of lower rank, which else comes last.
  NumberList dimensions;
  NumberList result;

  /// The highest of the operands' ranks. Nothing if one is unknown.
  std::optional<size_t> rank() const;
  /// The dimension of `operand` that lies at `place` of a result of `rank`.
  std::optional<size_t> dimensionAt(const NumberList &operand, size_t place,
                                    size_t rank) const;
};
bool broadcastsImplicitly(StringRef opName);
std::optional<ImplicitBroadcastView> viewImplicitBroadcast(const Site &site);
/// The size that two broadcast to, unless they conflict.
Number stretch(Number left, Number right);
std::optional<Numbers> commonSizes(const ImplicitBroadcastView &view);

} // namespace mlird

#endif
