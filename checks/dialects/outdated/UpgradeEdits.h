// Writes an upgrade into the user's text, touching only what differs.

#ifndef MLIRD_CHECKS_DIALECTS_OUTDATED_UPGRADEEDITS_H
#define MLIRD_CHECKS_DIALECTS_OUTDATED_UPGRADEEDITS_H

#include "checks/ops/OpContext.h"

namespace mlird {

class Upgrade;

/// The edits that turn the old op into the upgraded one. They include those
/// `respellings` whose text the upgrade does not replace. Empty if the text
/// cannot be matched with the op.
std::vector<Edit> upgradeEdits(const Upgrade &upgrade,
                               ArrayRef<Edit> respellings);

/// A free name for a helper value of the op of `ctx`: `%out_shape` for `%out`,
/// and `%shape_7` for `%7`. It contains the result's name, so no other op's fix
/// picks it too, and all fixes can be applied at once.
std::string helperName(const OpContext &ctx, StringRef role);

/// Puts statements before this one, and before the comments just above it.
Edit insertStatements(const StatementText &text,
                      ArrayRef<std::string> statements);

} // namespace mlird

#endif
