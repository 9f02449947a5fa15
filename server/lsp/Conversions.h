// The bytecode requests of mlir-lsp-server, which LLVM's extension for VS Code
// sends. Both take `{uri}` and give `{output}`.

#ifndef MLIRD_SERVER_LSP_CONVERSIONS_H
#define MLIRD_SERVER_LSP_CONVERSIONS_H

#include "server/features/Features.h"

namespace mlird {

constexpr StringLiteral convertFromBytecodeMethod = "mlir/convertFromBytecode";
constexpr StringLiteral convertToBytecodeMethod = "mlir/convertToBytecode";

/// The text of a bytecode file on disk.
Answer convertFromBytecode(StringRef uri, const CheckOptions &options);

/// The bytecode of an open document, in base64.
Answer convertToBytecode(const Outline &outline, const CheckOptions &options);

} // namespace mlird

#endif
