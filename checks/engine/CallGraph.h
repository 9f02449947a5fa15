// The calls through which facts may pass, and the order that they give the
// functions. A static model has few such calls, or none.

#ifndef MLIRD_CHECKS_ENGINE_CALLGRAPH_H
#define MLIRD_CHECKS_ENGINE_CALLGRAPH_H

#include "checks/ir/NameTable.h"

namespace mlird {

class CallGraph {
public:
  /// For a piece that is new or bound anew.
  void add(Piece &piece);
  void remove(Piece &piece);
  bool contains(Piece &call) const { return calls.contains(&call); }
  bool empty() const { return calls.empty(); }

  /// Sets `isRecursiveCall` after edits, and visits the calls where it changes.
  void update(function_ref<void(Piece &)> visit);
  /// 0 for a function that calls none. Otherwise it is above that of each
  /// callee, unless that leads back to the function.
  unsigned heightOf(const Piece *function) const {
    return heights.lookup(function);
  }

private:
  llvm::DenseSet<Piece *> calls;
  llvm::DenseMap<const Piece *, unsigned> heights;
  bool isStale = false;
};

} // namespace mlird

#endif
