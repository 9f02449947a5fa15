// What the user's own compiler made of a text, as changes to mlird's report.

#ifndef MLIRD_CHECKS_REPORT_COMPILERVERDICT_H
#define MLIRD_CHECKS_REPORT_COMPILERVERDICT_H

#include "checks/Diagnostic.h"

namespace mlird {

struct CompilerVerdict {
  /// Those of mlird's diagnostics that the compiler does not share. Only the
  /// rule and the ranges matter.
  std::vector<Diagnostic> overruled;
  /// Those that it shares, each with the compiler's words as its message.
  std::vector<Diagnostic> confirmed;
  /// What only the compiler finds.
  std::vector<Diagnostic> added;

  /// Moves the ranges along with an edit, and forgets what the edit touches.
  void follow(Range replaced, uint32_t newSize);
  /// Drops what is overruled, and notes what is confirmed.
  void applyTo(Report &report) const;
  /// Whether the compiler fails on a statement in `range`.
  bool failsAt(Range range) const;
};

} // namespace mlird

#endif
