// What MLIR's TableGen files say of each op. The build writes the table with
// tools/WriteOpReference.cpp, so it matches the MLIR that mlird is linked with.

#ifndef MLIRD_CHECKS_OPS_OPREFERENCE_H
#define MLIRD_CHECKS_OPS_OPREFERENCE_H

#include "checks/Llvm.h"

namespace mlird {

struct OpParameter {
  enum Kind : uint8_t { Operand, Attribute, Result };

  Kind kind;
  bool optional;
  StringRef name;
  /// What it accepts, in words.
  StringRef constraint;
  /// For an enum or a list of enums: the names of its cases, with `, ` between.
  StringRef cases = {};
};

struct OpReference {
  StringRef name;
  StringRef summary;
  ArrayRef<OpParameter> parameters;
};

/// Null if no installed TableGen file defines the op.
const OpReference *findOpReference(StringRef opName);

} // namespace mlird

#endif
