// Ops that MLIR has removed or moved since LLVM 19. mlird does not read them,
// but says what has taken their place. Those that it does read are in
// Respelling.h.

#ifndef MLIRD_CHECKS_RULES_OUTDATED_REMOVEDOPS_H
#define MLIRD_CHECKS_RULES_OUTDATED_REMOVEDOPS_H

#include "checks/ops/RuleContext.h"

namespace mlird {

extern const Rule outdatedSyntax;

/// For a statement whose op MLIR 22 lacks. Returns whether it reported.
bool reportRemovedOp(RuleContext &ctx, StringRef name);

} // namespace mlird

#endif
