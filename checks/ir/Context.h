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

/// Runs `action` as one step of `options.watch`, and returns an empty string.
/// If MLIR crashed in this step before, skips it and returns how MLIR crashed.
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
  /// Like the above, but if `op` wraps another op, with that op's OpModel.
  virtual const OpProfile &profileOf(mlir::Operation &op) = 0;

  // The next three hooks are called by readers, on any thread.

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
  /// Whether a rule finds a fault that would crash MLIR's parser.
  virtual bool isUnfitForParser(Piece &piece, StringRef opName) const = 0;

  /// The known op names that `opName` may be a typo of. Caches the result of
  /// `find`, since a file repeats its op names.
  const std::vector<std::string> &
  nearMisses(StringRef opName,
             function_ref<std::vector<std::string>(StringRef)> find);
  /// Each parsing thread has its own.
  Reader &reader(unsigned thread);
  /// How many bytes this context's readers have given to MLIR's parser.
  uint64_t parsedBytes() const;

  /// The context serves a single part, whose statements must be parsed in order
  /// because it remembers the first body that it sees for a named struct type.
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
