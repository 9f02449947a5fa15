// Fills in the names that a piece defines and uses, as far as its text alone
// gives them.

#ifndef MLIRD_CHECKS_IR_PIECENAMES_H
#define MLIRD_CHECKS_IR_PIECENAMES_H

#include "checks/ir/Piece.h"
#include "checks/ir/Prescan.h"

namespace mlird {

Definition &addDefinition(Piece &piece, StringRef name, Body &body);
Use &addUse(Piece &piece, StringRef name, unsigned number);

void defineLabels(Piece &piece);
/// Defines the names before `=` as the results of `op`, which may be null.
void defineResults(Piece &piece, const Prescan &prescan, mlir::Operation *op);

/// Whether the statement was not parsed, but is surely an op and has no syntax
/// error. The names before its `=` are then results.
bool isUncheckedOp(const Piece &piece);

/// For a statement that was not parsed: guesses its definitions and uses from
/// the text alone.
void guessNames(Piece &piece, const Prescan &prescan);

} // namespace mlird

#endif
