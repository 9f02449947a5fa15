// Everything that is checked about one statement, in order. These change
// nothing but the site, so a report can run them again.

#ifndef MLIRD_CHECKS_IR_INSPECTION_H
#define MLIRD_CHECKS_IR_INSPECTION_H

#include "checks/ir/Piece.h"

namespace mlird {

class Site;

/// The first three are as in Piece.
struct Verdict {
  bool sound = false;
  bool rejected = false;
  bool resultsInDoubt = false;
  /// It may change with any edit to the function around the statement.
  bool contextual = false;
  SmallVector<Fact, 1> facts;
};

/// The text, the names, the rules and the verifier.
Verdict inspectEntry(Site &site);

/// Terminators, regions and symbols, once the statements within are checked.
void inspectExit(Site &site);
bool hasExitChecks(const Piece &piece);

} // namespace mlird

#endif
