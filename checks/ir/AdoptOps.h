// Takes a statement's ops out of MLIR's parser, and finds out which names in
// its text are their operands, successors, results and block arguments.

#ifndef MLIRD_CHECKS_IR_ADOPTOPS_H
#define MLIRD_CHECKS_IR_ADOPTOPS_H

#include "checks/ir/ParserInput.h"
#include "checks/ir/Piece.h"

namespace mlir {
class AsmParserState;
class Region;
} // namespace mlir

namespace mlird {

/// Fills in the piece's ops, uses and definitions from the region of
/// `mlird.piece`. The ops are left without operands and successors. Fails, and
/// leaves the piece alone, if the op's parser did something unforeseen.
bool adoptOps(Piece &piece, mlir::Region &region, const Prescan &prescan,
              const ParserInput &input, const mlir::AsmParserState &state);

} // namespace mlird

#endif
