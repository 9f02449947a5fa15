// Where a structured op writes its indexing maps and iterator types, which may
// be in an alias, and how to change them there.

#ifndef MLIRD_CHECKS_RULES_LINALG_WRITTENMAPS_H
#define MLIRD_CHECKS_RULES_LINALG_WRITTENMAPS_H

#include "checks/ops/OpContext.h"

#include "mlir/IR/AffineMap.h"

namespace mlird {

/// An attribute that is written as `[a, b]`.
struct WrittenList {
  /// The op's own statement, or the alias that holds the list.
  OpContext holder;
  Range whole;
  SmallVector<Range> items;
  /// What stands for the list in the op: the list itself, or the alias.
  Range inOp;

  static std::optional<WrittenList> find(const OpContext &ctx, StringRef name);

  /// Where a diagnostic of the op points for an item.
  Range placeOf(size_t item) const;
  StringRef textOf(size_t item) const {
    return holder.text().slice(items[item]);
  }
  /// The list must not be empty.
  Edit insert(size_t position, StringRef item) const;
  Edit remove(size_t item) const;
};

/// The name that the op's maps give a loop, or else `d2`.
std::string loopName(const OpContext &ctx, unsigned loop);
/// An index of one of the op's maps, with those names.
std::string spellIndex(const OpContext &ctx, mlir::AffineExpr index);
/// An alias of `map` if the file has one, and else the map in full.
std::string spellMap(const OpContext &ctx, mlir::AffineMap map);

/// Changes the op's maps from `before` to `after`, or writes them out if it has
/// relied on a default. Empty if the op's maps are fixed.
std::vector<Edit> changeMaps(const OpContext &ctx,
                             ArrayRef<mlir::AffineMap> before,
                             ArrayRef<mlir::AffineMap> after);

} // namespace mlird

#endif
