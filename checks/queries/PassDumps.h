// Compares the dumps that a pass manager prints.

#ifndef MLIRD_CHECKS_QUERIES_PASSDUMPS_H
#define MLIRD_CHECKS_QUERIES_PASSDUMPS_H

#include "checks/syntax/Edit.h"

#include "llvm/Support/Error.h"

namespace mlird {

class Outline;

struct DumpedOp {
  /// As in the banner: `After CSE (cse)`.
  std::string title;
  /// Without the indentation that its place in a module gives it.
  std::string text;
};

struct DumpComparison {
  /// `@main`, or the op's name if it has no symbol.
  std::string name;
  DumpedOp before;
  DumpedOp after;
};

/// The function at `offset`, or else the whole dump there, and the same in the
/// nearest earlier dump that has it.
llvm::Expected<DumpComparison> compareWithEarlierDump(const Outline &outline,
                                                      uint32_t offset);

} // namespace mlird

#endif
