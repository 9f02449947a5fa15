// Constants that differ only in the integers that they list parse alike. So one
// op serves for all of these, with its attribute replaced:
//
//     %a = arith.constant dense<[2, 12]> : tensor<2xindex>
//     %b = arith.constant dense<[8, 3]> : tensor<2xindex>

#ifndef MLIRD_CHECKS_IR_LISTEDINTEGERS_H
#define MLIRD_CHECKS_IR_LISTEDINTEGERS_H

#include "checks/ir/Piece.h"

#include "mlir/IR/Attributes.h"

#include "llvm/ADT/SmallString.h"

namespace mlird {

class ListedIntegers {
public:
  /// Nothing unless the prescan's `pattern` has just one `dense<[...]>`, which
  /// is a flat list of decimal integers that fit in 32 bits.
  static std::optional<ListedIntegers> find(StringRef pattern);

  /// The pattern without the integers. It keeps their number.
  StringRef maskedPattern() const { return masked; }
  /// Whether the op of the piece has no operands, and has just these integers
  /// in its only dense attribute.
  bool describe(Piece &piece) const;
  /// Whether two ops that have been described differ only in their integers.
  static bool agree(mlir::Operation &first, mlir::Operation &second);
  /// Gives these integers to `piece`, which was copied from a statement that
  /// differs only in its integers.
  void applyTo(Piece &piece) const;

private:
  mlir::Attribute attributeLike(mlir::Attribute other) const;

  llvm::SmallString<256> masked;
  SmallVector<int32_t, 8> integers;
};

} // namespace mlird

#endif
