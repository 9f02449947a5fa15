// Models repeat their layers. An op that has passed the rules and the verifier
// passes them again wherever all that they may look at is the same.

#ifndef MLIRD_CHECKS_ENGINE_CLEANOPS_H
#define MLIRD_CHECKS_ENGINE_CLEANOPS_H

#include "checks/ir/Piece.h"

#include "llvm/ADT/DenseMap.h"

namespace mlird {

class OpContext;

/// It serves one update, since an edit may change the ops around them.
class CleanOps {
public:
  /// A hash of the op, of the ops that define its operands and of its scope.
  /// Nothing if its checks may depend on more than that.
  static std::optional<uint64_t> keyOf(const OpContext &ctx);

  /// The facts of the op that passed. Null if none has.
  const SmallVector<Fact, 0> *find(uint64_t key) const;
  void add(uint64_t key, const OpContext &ctx, ArrayRef<Fact> facts);

private:
  llvm::DenseMap<uint64_t, SmallVector<Fact, 0>> factsByKey;
};

} // namespace mlird

#endif
