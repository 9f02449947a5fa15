// Shows where a fact came from.

#ifndef MLIRD_CHECKS_SHAPES_PROVENANCE_H
#define MLIRD_CHECKS_SHAPES_PROVENANCE_H

#include "mlir/IR/Value.h"

namespace mlird {

class Finding;
class Site;

/// Adds a note for each of the nearest statements that gave `value` its fact:
/// a shape that its type does not state, or elements that were computed. It
/// adds nothing for a value without a fact or a literal constant, and no note
/// twice, so call it for every operand that the finding relies on.
void noteProvenance(Site &site, Finding &finding, mlir::Value value);

/// The same for every operand of the site's op.
void noteProvenance(Site &site, Finding &finding);

} // namespace mlird

#endif
