// `expand_shape` of tensor and memref, which had no `output_shape` before
// MLIR 19. Static sizes are a respelling. Each `?` needs a new operand, so such
// an op is read as `mlird_tosa.expand_shape`.

#ifndef MLIRD_CHECKS_DIALECTS_OUTDATED_EXPANDSHAPE_H
#define MLIRD_CHECKS_DIALECTS_OUTDATED_EXPANDSHAPE_H

#include "checks/dialects/outdated/Respelling.h"

namespace mlird {

class OpContext;
class Upgrade;

/// For an old expand_shape whose result is static.
std::optional<Respelling> respellExpandShape(const StatementText &text);

// For one whose result is not.

/// The edits that make it the hidden op. Empty for any other statement.
std::vector<Edit> readDynamicExpandShape(const StatementText &text);
void upgradeDynamicExpandShape(Upgrade &upgrade);
/// Computes the missing sizes from the source's. MLIR accepts the upgrade.
std::vector<Edit> dynamicExpandShapeEdits(const OpContext &ctx);

} // namespace mlird

#endif
