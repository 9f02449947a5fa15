// An MLIR context, and the readers that parse into it. What depends on dialects
// and rules is left to the subclass in checks/engine.

#ifndef MLIRD_CHECKS_IR_CONTEXT_H
#define MLIRD_CHECKS_IR_CONTEXT_H

#include "checks/CheckOptions.h"
#include "checks/base/Polynomial.h"
#include "checks/syntax/Edit.h"

#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/OperationSupport.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/GlobPattern.h"

namespace mlird {

class Reader;
class StatementText;
struct OpProfile;
struct Piece;

/// Runs one step under the options' watch. If MLIR crashed in this step before,
/// it is not run, and the result says how MLIR crashed.
StringRef runWatched(const CheckOptions &options, uint64_t step,
                     function_ref<void()> action);

/// The dialects of `options.registry`, or else MLIR's upstream ones.
mlir::DialectRegistry mlirDialects(const CheckOptions &options);

/// The type that an alias stands for. Null for any other text.
using AliasTypes = function_ref<mlir::Type(StringRef alias)>;

class Context {
public:
  virtual ~Context();

  mlir::MLIRContext &mlir() { return context; }
  const CheckOptions &options() const { return settings; }
  SizePool &sizes() { return sizePool; }
  virtual const OpProfile &profileOf(mlir::OperationName name) = 0;
  /// The same, but with the row of the op that `op` wraps, if it wraps one.
  virtual const OpProfile &profileOf(mlir::Operation &op) = 0;

  // Readers call these on any thread.

  /// Whether the op matches one of the options' `unchecked` globs.
  bool isUnchecked(StringRef opName) const;

  /// The edits that MLIR's parser needs in order to take the statement, which
  /// the user never sees. There are none for a statement in current syntax.
  virtual std::vector<Edit> rewritesFor(const StatementText &text,
                                        AliasTypes aliasTypes) const = 0;
  /// For an op of an unknown dialect: the edits that put it into generic form.
  /// There are none unless the op tables tell how to read it.
  virtual std::vector<Edit> genericFormOf(const StatementText &text) const = 0;
  /// Whether `rewritesFor` looks at the sizes in the op's types.
  virtual bool rewritesDependOnSizes(StringRef opName) const = 0;
  /// Whether a rule finds a fault that would take MLIR's parser down.
  virtual bool isUnfitForParser(Piece &piece, StringRef opName) const = 0;

  /// Remembers what `find` gives for an unchecked op, since files repeat them.
  const std::vector<std::string> &
  nearMisses(StringRef opName,
             function_ref<std::vector<std::string>(StringRef)> find);
  /// Each parsing thread has its own.
  Reader &reader(unsigned thread);
  /// The text that its readers have given to MLIR's parser.
  uint64_t parsedBytes() const;

  /// It serves one part, in which what is read first wins.
  bool isOrderSensitive = false;

protected:
  Context(const CheckOptions &options, const mlir::DialectRegistry &registry);

private:
  const CheckOptions &settings;
  std::vector<llvm::GlobPattern> uncheckedOps;
  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  SizePool sizePool;
  llvm::StringMap<std::vector<std::string>> nearMissesByName;
  std::vector<std::unique_ptr<Reader>> readers;
};

} // namespace mlird

#endif
