// Has many pieces read, on all threads where that pays.

#ifndef MLIRD_CHECKS_IR_PARALLELREAD_H
#define MLIRD_CHECKS_IR_PARALLELREAD_H

#include "checks/ir/Piece.h"

namespace mlird {

/// Both are in text order, and the part already lists the aliases as definers.
void readAll(Part &part, ArrayRef<Piece *> aliases, ArrayRef<Piece *> others);

} // namespace mlird

#endif
