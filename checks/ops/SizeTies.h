// Which dimensions of an op's operands and results must have one size, and
// which follow from others. The ties come from what the op means, and never
// from sizes that happen to be equal. `findTies` in flow/Ties.h makes them.

#ifndef MLIRD_CHECKS_OPS_SIZETIES_H
#define MLIRD_CHECKS_OPS_SIZETIES_H

#include "checks/ops/NumberList.h"

namespace mlird {

/// A dimension of one of an op's values: the operands, and then the results.
struct OpDimension {
  unsigned value = 0;
  int64_t axis = 0;
};

/// The output has one element for each place of a window along the input.
struct WindowTie {
  OpDimension input;
  OpDimension output;
  /// The window's size is an entry of this attribute or operand shape.
  NumberList kernel;
  size_t kernelEntry = 0;
  /// Holds the low amount at `paddingEntry`, and the high one after it. Both
  /// are 0 if it is empty.
  NumberList padding;
  size_t paddingEntry = 0;
  int64_t stride = 1;
  int64_t dilation = 1;
  int64_t inputDilation = 1;
  /// The window spreads each element of the input over the output.
  bool isTransposed = false;
  /// The last window must end where the padded input does.
  bool leavesNothing = false;

  /// The low (0) or the high (1) amount.
  Size paddingAt(size_t end) const {
    return padding.empty() ? Size(0) : padding.sizeAt(paddingEntry + end);
  }
  /// The size of a window of `kernelSize`, with the gaps of its dilation.
  Size extent(Size kernelSize) const { return (kernelSize - 1) * dilation + 1; }
  Size outputFor(Size inputSize, Size kernelSize, Size totalPadding) const;
};

/// `part` is cut out of `whole`, or written into it, at a place that only the
/// run decides.
struct PartTie {
  OpDimension whole;
  OpDimension part;
  /// Where the op repeats the size of the part, if it does.
  NumberList sizes;
  size_t entry = 0;
};

class SizeTies {
public:
  explicit SizeTies(const OpContext &ctx);

  const OpContext &context() const { return *ctx; }
  unsigned result(unsigned index = 0) const { return operands + index; }
  bool isResult(unsigned value) const { return value >= operands; }
  /// 0 if it is unranked or not shaped.
  int64_t rankOf(unsigned value) const;
  bool exists(OpDimension dimension) const {
    return dimension.axis >= 0 && dimension.axis < rankOf(dimension.value);
  }
  /// With the facts for an operand, and as written for a result.
  NumberList shapeOf(unsigned value) const;
  Size sizeOf(OpDimension dimension) const;

  // The op may be faulty, so these leave out what does not exist.

  void same(ArrayRef<OpDimension> dimensions);
  /// Scalars among the values are left out.
  void sameShape(ArrayRef<unsigned> values);
  /// The dimensions of `from` but `skipped`, in order, are those of `to` from
  /// `first` on. Returns the axis after the last.
  int64_t keepOthers(unsigned from, ArrayRef<int64_t> skipped, unsigned to,
                     int64_t first = 0);
  /// One letter for each dimension of the first operands and of the result.
  /// Equal letters are equal sizes, and a dot is free.
  void byLetters(ArrayRef<StringRef> operandLetters, StringRef resultLetters);
  void add(WindowTie window);
  void add(PartTie part);

  /// Each holds dimensions of one size.
  SmallVector<SmallVector<OpDimension, 3>, 4> groups;
  SmallVector<WindowTie, 0> windows;
  SmallVector<PartTie, 0> parts;
  /// The op reads these at one fixed index.
  SmallVector<OpDimension, 0> unvisited;
  /// It is element-wise, and broadcasts nothing.
  bool isElementWise = false;

private:
  const OpContext *ctx;
  unsigned operands;
  SmallVector<std::optional<Shape>, 4> shapes;
};

} // namespace mlird

#endif
