// The check for stray text in a statement that MLIR's parser accepts by itself.

#ifndef MLIRD_CHECKS_RULES_BASICS_STRAYTEXT_H
#define MLIRD_CHECKS_RULES_BASICS_STRAYTEXT_H

#include "checks/ops/RuleContext.h"

namespace mlird {

class OpContext;

/// Some ops allow a `:` with nothing after it. Within a file, their parser then
/// reads on into the next statement.
void checkDanglingColon(RuleContext &ctx);

/// Whether the statement, which looks like an op of an unknown dialect, is
/// really a dotted word that is left over at the end of a known op's line.
bool isLeftoverWord(const OpContext &ctx);
/// Reports such a word. Returns whether it did.
bool reportLeftoverWord(RuleContext &ctx);

} // namespace mlird

#endif
