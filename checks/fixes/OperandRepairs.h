// Fixes for an op that names the wrong operand. The evidence is a value that
// would fit, and that nothing uses.

#ifndef MLIRD_CHECKS_FIXES_OPERANDREPAIRS_H
#define MLIRD_CHECKS_FIXES_OPERANDREPAIRS_H

#include "checks/ops/OpContext.h"
#include "checks/ops/RuleContext.h"

namespace mlird {

struct UnusedValue {
  const Definition *definition = nullptr;
  /// Which of the definition's results it is.
  unsigned number = 0;
  /// It is computed from the value that the op names instead.
  bool bypassed = false;

  /// `%t` or `%pair#1`.
  std::string name() const;
};

/// Whether no statement names result `number` of the definition.
bool isUnused(const Definition &definition, unsigned number);

/// The unused values that `use` could name, and that have the type which it
/// writes. Those that it bypasses come first, and then the nearest.
SmallVector<UnusedValue> findUnusedValues(const Use &use);

/// Offers to name `value` in place of `use`, with the type that it has.
void offerOperand(RuleContext &ctx, const Use &use, const UnusedValue &value);

/// For a fault in the op's shapes: offers each unused result of another type
/// that is computed from one of its operands, such as a forgotten transpose.
void offerBypassedResults(RuleContext &ctx);

} // namespace mlird

#endif
