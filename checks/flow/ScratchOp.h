// A copy of an op with other types, to ask what would hold for those. It has no
// regions, and lies in no block of the document.

#ifndef MLIRD_CHECKS_FLOW_SCRATCHOP_H
#define MLIRD_CHECKS_FLOW_SCRATCHOP_H

#include "checks/ops/OpContext.h"

#include "mlir/IR/Block.h"
#include "mlir/IR/TypeRange.h"

namespace mlird {

class ScratchOp {
public:
  /// An operand whose type does not change remains the document's own value,
  /// and so keeps its facts.
  ScratchOp(const OpContext &original, mlir::TypeRange operandTypes,
            mlir::TypeRange resultTypes);

  /// The copy whose operands have the types that the facts give them. MLIR's
  /// verifiers and inference read only types, so this is how they see facts.
  static ScratchOp withKnownShapes(const OpContext &original);

  const OpContext &context() const { return ctx; }
  /// The verifier's error for the copy. Nothing if the copy is valid.
  std::optional<std::string> verify() const;

private:
  mlir::Block block;
  OpContext ctx;
};

} // namespace mlird

#endif
