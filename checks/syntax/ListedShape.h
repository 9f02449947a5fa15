// The text of a tensor type that writes its sizes as a list, as PyTorch's
// `!torch.vtensor<[2,?],f32>` does.

#ifndef MLIRD_CHECKS_SYNTAX_LISTEDSHAPE_H
#define MLIRD_CHECKS_SYNTAX_LISTEDSHAPE_H

#include "checks/Llvm.h"

#include <optional>

namespace mlird {

/// Each part is a slice of the text that was read.
struct ListedShape {
  /// `[2,?]`, or `*`. Empty if the type has no parameters.
  StringRef list;
  /// Digits, or `?`.
  SmallVector<StringRef, 6> sizes;
  /// `f32`, or `unk`. Empty if the type has no parameters.
  StringRef element;
  /// Whether more parameters follow, such as a sparse encoding.
  bool hasEncoding = false;

  bool hasRank() const { return list.starts_with("["); }
};

/// `text` is what follows `!dialect.`. Nothing for any other kind of type.
std::optional<ListedShape> readListedShape(StringRef dialect, StringRef text);

} // namespace mlird

#endif
