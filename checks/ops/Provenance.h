// Shows where a fact came from.

#ifndef MLIRD_CHECKS_OPS_PROVENANCE_H
#define MLIRD_CHECKS_OPS_PROVENANCE_H

#include "mlir/IR/Value.h"

namespace mlird {

class Finding;
class RuleContext;

/// Adds a note for each of the nearest statements that gave `value` its fact:
/// a shape that its type does not state, or elements that were computed. It
/// adds nothing for a value without a fact or a literal constant, and no note
/// twice, so call it for every operand that the finding relies on.
void noteProvenance(RuleContext &ctx, Finding &finding, mlir::Value value);

/// The same for every operand of the op of `ctx`.
void noteProvenance(RuleContext &ctx, Finding &finding);

} // namespace mlird

#endif
