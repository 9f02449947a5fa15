// Parses many pieces, on several threads if there are enough of them.

#ifndef MLIRD_CHECKS_IR_PARALLELREAD_H
#define MLIRD_CHECKS_IR_PARALLELREAD_H

#include "checks/ir/Piece.h"

namespace mlird {

/// `aliases` and `others` are in text order. The aliases must already be among
/// the part's definers.
void readAll(Part &part, ArrayRef<Piece *> aliases, ArrayRef<Piece *> others);

} // namespace mlird

#endif
