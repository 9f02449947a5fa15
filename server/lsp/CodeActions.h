// Fixes, comments that silence a diagnostic, and actions on the whole file.

#ifndef MLIRD_SERVER_LSP_CODEACTIONS_H
#define MLIRD_SERVER_LSP_CODEACTIONS_H

#include "server/features/Features.h"

namespace mlird {

constexpr StringLiteral codeActionMethod = "textDocument/codeAction";
/// Its document is named by `data.uri`.
constexpr StringLiteral resolveCodeActionMethod = "codeAction/resolve";

ArrayRef<Feature> codeActionFeatures();

/// The value of `codeActionProvider`.
llvm::json::Value advertiseCodeActions(const ClientCapabilities &client);

} // namespace mlird

#endif
