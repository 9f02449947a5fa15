// Rewrites the values that a yield, a return, a branch or a call passes on, and
// finds the values that it may have meant.

#ifndef MLIRD_CHECKS_FIXES_OPERANDLISTS_H
#define MLIRD_CHECKS_FIXES_OPERANDLISTS_H

#include "checks/ops/OpContext.h"

namespace mlird {

/// A value as a statement writes it.
struct PassedValue {
  std::string name;
  /// As it is spelt, which may be an alias.
  std::string type;
};
using PassedValues = SmallVector<PassedValue>;

/// Operands that are written side by side, as `%a, %b : A, B`.
struct OperandList {
  unsigned first = 0;
  unsigned count = 0;
  /// For a branch: the successor that they follow.
  std::optional<unsigned> successor;
};

PassedValues readValues(const OpContext &ctx, OperandList list);
/// `%a, %b`
std::string spellNames(ArrayRef<PassedValue> values);
/// Where the list is written, or where it is missing.
Range rangeOf(const OpContext &ctx, OperandList list);
/// Empty if the op's syntax is not understood.
std::vector<Edit> changeValues(const OpContext &ctx, OperandList list,
                               ArrayRef<PassedValue> values);

/// Adds the terminator `name` with these operands to the end of `body`. Returns
/// its text too.
std::pair<std::string, Edit> appendTerminator(const Body &body, StringRef name,
                                              ArrayRef<PassedValue> values);

struct ChosenValues {
  PassedValues values;
  /// Each is either unused or the only one of its type.
  bool isEvident = true;
};

/// One value of each of `types` that a statement at `offset` in `body` can see:
/// those that nothing uses first, and then the nearest.
std::optional<ChosenValues> chooseValues(const Body &body, uint32_t offset,
                                         ArrayRef<mlir::Type> types);

} // namespace mlird

#endif
