// MLIR's verifier, one statement at a time. What it checks of a whole block or
// function (terminators, dominance, isolation) is done by rules/Basics.h.

#ifndef MLIRD_CHECKS_IR_VERIFICATION_H
#define MLIRD_CHECKS_IR_VERIFICATION_H

#include "checks/ir/Complaint.h"
#include "checks/ir/Piece.h"

namespace mlird {

/// One op and all that is nested in it. It need not be in a block.
std::optional<Complaint> verifyAlone(mlir::Operation &op);

/// The piece's ops, without the statements in its bodies.
std::optional<Complaint> verifyOps(const Piece &piece);
/// What the piece's ops demand of the statements in its bodies.
std::optional<Complaint> verifyRegions(const Piece &piece);
std::optional<Complaint> verifySymbolUses(const Piece &piece);

/// The piece, or one within it, that `verifier` complains about.
Piece &findCulprit(Piece &piece, const Complaint &complaint,
                   std::optional<Complaint> (*verifier)(const Piece &));

/// Whether the complaint may be due to something that was not read.
bool isExcused(const Piece &culprit, const Complaint &complaint);

/// Whether its types or its own attributes are of an unknown dialect.
bool involvesUnknown(mlir::Operation &op);

/// Whether the block may end in an op that is no terminator.
bool needsNoTerminator(mlir::Block &block);

} // namespace mlird

#endif
