// Runs TableGen's parser, which has global state and ends the program on some
// errors, in supervised workers.

#ifndef MLIRD_SERVER_TABLEGEN_PARSING_H
#define MLIRD_SERVER_TABLEGEN_PARSING_H

#include "server/tablegen/SourceTree.h"

namespace mlird::tablegen {

struct Parsed {
  /// As `encode` gives it. Empty if the unit could not be read.
  std::string table;
  /// Why not, or the first fault that had to be mended:
  /// `/path/Ops.td:12: could not find include file 'x'`.
  std::string problem;
  /// The problem is an error from TableGen, so the same text would give it
  /// again.
  bool isRepeatable = true;
};

/// Calls `done` once for each unit, in no fixed order. A worker opens no file:
/// it sees only the texts in its unit.
void parseUnits(ArrayRef<Unit> units, unsigned processes,
                function_ref<void(size_t index, Parsed parsed)> done);

} // namespace mlird::tablegen

#endif
