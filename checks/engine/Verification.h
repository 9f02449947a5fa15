// Runs MLIR's verifier on one statement at a time. Its checks of a whole block
// or function (terminators, dominance, isolation) are left to rules/basics.

#ifndef MLIRD_CHECKS_ENGINE_VERIFICATION_H
#define MLIRD_CHECKS_ENGINE_VERIFICATION_H

#include "checks/ir/MlirError.h"
#include "checks/ir/Piece.h"

namespace mlird {

/// Verifies the piece's ops, but not the statements in its bodies.
std::optional<MlirError> verifyOps(const Piece &piece);
/// Verifies what the piece's ops require of the statements in its bodies.
std::optional<MlirError> verifyRegions(const Piece &piece);
std::optional<MlirError> verifySymbolUses(const Piece &piece);

/// The piece that `error` is about: `piece` itself, or one in its regions.
Piece &findAccused(Piece &piece, const MlirError &error,
                   std::optional<MlirError> (*verifier)(const Piece &));
/// The same, but the body of a module or a function, which may be huge, is not
/// searched.
Piece &findCulprit(Piece &piece, const MlirError &error,
                   std::optional<MlirError> (*verifier)(const Piece &));

/// Runs the verifier that gave an error once more.
using VerifyAgain = function_ref<std::optional<MlirError>()>;

/// Whether the error may be caused by something that mlird did not parse or
/// does not know, and so should not be reported.
bool isExcused(const Piece &culprit, const MlirError &error,
               VerifyAgain verifyAgain);

/// Whether a type of the op, or an attribute that its verifier may read, is of
/// an unknown dialect.
bool involvesUnknown(mlir::Operation &op);

} // namespace mlird

#endif
