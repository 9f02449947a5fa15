// The upgrades that depend on element types: zero points, accumulators, clamp
// bounds and rescale. Each keeps what the older releases computed.

#ifndef MLIRD_CHECKS_DIALECTS_OUTDATED_QUANTIZEDUPGRADES_H
#define MLIRD_CHECKS_DIALECTS_OUTDATED_QUANTIZEDUPGRADES_H

#include "checks/Llvm.h"

#include "mlir/IR/Types.h"

#include <optional>

namespace mlird {

class Upgrade;

struct ZeroPoint {
  StringRef name;
  /// The operand that it belongs to; nothing for the result.
  std::optional<unsigned> operand;
};

/// Appends the two zero points as operands. They come from `quantization_info`
/// or from attributes of their own, and are 0 otherwise.
void addZeroPoints(Upgrade &upgrade, ZeroPoint first, ZeroPoint second);
/// Appends the pad value that older releases implied: the zero point.
void addPadValue(Upgrade &upgrade);
/// Sets `acc_type`, unless the op has it. If MLIR could not lower a convolution
/// from that type to the result's, this converts the bias and returns the type,
/// which the caller must pass to `Upgrade::computeIn`. Otherwise returns null.
mlir::Type addAccumulator(Upgrade &upgrade);
void upgradeNegate(Upgrade &upgrade);
void upgradeClamp(Upgrade &upgrade);
void upgradeRescale(Upgrade &upgrade);

} // namespace mlird

#endif
