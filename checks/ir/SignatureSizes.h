// Statements that differ only in the tensor sizes of their signature parse
// alike. So one op serves for all of these, with its types replaced:
//
//     %a = tosa.exp %x : (tensor<2x3xf32>) -> tensor<2x3xf32>
//     %b = tosa.exp %y : (tensor<8x5xf32>) -> tensor<8x5xf32>

#ifndef MLIRD_CHECKS_IR_SIGNATURESIZES_H
#define MLIRD_CHECKS_IR_SIGNATURESIZES_H

#include "checks/ir/Piece.h"

#include "llvm/ADT/SmallString.h"

namespace mlird {

class SignatureSizes {
public:
  /// Nothing unless the prescan's `pattern` ends in a function type or in one
  /// tensor type, with no attribute or other syntax in it.
  static std::optional<SignatureSizes> find(StringRef pattern);

  /// The pattern without the sizes. It keeps the ranks and each `?`.
  StringRef maskedPattern() const { return masked; }
  /// Whether the operands and results of the piece have just these sizes.
  bool describe(Piece &piece) const;
  /// Whether two ops that have been described differ only in their sizes.
  static bool agree(mlir::Operation &first, mlir::Operation &second);
  /// Gives these sizes to `piece`, which was copied from a statement that
  /// differs only in its sizes.
  void applyTo(Piece &piece) const;

private:
  /// Reads what follows `tensor<`. Fails if there is more than sizes and a
  /// builtin element type.
  bool readTensor(StringRef &text);
  /// The sizes of the piece's tensor at `position`, counting operands first.
  ArrayRef<int64_t> shapeAt(size_t position) const {
    return shapes[isFunctionType ? position : 0];
  }

  llvm::SmallString<256> masked;
  SmallVector<SmallVector<int64_t, 6>, 4> shapes;
  bool isFunctionType = false;
};

} // namespace mlird

#endif
