// TOSA's attributes that hold one of a few words. Older releases wrote strings.

#ifndef MLIRD_CHECKS_DIALECTS_TOSA_ENUMS_H
#define MLIRD_CHECKS_DIALECTS_TOSA_ENUMS_H

#include "checks/Llvm.h"

namespace mlird {

struct TosaEnum {
  StringLiteral attribute;
  /// As in `#tosa.resize_mode<BILINEAR>`.
  StringLiteral mnemonic;
  StringLiteral spacedCases;

  SmallVector<StringRef, 3> cases() const {
    SmallVector<StringRef, 3> words;
    spacedCases.split(words, ' ');
    return words;
  }
};

constexpr TosaEnum resizeModes = {"mode", "resize_mode",
                                  "NEAREST_NEIGHBOR BILINEAR"};
constexpr TosaEnum nanModes = {"nan_mode", "nan_mode", "PROPAGATE IGNORE"};
constexpr TosaEnum roundingModes = {"rounding_mode", "rounding_mode",
                                    "SINGLE_ROUND INEXACT_ROUND DOUBLE_ROUND"};

constexpr TosaEnum tosaEnums[] = {resizeModes, nanModes, roundingModes};

} // namespace mlird

#endif
