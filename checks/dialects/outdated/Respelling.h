// Changes between MLIR releases that affect only how an op is spelt. The same
// edits let MLIR 22 parse the op and serve as its fix.

#ifndef MLIRD_CHECKS_DIALECTS_OUTDATED_RESPELLING_H
#define MLIRD_CHECKS_DIALECTS_OUTDATED_RESPELLING_H

#include "checks/syntax/StatementText.h"

namespace mlird {

struct Respelling {
  Range culprit;
  /// As in "value is now called values".
  std::string change;
  std::vector<Edit> edits;
  /// Set if the culprit is a string that names no mode: the valid modes,
  /// nearest first. `change` then describes that fault, and the edits only let
  /// the op be parsed.
  SmallVector<StringRef> modes;
};

/// Only TOSA's own parsers take a bare `BILINEAR`. All others need
/// `#tosa.resize_mode<BILINEAR>`.
enum class EnumSpelling : uint8_t { AsCustomary, Qualified };

SmallVector<Respelling, 1>
findRespellings(const StatementText &text,
                EnumSpelling enums = EnumSpelling::AsCustomary);

/// What MLIR 22 calls the op.
StringRef currentOpName(StringRef opName);

/// Whether an op that MLIR 22 calls `opName` may have an older spelling.
bool mayBeRespelled(StringRef opName);

} // namespace mlird

#endif
