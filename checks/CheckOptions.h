// What the caller decides about how a document is checked.

#ifndef MLIRD_CHECKS_CHECKOPTIONS_H
#define MLIRD_CHECKS_CHECKOPTIONS_H

#include "checks/Diagnostic.h"

#include <functional>
#include <memory>
#include <optional>
#include <variant>

namespace mlir {
class DialectRegistry;
} // namespace mlir

namespace mlird {

namespace ods {
struct Table;
} // namespace ods

/// Is told of each call into MLIR, so that a supervising process can tell which
/// step crashed and have it skipped next time. Called from every checking
/// thread.
class Watch {
public:
  virtual ~Watch() = default;
  /// Called before the calling thread starts `step`. A step is a nonzero hash
  /// of a statement's text and of what is done to it, and is the same in every
  /// process. Returns an empty string to let the step run. To refuse it,
  /// returns what MLIR did last time, such as "crashed (SIGSEGV)". `leave` is
  /// not called for a refused step.
  virtual StringRef enter(uint64_t step) = 0;
  virtual void leave() = 0;
};

/// Gives an op the rules of a kind, as an entry of "ops" in `.mlird.json` does.
struct OpDescription {
  /// The name of an attribute, or the position of an operand.
  using Place = std::variant<std::string, unsigned>;

  /// A kind such as `transpose`, or an op such as `onnx.Reshape`.
  std::string like;
  /// Where the op keeps its `permutation`, its `shape` and so on.
  std::map<std::string, Place, std::less<>> places;
};

struct CheckOptions {
  /// Null for MLIR's upstream dialects. mlird's own readers are always added.
  const mlir::DialectRegistry *registry = nullptr;
  /// The text of IRDL files that define further dialects.
  std::vector<std::string> irdl;
  /// The TOSA target, in the syntax of `--tosa-attach-target`. Empty for none.
  std::string tosaTarget;
  /// Overrides of severity, by rule name. `std::nullopt` turns the rule off.
  std::map<std::string, std::optional<Severity>, std::less<>> severities;
  unsigned threads = 1;
  Watch *watch = nullptr;
  /// User-described ops, by full name. An invalid description has no effect.
  std::map<std::string, OpDescription, std::less<>> ops;
  /// Returns the dialects that the project's TableGen files define, or null. A
  /// document calls this once, when its text first names an unknown dialect.
  std::function<std::shared_ptr<const ods::Table>()> findDialects;
  /// Globs of ops to treat as unknown, such as `rocdl.*`.
  std::vector<std::string> unchecked;
};

} // namespace mlird

#endif
