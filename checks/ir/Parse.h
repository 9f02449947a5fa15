// Runs MLIR's parser on one statement, and decides whether a failure is an
// error or only leaves the statement unchecked.

#ifndef MLIRD_CHECKS_IR_PARSE_H
#define MLIRD_CHECKS_IR_PARSE_H

#include "checks/ir/Piece.h"
#include "checks/ir/Prescan.h"

namespace mlird {

/// The aliases that a statement names and that are defined before it.
struct VisibleAliases {
  SmallVector<StringRef, 2> names;
  /// One for each name. The value of a type alias is a TypeAttr.
  SmallVector<mlir::Attribute, 2> values;
  /// One of the aliases was not parsed, so the statement cannot be parsed
  /// either.
  bool incomplete = false;

  /// The value of the alias `name`, or null if it is not visible.
  mlir::Attribute lookup(StringRef name) const {
    const StringRef *found = llvm::find(names, name);
    return found == names.end() ? nullptr : values[found - names.begin()];
  }
};

/// Parses the statement and sets `piece.reading`. On success it fills in the
/// piece's ops and names, and on failure its obstacle.
void parseStatement(Piece &piece, const Prescan &prescan,
                    const VisibleAliases &aliases);

} // namespace mlird

#endif
