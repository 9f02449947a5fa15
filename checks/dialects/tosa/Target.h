// The TOSA implementation that a program is meant for, and what it supports.

#ifndef MLIRD_CHECKS_DIALECTS_TOSA_TARGET_H
#define MLIRD_CHECKS_DIALECTS_TOSA_TARGET_H

#include "checks/Llvm.h"

#include "llvm/Support/Error.h"

#include <optional>

namespace mlir {
class Operation;
} // namespace mlir

namespace mlird {

constexpr StringLiteral targetEnvAttribute = "tosa.target_env";

struct TosaLimits {
  int64_t rank, kernel, stride, scale, log2Size, nesting, listSize;
};

struct TosaTarget {
  /// Whether it follows the draft of 1.1, and not 1.0.
  bool draft = false;
  /// Whether its level is 8k, and not none.
  bool bounded = true;
  /// The names of its profiles and extensions.
  SmallVector<StringRef, 8> features;

  bool has(StringRef feature) const;
  TosaLimits limits() const;
  /// A feature that its version lacks; empty if there is none.
  StringRef prematureFeature() const;
};

/// Reads the options of `--tosa-attach-target`, as in `level=none
/// profiles=pro_int,pro_fp extensions=bf16 specification_version=1.0`.
llvm::Expected<TosaTarget> parseTosaTarget(StringRef options);

/// The `tosa.target_env` of `op` itself.
std::optional<TosaTarget> declaredTosaTarget(mlir::Operation *op);

/// That of the nearest module around `op`, or else the one in `options`.
std::optional<TosaTarget> tosaTargetOf(mlir::Operation *op, StringRef options);

/// What keeps `target` from running `op`, a valid TOSA op, by the
/// specification's tables of types. It names what would allow the op.
std::optional<std::string> findUnsupported(mlir::Operation *op,
                                           const TosaTarget &target);

} // namespace mlird

#endif
