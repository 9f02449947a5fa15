// Writes an upgrade into the user's text, touching only what differs.

#ifndef MLIRD_CHECKS_DIALECTS_OUTDATED_UPGRADEEDITS_H
#define MLIRD_CHECKS_DIALECTS_OUTDATED_UPGRADEEDITS_H

#include "checks/ops/OpContext.h"

namespace mlird {

class Upgrade;

/// `respellings` are the op's other edits, kept where their text is. Empty if
/// the text cannot be matched with the op.
std::vector<Edit> upgradeEdits(const Upgrade &upgrade,
                               ArrayRef<Edit> respellings);

/// A free name for a value that serves the op of `ctx`: `%out_shape` for
/// `%out`, and `%shape_7` for `%7`. As it holds the result's name, no other
/// op's fix picks it, and all can be applied at once.
std::string helperName(const OpContext &ctx, StringRef role);

/// Puts statements before this one, and before the comments just above it.
Edit insertStatements(const StatementText &text,
                      ArrayRef<std::string> statements);

} // namespace mlird

#endif
