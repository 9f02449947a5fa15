// The statements that define one symbol or alias. A generated or half-typed
// file may define a name thousands of times, so each list is made only once
// for each update.

#ifndef MLIRD_CHECKS_IR_DEFINERS_H
#define MLIRD_CHECKS_IR_DEFINERS_H

#include "checks/ir/Piece.h"

namespace mlird {

/// The definitions of `symbol` (`@name`) that lie directly in `region`, in text
/// order. Valid until the next edit.
ArrayRef<Piece *> definersIn(const Body &region, StringRef symbol);

/// The first definition of `name` in the part, or null. Thread-safe only for a
/// name that has already been looked up since the last edit.
Piece *firstDefiner(const Part &part, StringRef name);

} // namespace mlird

#endif
