// A copy of an op whose operands have the types that the facts give them.
// MLIR's verifiers and inference read only types, so this is how they see the
// facts. It shares no value with the document.

#ifndef MLIRD_CHECKS_SHAPES_STATICTWIN_H
#define MLIRD_CHECKS_SHAPES_STATICTWIN_H

#include "checks/shapes/Fact.h"

#include "mlir/IR/Block.h"

namespace mlird {

class Site;

class StaticTwin {
public:
  /// Whether the op is one of TOSA's that need no regions, symbols or shape
  /// operands to be verified, and that infer their own results.
  static bool suits(mlir::Operation *op);

  explicit StaticTwin(const Site &site);

  /// What MLIR's verifier says against it; nothing if it accepts it.
  std::optional<std::string> verify();
  /// By MLIR's inference, which may crash unless `verify` accepts the twin.
  std::optional<Numbers> inferSizes(unsigned result);

private:
  mlir::Block scratch;
  mlir::Operation *twin;
};

} // namespace mlird

#endif
