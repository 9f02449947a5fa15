// Upgrades `expand_shape` of tensor and memref, which had no `output_shape`
// before MLIR 19. With a static result, a respelling is enough. Each `?` needs
// a new operand, so such an op is read as `mlird_tosa.expand_shape`.

#ifndef MLIRD_CHECKS_DIALECTS_OUTDATED_EXPANDSHAPE_H
#define MLIRD_CHECKS_DIALECTS_OUTDATED_EXPANDSHAPE_H

#include "checks/dialects/outdated/Respelling.h"

namespace mlird {

class OpContext;
class Upgrade;

/// For an old expand_shape whose result is static.
std::optional<Respelling> respellExpandShape(const StatementText &text);

// The rest is for an old expand_shape whose result has a `?`.

/// The edits that turn the op into `mlird_tosa.expand_shape`. Empty for any
/// other statement.
std::vector<Edit> readDynamicExpandShape(const StatementText &text);
void upgradeDynamicExpandShape(Upgrade &upgrade);
/// The fix, which adds ops that compute the missing sizes from the source's.
/// Call it only if MLIR accepts the upgraded op.
std::vector<Edit> dynamicExpandShapeEdits(const OpContext &ctx);

} // namespace mlird

#endif
