// The related locations that the rules for structured ops share.

#ifndef MLIRD_CHECKS_RULES_LINALG_NOTES_H
#define MLIRD_CHECKS_RULES_LINALG_NOTES_H

#include "checks/ir/Names.h"
#include "checks/ops/RuleContext.h"

#include "mlir/IR/Operation.h"

namespace mlird {

/// Adds the note, unless the diagnostic itself underlines `range`.
inline void noteUnlessHere(Finding &finding, Range range,
                           const llvm::Twine &message) {
  if (!finding.subject().diagnostics().back().range.contains(range))
    finding.note(range, message);
}

inline void noteDefinition(Finding &finding, unsigned operand) {
  const OpContext &ctx = finding.subject();
  if (const Definition *definition =
          ctx.definitionOf(ctx.op()->getOperand(operand)))
    finding.note(rangeOf(*definition), definition->name + " is defined here");
}

} // namespace mlird

#endif
