// Shows where a fact came from.

#ifndef MLIRD_CHECKS_OPS_PROVENANCE_H
#define MLIRD_CHECKS_OPS_PROVENANCE_H

#include "mlir/IR/Value.h"

namespace mlird {

class Finding;
class RuleContext;

/// Adds a note for each of the nearest statements from which the shape or the
/// elements of `value` were inferred. Adds nothing for a literal constant or a
/// value without a fact, and never repeats a note, so it can be called for
/// every operand that the finding relies on.
void noteProvenance(RuleContext &ctx, Finding &finding, mlir::Value value);

/// The same for every operand of the op of `ctx`.
void noteProvenance(RuleContext &ctx, Finding &finding);

} // namespace mlird

#endif
