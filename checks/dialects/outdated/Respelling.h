// Changes between MLIR releases that only the spelling of an op has seen. The
// same edits let MLIR 22 read the op and serve as its fix.

#ifndef MLIRD_CHECKS_DIALECTS_OUTDATED_RESPELLING_H
#define MLIRD_CHECKS_DIALECTS_OUTDATED_RESPELLING_H

#include "checks/syntax/StatementText.h"

namespace mlird {

struct Respelling {
  Range culprit;
  /// As in "value is now called values".
  std::string change;
  std::vector<Edit> edits;
  /// Set if the culprit is a string that names no mode: the modes, nearest
  /// first. Then `change` is the fault, and the edits only let the op be read.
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

/// Whether an op that MLIR 22 calls `opName` can come of a respelling.
bool mayBeRespelled(StringRef opName);

} // namespace mlird

#endif
