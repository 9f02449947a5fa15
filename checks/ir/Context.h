// An MLIR context, with what mlird remembers about its ops.

#ifndef MLIRD_CHECKS_IR_CONTEXT_H
#define MLIRD_CHECKS_IR_CONTEXT_H

#include "checks/CheckOptions.h"
#include "checks/rules/Rule.h"

#include "mlir/IR/MLIRContext.h"
#include "mlir/IR/OperationSupport.h"

#include "llvm/ADT/StringMap.h"

#include <array>

namespace mlird {

class Reader;

/// How the checker treats the ops of one name.
struct OpProfile {
  std::array<SmallVector<const RuleFamily *, 4>, 4> familiesByStage;
  /// MLIR or a table knows it.
  bool known = false;
  bool terminator = false;
  /// Its verifier takes it for granted that the parent passed its own.
  bool readsParent = false;
  /// Its verifier may look beyond the op, its parent and its operands' ops.
  bool contextual = false;
  /// Its verifiers bear faulty statements in its regions, terminators aside.
  bool tolerant = false;
  /// The linker does the work of its region verifier, without the walk.
  bool linkerVerifiesRegions = false;
  bool usesSymbols = false;

  ArrayRef<const RuleFamily *> families(Stage stage) const {
    return familiesByStage[static_cast<size_t>(stage)];
  }
};

/// Runs one step under the options' watch. Returns what happened to it last
/// time, if it was refused for that.
StringRef runWatched(const CheckOptions &options, uint64_t step,
                     function_ref<void()> action);

/// The dialects of `options.registry`, or else MLIR's upstream ones.
mlir::DialectRegistry mlirDialects(const CheckOptions &options);

class Context {
public:
  explicit Context(const CheckOptions &options);
  ~Context();

  mlir::MLIRContext &mlir() { return context; }
  const CheckOptions &options() const { return settings; }
  const OpProfile &profileOf(mlir::OperationName name);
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

private:
  const CheckOptions &settings;
  mlir::MLIRContext context{mlir::MLIRContext::Threading::DISABLED};
  llvm::DenseMap<mlir::OperationName, std::unique_ptr<OpProfile>> profiles;
  llvm::StringMap<std::vector<std::string>> nearMissesByName;
  std::vector<std::unique_ptr<Reader>> readers;
};

} // namespace mlird

#endif
