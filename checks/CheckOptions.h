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

/// Follows the checker through MLIR, so that a supervisor can tell which step
/// crashed and have it skipped next time. Called from every checking thread.
class Watch {
public:
  virtual ~Watch() = default;
  /// The calling thread starts `step`: a hash, never 0, of a statement's text
  /// and of what is done to it, which is the same in every process. Returns
  /// nothing to let it run, or else what happened last time, to follow "MLIR":
  /// "crashed (SIGSEGV)". A step that is refused is not left.
  virtual StringRef enter(uint64_t step) = 0;
  virtual void leave() = 0;
};

/// Gives an op the rules of a kind, as an entry of "ops" in `.mlird.json` does.
struct OpDescription {
  /// A name, or the position of an operand.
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
  /// As `--tosa-attach-target` takes it. Empty for none.
  std::string tosaTarget;
  /// By rule name. No severity turns the rule off.
  std::map<std::string, std::optional<Severity>, std::less<>> severities;
  unsigned threads = 1;
  Watch *watch = nullptr;
  /// By the op's full name. A description that is wrong has no effect.
  std::map<std::string, OpDescription, std::less<>> ops;
  /// Gives the dialects that the project's TableGen files define, or null. A
  /// document calls it once, when its text first names an unknown dialect.
  std::function<std::shared_ptr<const ods::Table>()> findDialects;
  /// Globs of ops to treat as unknown, such as `rocdl.*`.
  std::vector<std::string> unchecked;
};

} // namespace mlird

#endif
