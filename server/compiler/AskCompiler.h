// Lays the verdict of the user's compiler beside mlird's own. This runs MLIR,
// so it belongs in a worker.

#ifndef MLIRD_SERVER_COMPILER_ASKCOMPILER_H
#define MLIRD_SERVER_COMPILER_ASKCOMPILER_H

#include "checks/report/CompilerVerdict.h"
#include "server/compiler/Compiler.h"

namespace mlird {

/// Runs the compiler on each part, and places its errors and crashes. Replaces
/// the document's verdict. Fails if the compiler gave none on some part; the
/// verdict is then that of the parts before it.
llvm::Error askCompiler(Document &document, const CompilerJob &job);

/// The same for bytecode, which has no places, and on which mlird has `report`.
llvm::Error askCompilerAboutBytecode(StringRef bytes, const CompilerJob &job,
                                     Report &report);

/// A verdict as bytes, to pass it between processes.
std::string encodeVerdict(const CompilerVerdict &verdict);
CompilerVerdict decodeVerdict(StringRef bytes);

} // namespace mlird

#endif
