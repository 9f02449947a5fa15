// Writes the transpose that is missing before or after an op.

#ifndef MLIRD_CHECKS_FIXES_TRANSPOSEEDITS_H
#define MLIRD_CHECKS_FIXES_TRANSPOSEEDITS_H

#include "checks/base/Fact.h"
#include "checks/ops/OpContext.h"

namespace mlird {

class FixRanking;
class NumberList;

/// Passes the value of `use` through a new transpose by `axes`. The value has
/// the type `source`. Empty if neither the user nor the definer is of a dialect
/// whose transpose mlird can write.
std::vector<Edit> transposeOperand(const Use &use, mlir::Type source,
                                   ArrayRef<Number> axes, StringRef stem);

/// Proposes that for the operand of `ctx` whose sizes are `operand`.
void proposeTranspose(FixRanking &ranking, const OpContext &ctx,
                      const NumberList &operand, ArrayRef<Number> axes);

/// Lets the op give its only result permuted by `axes`, under a new name, and
/// transposes that back to the written name and type.
std::vector<Edit> transposeResult(const OpContext &ctx, ArrayRef<Number> axes,
                                  StringRef stem);

} // namespace mlird

#endif
