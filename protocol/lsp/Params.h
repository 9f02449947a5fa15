// The parameters of the messages that the server takes, as types.
//
// llvm::lsp has types for some of them, but its URIs refuse schemes such as
// `untitled:`, and its positions overflow. A `StringRef` or a `json::Value *`
// in these types points into the JSON that they were decoded from.

#ifndef MLIRD_PROTOCOL_LSP_PARAMS_H
#define MLIRD_PROTOCOL_LSP_PARAMS_H

#include "protocol/lsp/Client.h"

#include "llvm/Support/LSP/Transport.h"

namespace mlird {

/// An error that reaches the client with this code.
llvm::Error requestError(llvm::lsp::ErrorCode code, const llvm::Twine &message);

/// Decodes a request's parameters. Fails with `InvalidParams`, and names the
/// member at fault, if they do not match the type.
template <typename Params>
llvm::Expected<Params> decodeParams(StringRef method,
                                    const llvm::json::Value &params) {
  return llvm::lsp::MessageHandler::parse<Params>(params, method, "request");
}

struct PositionRange {
  Position start;
  Position end;
};

struct DocumentIdentifier {
  std::string uri;
  std::optional<int64_t> version;
};

// The life cycle and the workspace.

struct InitializeParams {
  ClientCapabilities capabilities;
  /// Null if there are none.
  const llvm::json::Value *initializationOptions = nullptr;
  /// The first workspace folder, or else `rootUri`.
  std::optional<std::string> rootUri;
};

struct CancelParams {
  llvm::json::Value id = nullptr;
};

struct DidChangeConfigurationParams {
  llvm::json::Value settings = nullptr;
};

struct ExecuteCommandParams {
  std::string command;
  const llvm::json::Array *arguments = nullptr;
};

struct WorkspaceSymbolParams {
  std::string query;
};

/// The parameters of `mlird/explain`.
struct ExplainParams {
  std::string rule;
};

/// The parameters of the conversions to and from bytecode.
struct ConvertParams {
  std::string uri;
};

// Keeping documents in step.

struct DidOpenParams {
  static constexpr StringLiteral method = "textDocument/didOpen";
  DocumentIdentifier textDocument;
  StringRef text;
};

struct TextChange {
  /// None if `text` replaces the whole document.
  std::optional<PositionRange> range;
  StringRef text;
};

struct DidChangeParams {
  static constexpr StringLiteral method = "textDocument/didChange";
  DocumentIdentifier textDocument;
  std::vector<TextChange> contentChanges;
};

/// Of any request about a document. Those for calls name it in their `item`.
struct DocumentParams {
  DocumentIdentifier textDocument;
};

struct DidCloseParams : DocumentParams {
  static constexpr StringLiteral method = "textDocument/didClose";
};

struct DidSaveParams : DocumentParams {
  static constexpr StringLiteral method = "textDocument/didSave";
};

// Requests about a document. These types leave out `textDocument`, which the
// server has already read to choose the worker.

struct PositionParams {
  Position position;
};

struct RangeParams {
  PositionRange range;
};

struct ReferenceParams : PositionParams {
  llvm::lsp::ReferenceContext context{/*includeDeclaration=*/true};
};

struct RenameParams : PositionParams {
  std::string newName;
};

struct CompletionParams : PositionParams {
  llvm::lsp::CompletionContext context;
};

/// Of the requests for incoming and outgoing calls: the function's `item`.
struct CallItemParams {
  std::string name;
  PositionRange selectionRange;
};

struct CodeActionParams : RangeParams {
  /// The kinds of action that the client wants. Empty for all kinds.
  std::vector<std::string> only;
  /// The client asks because the cursor has moved, not because the user asked.
  bool isAutomatic = false;
};

/// A code action that comes back with `codeAction/resolve`.
struct UnresolvedAction {
  const llvm::json::Object *members = nullptr;
  /// An action that has its edit needs no `uri` and no `kind`.
  bool hasEdit = false;
  /// Both are from the action's `data`.
  std::string uri;
  std::string kind;
};

bool fromJSON(const llvm::json::Value &value, Position &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, PositionRange &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, DocumentIdentifier &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, InitializeParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, CancelParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value,
              DidChangeConfigurationParams &result, llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, ExecuteCommandParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, WorkspaceSymbolParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, ExplainParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, ConvertParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, DidOpenParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, TextChange &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, DidChangeParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, DocumentParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, PositionParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, RangeParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, ReferenceParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, RenameParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, CompletionParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, CallItemParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, CodeActionParams &result,
              llvm::json::Path path);
bool fromJSON(const llvm::json::Value &value, UnresolvedAction &result,
              llvm::json::Path path);

} // namespace mlird

#endif
