// Misspelt keywords and enum values, in any dialect. What could stand in a
// word's place is asked of the op's own parser, its TableGen file and MLIR's
// message.

#ifndef MLIRD_CHECKS_RULES_BASICS_KEYWORDS_H
#define MLIRD_CHECKS_RULES_BASICS_KEYWORDS_H

#include "checks/ops/ParserProbe.h"
#include "checks/ops/RuleContext.h"

namespace mlird {

/// What the op's parser would take at `offset`.
Continuations continuationsAt(const OpContext &ctx, uint32_t offset);

/// Explains a failed parse if a word is nearly one that may stand there. `at`
/// is where MLIR points. Returns whether it reported.
bool reportMisspeltKeyword(RuleContext &ctx, StringRef message, uint32_t at);

} // namespace mlird

#endif
