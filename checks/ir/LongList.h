// Checks a long `dense<[...]>` literal without MLIR's parser, which needs
// seconds and gigabytes for millions of elements.

#ifndef MLIRD_CHECKS_IR_LONGLIST_H
#define MLIRD_CHECKS_IR_LONGLIST_H

#include "checks/Llvm.h"

#include "mlir/IR/Types.h"

#include <optional>

namespace mlird {

/// A summary of a literal, which is enough to tell whether it suits a type.
struct LongList {
  /// Nothing if `text` is ragged, or holds anything but numbers and booleans.
  static std::optional<LongList> read(StringRef text);

  /// Whether MLIR's parser takes every element as one of this type.
  bool suits(mlir::Type element) const;

  SmallVector<int64_t, 4> shape;
  bool hasFloats = false;
  bool hasDecimalIntegers = false;
  bool hasBooleans = false;
  /// The range of the integers, hexadecimal ones included.
  int64_t least = 0;
  uint64_t greatest = 0;
};

} // namespace mlird

#endif
