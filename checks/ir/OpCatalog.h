// Which ops exist: those that MLIR registers, and those of the dialects that
// mlird reads itself from a table.

#ifndef MLIRD_CHECKS_IR_OPCATALOG_H
#define MLIRD_CHECKS_IR_OPCATALOG_H

#include "checks/Llvm.h"

#include "mlir/IR/DialectInterface.h"

namespace mlird {

/// What MLIR learns from the traits of a registered op, for an op of a table.
struct OpStructure {
  bool isIsolated = false;
  /// The order of the ops in a region of one block may not matter.
  bool mayHaveGraphRegions = false;
  /// Each block of the op must be written with a terminator.
  bool needsTerminators = true;
  bool holdsSymbols = false;
  bool takesOperands = true;
  unsigned requiredOperands = 0;
  bool regionsTakeArguments = true;
  /// For the ops in its regions that are written without a dialect.
  StringRef defaultDialect;
  /// C++ may name another default, or read more than ops between the braces.
  bool defaultIsGuess = false;
};

/// The list of ops of a dialect that mlird reads itself, and whose ops are not
/// registered with MLIR. Only mlird's rules verify these ops.
class OpTable : public mlir::DialectInterface::Base<OpTable> {
public:
  explicit OpTable(mlir::Dialect *dialect) : Base(dialect) {}

  /// Full names, such as `stablehlo.add`.
  virtual std::vector<StringRef> opNames() const = 0;
  virtual bool has(StringRef opName) const = 0;
  virtual bool isTerminator(StringRef opName) const = 0;
  /// One line for hover and completion.
  virtual std::string summary(StringRef opName) const = 0;
  virtual OpStructure structureOf(StringRef /*opName*/) const { return {}; }
  /// Whether an op that is not listed is an error. Otherwise it is unchecked.
  virtual bool isComplete() const { return false; }
  /// Which of its definitions could not be read, and why. Empty if all were.
  virtual StringRef problem() const { return {}; }
  /// Whether the dialect is read from TableGen files. Its types and attributes
  /// are then known only by their text.
  virtual bool isFromTableGen() const { return false; }
};

/// The table of the dialect of `opName`, if it has one. Loads the dialect.
const OpTable *opTableOf(mlir::MLIRContext &context, StringRef opName);

/// The defaults, unless a table has the op.
OpStructure structureOf(mlir::MLIRContext &context, StringRef opName);
bool isIsolatedFromAbove(mlir::Operation &op);
bool isFromTableGen(mlir::MLIRContext &context, StringRef dialect);

bool isKnownOp(mlir::MLIRContext &context, StringRef opName);
bool isKnownDialect(mlir::MLIRContext &context, StringRef dialect);

/// The full names of the ops of `dialect`, sorted. Loads the dialect.
std::vector<StringRef> opsOfDialect(mlir::MLIRContext &context,
                                    StringRef dialect);

/// The dialects that a user may write, sorted.
std::vector<StringRef> knownDialects(mlir::MLIRContext &context);

} // namespace mlird

#endif
