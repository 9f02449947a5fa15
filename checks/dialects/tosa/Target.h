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
  /// Whether the target follows the draft of TOSA 1.1, instead of 1.0.
  bool draft = false;
  /// Whether the target's level is `8k`, instead of `none`.
  bool bounded = true;
  /// The names of its profiles and extensions.
  SmallVector<StringRef, 8> features;

  bool has(StringRef feature) const;
  TosaLimits limits() const;
  /// An extension of the target that its specification version does not have
  /// yet. Empty if there is none.
  StringRef prematureFeature() const;
};

/// Reads the options of `--tosa-attach-target`, as in `level=none
/// profiles=pro_int,pro_fp extensions=bf16 specification_version=1.0`.
llvm::Expected<TosaTarget> parseTosaTarget(StringRef options);

/// The `tosa.target_env` of `op` itself.
std::optional<TosaTarget> declaredTosaTarget(mlir::Operation *op);

/// The target of the nearest module around `op` that declares one, or else the
/// one in `options`.
std::optional<TosaTarget> tosaTargetOf(mlir::Operation *op, StringRef options);

/// Why `target` cannot run `op`, a valid TOSA op, according to the
/// specification's tables of types. The message names the profile or extension
/// that would allow it. Nothing if the op is supported.
std::optional<std::string> findUnsupported(mlir::Operation *op,
                                           const TosaTarget &target);

} // namespace mlird

#endif
