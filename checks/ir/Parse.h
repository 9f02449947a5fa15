// Runs MLIR's parser on one statement, and judges a failure.

#ifndef MLIRD_CHECKS_IR_PARSE_H
#define MLIRD_CHECKS_IR_PARSE_H

#include "checks/ir/Piece.h"
#include "checks/ir/Prescan.h"

namespace mlird {

/// The aliases that a statement names and that are defined before it.
struct VisibleAliases {
  SmallVector<StringRef, 2> names;
  /// A type is a TypeAttr.
  SmallVector<mlir::Attribute, 2> values;
  /// One of them was not read, so the statement cannot be.
  bool incomplete = false;

  /// Null if the name is none of them.
  mlir::Attribute lookup(StringRef name) const {
    const StringRef *found = llvm::find(names, name);
    return found == names.end() ? nullptr : values[found - names.begin()];
  }
};

/// Sets the piece's `reading`, and with it its ops and names or its obstacle.
void parseStatement(Piece &piece, const Prescan &prescan,
                    const VisibleAliases &aliases);

} // namespace mlird

#endif
