// MLIR's bytecode: checking it, and converting to and from it. Of the options,
// the conversions use `registry`, `irdl` and `watch`.

#ifndef MLIRD_CHECKS_ENGINE_BYTECODE_H
#define MLIRD_CHECKS_ENGINE_BYTECODE_H

#include "checks/CheckOptions.h"

#include "llvm/Support/Error.h"

namespace mlird {

bool isBytecode(StringRef bytes);

/// Prints the custom form with locations, so that converting the text back to
/// bytecode loses nothing.
llvm::Expected<std::string> bytecodeToText(StringRef bytes,
                                           const CheckOptions &options);

/// Fails with MLIR's first error unless MLIR accepts the whole of `text`.
llvm::Expected<std::string> textToBytecode(StringRef text,
                                           const CheckOptions &options);

/// Bytecode as text that can be checked.
struct Disassembly {
  /// In generic form, which can be printed however faulty the ops are.
  std::string text;
  /// By zero-based line: the op that starts there, as `tosa.add in @main`.
  std::map<uint32_t, std::string> places;
};

llvm::Expected<Disassembly> disassemble(StringRef bytes,
                                        const CheckOptions &options);

} // namespace mlird

#endif
