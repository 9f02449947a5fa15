// Where in the model's source an op came from, as its `loc(...)` says:
//
//     %0 = acme.op loc("jit(f)/add"(callsite(#inner at "model.py":22:8)))
//     #inner = loc("apply"("layers.py":7:4))
//
// That has the name `jit(f)/add`, and the places layers.py:7 in `apply` and
// model.py:22. The text is read, so this works for ops that MLIR has not
// parsed.

#ifndef MLIRD_CHECKS_IR_SOURCEORIGIN_H
#define MLIRD_CHECKS_IR_SOURCEORIGIN_H

#include "checks/syntax/Edit.h"

#include <vector>

namespace mlird {

class StatementText;

struct SourcePlace {
  std::string file;
  /// Both count from 1, and are 0 if they are not known.
  unsigned line = 0;
  unsigned column = 0;
  /// May be empty.
  std::string function;
};

struct SourceOrigin {
  std::vector<std::string> names;
  /// In the order in which they are written: a callee before its caller.
  std::vector<SourcePlace> places;
};

/// Reads the location that `range` of the statement holds, through its aliases.
/// A very long one is cut short.
SourceOrigin readSourceOrigin(const StatementText &text, Range range);

} // namespace mlird

#endif
