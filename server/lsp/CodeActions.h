// Fixes, comments that silence a diagnostic, and actions on the whole file.

#ifndef MLIRD_SERVER_LSP_CODEACTIONS_H
#define MLIRD_SERVER_LSP_CODEACTIONS_H

#include "server/features/Features.h"

namespace mlird {

constexpr StringLiteral codeActionMethod = "textDocument/codeAction";
/// This request has no `textDocument`; the action's `data.uri` names it.
constexpr StringLiteral resolveCodeActionMethod = "codeAction/resolve";

/// The command that stands for an action, for a client that takes no
/// `CodeAction` literals. Its one argument is a `WorkspaceEdit`.
constexpr StringLiteral applyEditCommand = "mlird.applyEdit";

ArrayRef<Feature> codeActionFeatures();

/// The code actions of an excluded file, which has no fixes. A client that asks
/// for an action on the whole file gets a disabled one, so that it does not
/// report the file as clean.
llvm::json::Value actionsOfExcludedFile(const llvm::json::Value &rawParams,
                                        const ClientCapabilities &client);

/// Adds the code actions to the server's `capabilities`.
void advertiseCodeActions(const ClientCapabilities &client,
                          llvm::json::Object &capabilities);

} // namespace mlird

#endif
