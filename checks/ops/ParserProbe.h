// Asks MLIR's parser what may come next in a statement, for completion. This
// works for the custom syntax of any registered op.

#ifndef MLIRD_CHECKS_OPS_PARSERPROBE_H
#define MLIRD_CHECKS_OPS_PARSERPROBE_H

#include "checks/Llvm.h"

#include <string>
#include <vector>

namespace mlird {

class OpContext;

/// What the parser expects next. All are empty if it gave up before the end of
/// the text.
struct Continuations {
  bool value = false;
  bool block = false;
  bool type = false;
  bool attribute = false;
  /// Keywords and punctuation.
  std::vector<std::string> tokens;

  bool any() const {
    return value || block || type || attribute || !tokens.empty();
  }
};

/// What may follow `start`, the beginning of a statement that would replace
/// that of `ctx`. `start` must write the op name in full. This parses in a
/// scratch context, since a context remembers what it has parsed.
Continuations probeParser(const OpContext &ctx, StringRef start);

} // namespace mlird

#endif
