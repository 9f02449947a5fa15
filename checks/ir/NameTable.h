// The value and block names of one part, and the uses that are bound to them.

#ifndef MLIRD_CHECKS_IR_NAMETABLE_H
#define MLIRD_CHECKS_IR_NAMETABLE_H

#include "checks/ir/Piece.h"

#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallPtrSet.h"

namespace mlird {

using PieceSet = llvm::SmallPtrSet<Piece *, 2>;

/// The region around `region`, or null.
inline Body *enclosingRegion(const Body &region) {
  return region.owner ? region.owner->parent->region : nullptr;
}

class NameTable {
public:
  void reserve(size_t definitions);
  void declare(Definition &definition);
  /// Removes a definition, whose uses must have been unbound.
  void withdraw(Definition &definition);

  void bind(Use &use);
  void unbind(Use &use);

  /// Visits the pieces whose names may resolve differently because of the
  /// definitions added or removed since the last call. Some are visited twice.
  void takeAffected(function_ref<void(Piece &)> visit);
  /// Starts to record changes for `takeAffected`. Call it once the first
  /// definitions are declared: until then no use is bound, so none is affected.
  void startNotingChanges() { notesChanges = true; }

  /// The last definition of `name` directly in `region`.
  Definition *lastIn(const Body &region, StringRef name) const;
  /// What `name` means at `offset` of a statement in `body`.
  Definition *resolve(const Body &body, StringRef name, uint32_t offset) const;
  /// Visits every definition of `name` in the part.
  void visitNamesakes(StringRef name,
                      function_ref<void(Definition &)> visit) const;
  /// The pieces that use `name` where it is not defined.
  const PieceSet *undefinedUsers(StringRef name) const;

private:
  /// A 63-bit hash stands for a name, since text does not outlive an edit.
  using Key = uint64_t;

  struct Change {
    Key name;
    /// Unless `declared` is set, these may dangle, and are only compared.
    const Body *region;
    const Statement *statement;
    const Statement *after;
    bool guessed;
    bool declared;

    /// Whether one change removes the name and the other restores it in the
    /// same place.
    bool cancels(const Change &other) const;
  };

  void noteChange(Key name, const Definition &definition, bool declared);

  void visitAffected(ArrayRef<Change> sameName,
                     function_ref<void(Piece &)> visit) const;

  llvm::DenseMap<std::pair<const Body *, Key>, Definition *> byRegion;
  llvm::DenseMap<Key, Definition *> namesakes;
  llvm::DenseMap<Key, PieceSet> undefined;
  std::vector<Change> changes;
  bool notesChanges = false;
};

} // namespace mlird

#endif
