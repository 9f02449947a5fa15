// What a region's surroundings settle about its symbols: all the callers of a
// private function may pass `b` as the first size of `%x`, and each round of a
// loop may keep a size.
//
// Stored facts never depend on this, so that nothing flows in a circle from a
// caller to its callee and back. The rules look at an op a second time, through
// the assumptions of its scope.

#ifndef MLIRD_CHECKS_FLOW_ASSUMPTIONS_H
#define MLIRD_CHECKS_FLOW_ASSUMPTIONS_H

#include "checks/base/SizeFunctions.h"
#include "checks/ops/OpContext.h"

namespace mlird {

/// The facts under the assumptions of one scope.
class AssumedFacts : public FactView {
public:
  explicit AssumedFacts(const Scope &scope) : scope(scope) {}
  const Fact *see(mlir::Value value, const Fact *stored) override;

private:
  const Scope &scope;
  llvm::SmallDenseMap<const Fact *, std::unique_ptr<Fact>> seen;
};

/// The facts as the user is shown them: with the names that the file gives the
/// sizes, and, if asked, under the assumptions of the scope.
class ShownFacts : public FactView {
public:
  ShownFacts(const Scope &scope, bool assumes)
      : scope(scope), assumes(assumes) {}
  const Fact *see(mlir::Value value, const Fact *stored) override;

private:
  const Scope &scope;
  bool assumes;
  std::optional<Substitution> names;
  llvm::SmallDenseMap<const Fact *, std::unique_ptr<Fact>> seen;
};

/// Whether the assumptions of its scope say more of an operand of the piece.
bool isAffectedByAssumptions(const Piece &piece);

/// Points to a call that gives the piece's function the sizes that it assumes.
void noteAssumptions(Diagnostic &diagnostic, const Piece &piece);

/// What a call gives each symbol of its callee's arguments, in order. Empty if
/// the callee may assume nothing of this call.
Shape passedBy(Piece &call);
/// What a function may assume, given what each of its calls passes.
Substitution agreeOn(const Piece &function, ArrayRef<const Shape *> calls);

/// The state of a Scope that is no function's first.
struct BodyAssumptions {
  Substitution assumed;
  bool isGuarded = true;
};
BodyAssumptions assumeWithin(Piece &owner, const Body &body);

} // namespace mlird

#endif
