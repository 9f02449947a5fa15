// MLIR's verifier, one statement at a time. What it checks of a whole block or
// function (terminators, dominance, isolation) is done by rules/Basics.h.

#ifndef MLIRD_CHECKS_ENGINE_VERIFICATION_H
#define MLIRD_CHECKS_ENGINE_VERIFICATION_H

#include "checks/ir/MlirError.h"
#include "checks/ir/Piece.h"

namespace mlird {

/// One op and all that is nested in it. It need not be in a block.
std::optional<MlirError> verifyAlone(mlir::Operation &op);

/// The piece's ops, without the statements in its bodies.
std::optional<MlirError> verifyOps(const Piece &piece);
/// What the piece's ops demand of the statements in its bodies.
std::optional<MlirError> verifyRegions(const Piece &piece);
std::optional<MlirError> verifySymbolUses(const Piece &piece);

/// The piece, or one within it, that `verifier` complains about.
Piece &findCulprit(Piece &piece, const MlirError &error,
                   std::optional<MlirError> (*verifier)(const Piece &));

/// Whether the error may be due to something that was not read.
bool isExcused(const Piece &culprit, const MlirError &error);

/// Whether its types or its own attributes are of an unknown dialect.
bool involvesUnknown(mlir::Operation &op);

} // namespace mlird

#endif
