// Remembers the ops that have passed the rules and the verifier. Models repeat
// their layers, and an identical op in the same setting need not be checked.

#ifndef MLIRD_CHECKS_ENGINE_CLEANOPS_H
#define MLIRD_CHECKS_ENGINE_CLEANOPS_H

#include "checks/ir/Piece.h"

#include "llvm/ADT/DenseMap.h"

namespace mlird {

class OpContext;

/// Valid for one update only, since an edit may change the surrounding ops.
class CleanOps {
public:
  /// A hash of the op, of the ops that define its operands and of its scope.
  /// Nothing if its checks may depend on more than that.
  static std::optional<uint64_t> keyOf(const OpContext &ctx);

  /// The facts of an op with this key that has passed. Null if none has.
  const SmallVector<Fact, 0> *find(uint64_t key) const;
  void add(uint64_t key, const OpContext &ctx, ArrayRef<Fact> facts);

private:
  llvm::DenseMap<uint64_t, SmallVector<Fact, 0>> factsByKey;
};

} // namespace mlird

#endif
