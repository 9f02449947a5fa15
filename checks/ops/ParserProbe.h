// Asks MLIR's parser, and so each op's own, what may come next.

#ifndef MLIRD_CHECKS_OPS_PARSERPROBE_H
#define MLIRD_CHECKS_OPS_PARSERPROBE_H

#include "checks/Llvm.h"

#include <string>
#include <vector>

namespace mlird {

class OpContext;

/// Nothing is expected if the parser gave up before the end of the text.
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

/// What may follow `start`, the beginning of a statement that could stand in
/// the place of that of `ctx`. Its op name is written in full. The document's
/// context is left alone, since a context remembers what it has parsed.
Continuations probeParser(const OpContext &ctx, StringRef start);

} // namespace mlird

#endif
