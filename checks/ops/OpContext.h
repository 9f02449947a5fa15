// A read-only view of one statement: its op, what is known of the operands, and
// where each part is written. The text is scanned on first use, so a rule
// should not ask for a range until it has something to report.

#ifndef MLIRD_CHECKS_OPS_OPCONTEXT_H
#define MLIRD_CHECKS_OPS_OPCONTEXT_H

#include "checks/CheckOptions.h"
#include "checks/base/Fact.h"
#include "checks/ir/Piece.h"
#include "checks/ops/OpModel.h"
#include "checks/ops/ShapedTypes.h"
#include "checks/syntax/StatementText.h"

namespace mlird {

/// Stands between a context and the stored facts, to show them as they are in
/// one call, or under an assumption.
class FactView {
public:
  virtual ~FactView() = default;
  /// `stored` may be null, and so may the result, which lives as long as the
  /// view.
  virtual const Fact *see(mlir::Value value, const Fact *stored) = 0;
};

/// What the checks have stored about a value that `definer` defines, or null.
const Fact *storedFact(const Piece &definer, mlir::Value value);

class OpContext {
public:
  explicit OpContext(Piece &piece) : subject(&piece) {}
  OpContext(Piece &piece, FactView *view) : subject(&piece), view(view) {}
  /// A view of the statement of `original`, as if its op were `substitute`.
  /// This is for inference only, since the text does not match that op.
  OpContext(const OpContext &original, mlir::Operation &substitute)
      : subject(original.subject), substitute(&substitute),
        view(original.view) {}

  Piece &piece() const { return *subject; }
  Part &part() const { return *subject->part; }
  const Statement &statement() const { return *subject->statement; }
  /// Null before the parser has run, and if the statement was not parsed.
  mlir::Operation *op() const {
    return substitute ? substitute : subject->op();
  }
  /// The op's row in its dialect's table. An empty OpModel if there is no op.
  const OpModel &model() const;
  /// The op's name for the attribute that its OpModel calls `name`. An op that
  /// wraps another adds a prefix.
  StringRef attributeName(StringRef name) const;
  mlir::MLIRContext *mlirContext() const;
  const CheckOptions &options() const;

  // What is known about values.

  /// The view must outlive the context.
  void seeThrough(FactView *facts) { view = facts; }
  /// Null if nothing is known beyond the type.
  const Fact *factOf(mlir::Value value) const;
  /// The sizes from the type and the facts. Nothing if the rank is unknown or
  /// the type is not shaped.
  std::optional<Shape> shapeOf(mlir::Value value) const;
  /// The elements of a small integer constant, written or computed.
  std::optional<Numbers> elementsOf(mlir::Value value) const;
  /// The same, with the elements that are expressions too.
  std::optional<Shape> symbolicElementsOf(mlir::Value value) const;
  /// Null if the value is undefined or comes from a faulty statement.
  Definition *definitionOf(mlir::Value value) const;

  // Where each part is written. These fall back on the nearest thing that can
  // be found, and finally on the op's name.

  const StatementText &text() const;
  Range opNameRange() const { return text().opNameRange(); }
  /// `%src` or `%pair#1`.
  StringRef operandName(unsigned index) const;
  Range operandRange(unsigned index) const;
  /// Empty if the result has no name.
  std::string resultName(unsigned index) const;
  /// The value of an attribute that is written as `name = value`.
  Range attributeRange(StringRef name) const;

  // These ranges are exact or nothing, so they are safe to edit. In `arith.addf
  // %a, %b : f32`, all three types have the same range. If the type is written
  // as an alias, the range is that of the alias's name.

  std::optional<Range> operandTypeRange(unsigned index) const;
  std::optional<Range> resultTypeRange(unsigned index) const;
  /// Where the statement gives the type of one of its definitions or uses.
  std::optional<Range> typeRangeOf(const Definition &definition,
                                   unsigned number) const;
  std::optional<Range> typeRangeOf(const Use &use) const;

private:
  const Use *useOfOperand(unsigned index) const;

  Piece *subject;
  mlir::Operation *substitute = nullptr;
  FactView *view = nullptr;
  mutable const OpModel *knownModel = nullptr;
  mutable std::unique_ptr<StatementText> scanned;
};

} // namespace mlird

#endif
