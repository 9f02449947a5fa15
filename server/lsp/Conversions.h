// The bytecode requests of mlir-lsp-server, which LLVM's extension for VS Code
// sends. Both take `{uri}` and give `{output}`.

#ifndef MLIRD_SERVER_LSP_CONVERSIONS_H
#define MLIRD_SERVER_LSP_CONVERSIONS_H

#include "server/features/Features.h"

namespace mlird {

constexpr StringLiteral convertFromBytecodeMethod = "mlir/convertFromBytecode";
constexpr StringLiteral convertToBytecodeMethod = "mlir/convertToBytecode";

ArrayRef<Feature> conversionFeatures();

} // namespace mlird

#endif
