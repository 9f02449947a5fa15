// The dialects and outdated forms that mlird reads itself, because MLIR 22
// cannot.

#ifndef MLIRD_CHECKS_DIALECTS_READERS_H
#define MLIRD_CHECKS_DIALECTS_READERS_H

#include "checks/ir/Context.h"
#include "checks/syntax/Edit.h"

#include <vector>

namespace mlir {
class DialectRegistry;
class Type;
} // namespace mlir

namespace mlird {

class StatementText;

/// Adds StableHLO and its relatives, where `registry` lacks them.
void registerStablehloReaders(mlir::DialectRegistry &registry);

/// Adds the dialects that `readOutdated` rewrites to. Their names start with
/// `mlird`, which hides them from users.
void registerOutdatedReaders(mlir::DialectRegistry &registry);

/// For a statement in a form that only older releases read: the edits that let
/// MLIR 22's parser take it with nothing dropped. The edits leave the value
/// names alone, and depend only on this text and its aliases. The user never
/// sees them.
std::vector<Edit> readOutdated(const StatementText &text,
                               AliasTypes aliasTypes);

} // namespace mlird

#endif
