// What has been read of an op in custom form, by the names of its definition,
// and the last step of reading: working out the types that are not written.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_OPDRAFT_H
#define MLIRD_CHECKS_DIALECTS_ODS_OPDRAFT_H

#include "checks/dialects/ods/Dialect.h"

#include "mlir/IR/OpImplementation.h"

namespace mlird::ods {

/// The operands or the results of one slot.
struct ValueDraft {
  SmallVector<mlir::OpAsmParser::UnresolvedOperand, 1> names;
  /// Nothing if the format has not given them.
  std::optional<SmallVector<mlir::Type, 1>> types;
  /// For a slot of several lists, their lengths.
  SmallVector<int32_t, 0> lengths;
  /// A custom directive covers the names or the types, so they are a guess.
  bool isGuessed = false;
};

struct OpDraft {
  explicit OpDraft(const OpDef &op)
      : operands(op.operands.size()), results(op.results.size()),
        regions(op.regions.size()), successors(op.successors.size()) {}

  // One entry for each slot.

  std::vector<ValueDraft> operands;
  std::vector<ValueDraft> results;
  std::vector<SmallVector<std::unique_ptr<mlir::Region>, 1>> regions;
  std::vector<SmallVector<mlir::Block *, 1>> successors;

  // What the directives `operands` and `results` stand for.

  ValueDraft allOperands;
  ValueDraft allResults;

  /// A `->` has been read.
  bool followsArrow = false;
};

/// Moves the draft into `state`. A type that only C++ could work out becomes
/// `unknownType`.
mlir::ParseResult finishOp(KnownOp op, OpDraft &draft,
                           mlir::OpAsmParser &parser,
                           mlir::OperationState &state);

} // namespace mlird::ods

#endif
