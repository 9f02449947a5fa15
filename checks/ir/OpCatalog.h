// Which ops exist: those that MLIR registers, and those of the dialects that
// mlird reads itself from a table.

#ifndef MLIRD_CHECKS_IR_OPCATALOG_H
#define MLIRD_CHECKS_IR_OPCATALOG_H

#include "checks/Llvm.h"

#include "mlir/IR/DialectInterface.h"

namespace mlird {

/// Implemented by a dialect whose ops are not registered with MLIR. Their
/// regions obey dominance, and only rules verify them. An op that is not listed
/// is unchecked.
class OpTable : public mlir::DialectInterface::Base<OpTable> {
public:
  explicit OpTable(mlir::Dialect *dialect) : Base(dialect) {}

  /// Full names, such as `stablehlo.add`.
  virtual std::vector<StringRef> opNames() const = 0;
  virtual bool has(StringRef opName) const = 0;
  virtual bool isTerminator(StringRef opName) const = 0;
  /// One line for hover and completion.
  virtual std::string summary(StringRef opName) const = 0;
};

/// The table of the dialect of `opName`, if it has one. Loads the dialect.
const OpTable *opTableOf(mlir::MLIRContext &context, StringRef opName);

bool isKnownOp(mlir::MLIRContext &context, StringRef opName);
bool isKnownDialect(mlir::MLIRContext &context, StringRef dialect);

/// The full names of the ops of `dialect`, sorted. Loads the dialect.
std::vector<StringRef> opsOfDialect(mlir::MLIRContext &context,
                                    StringRef dialect);

/// The dialects that a user may write, sorted.
std::vector<StringRef> knownDialects(mlir::MLIRContext &context);

} // namespace mlird

#endif
