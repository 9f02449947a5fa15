// The code actions that stand in for, or work with, the user's own compiler.

#ifndef MLIRD_SERVER_LSP_COMPILERACTIONS_H
#define MLIRD_SERVER_LSP_COMPILERACTIONS_H

#include "server/features/Features.h"

namespace mlird {

/// Its arguments are a document's URI and a position in it. Which compiler runs
/// is up to the settings alone.
constexpr StringLiteral reduceCommand = "mlird.reduce";
/// Follows an edit to `.mlird.json`, which counts only once it is saved. Its
/// argument is that file's URI.
constexpr StringLiteral saveConfigurationCommand = "mlird.saveConfiguration";

/// `CodeAction` literals for `diagnostics`, which are those at `range`.
llvm::json::Array compilerActions(const Request &request, Range range,
                                  ArrayRef<Diagnostic> diagnostics);

} // namespace mlird

#endif
