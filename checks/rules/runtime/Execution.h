// Finds moments at which an op really runs: the first and the last iteration of
// each loop around it, where every branch around it is known to be taken.
//
// MLIR's integer ranges and value bounds enclose what a value may be, and a
// bound that leaves a buffer proves no fault. So each moment has one number for
// each induction variable, and the range interface is asked only about such
// numbers.

#ifndef MLIRD_CHECKS_RULES_RUNTIME_EXECUTION_H
#define MLIRD_CHECKS_RULES_RUNTIME_EXECUTION_H

#include "checks/dialects/upstream/Loops.h"
#include "checks/ops/RuleContext.h"

#include "llvm/ADT/SetVector.h"

namespace mlird {

/// One moment at which the op runs.
class Execution {
public:
  struct Iteration {
    CountedLoop loop;
    Number value;
    bool isLast = false;
  };

  /// Calls `visit` for each moment, until that gives true. It is never called
  /// for an op behind a condition that is not known, or in an empty loop.
  static void visitAll(RuleContext &ctx, function_ref<bool(Execution &)> visit);

  /// Of an integer scalar.
  Number valueOf(mlir::Value value);
  Numbers valuesOf(const AppliedMap &applied);

  /// The iterations whose variables were read since `forgetReads`.
  SmallVector<Iteration> readIterations() const;
  void forgetReads() { read.clear(); }

private:
  explicit Execution(RuleContext &ctx) : ctx(ctx) {}

  Number evaluate(mlir::Value value, unsigned &budget);
  bool enter(ArrayRef<mlir::Block *> blocks);
  bool iterate(ArrayRef<CountedLoop> loops, ArrayRef<mlir::Block *> inner);
  bool isTaken(mlir::Region &region);

  RuleContext &ctx;
  function_ref<bool(Execution &)> visit;
  SmallVector<Iteration> iterations;
  llvm::SmallSetVector<mlir::Value, 4> read;
  /// The variables whose value made a difference to anything.
  llvm::SmallDenseSet<mlir::Value, 4> relevant;
  unsigned visits = 0;
};

/// Whether the op is known to run, at least if the loops around it do.
bool isKnownToRun(RuleContext &ctx);

} // namespace mlird

#endif
