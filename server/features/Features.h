// The requests about one open document. They are answered in its worker.

#ifndef MLIRD_SERVER_FEATURES_FEATURES_H
#define MLIRD_SERVER_FEATURES_FEATURES_H

#include "checks/Document.h"
#include "protocol/lsp/Client.h"
#include "protocol/lsp/Positions.h"

namespace mlird {

struct Request {
  /// Has the text that the client had when it asked. If MLIR dies in a handler,
  /// the client gets an error and the document a new worker.
  Document &document;
  /// Only `textDocument.uri` has been checked.
  const llvm::json::Value &params;
  const ClientCapabilities &client;
  const Settings &settings;
  Positions positions;
  /// Once this is false the answer is thrown away, so a handler may stop.
  function_ref<bool()> isWanted;

  /// The `position` parameter.
  llvm::Expected<uint32_t> offset() const {
    return positions.readOffset(params, "position");
  }
  /// The `range` parameter.
  llvm::Expected<Range> range() const {
    return positions.readRange(params, "range");
  }
};

/// A result, or an error from `requestError` or `invalidParameter`.
using Answer = llvm::Expected<llvm::json::Value>;

struct Feature {
  /// Such as `textDocument/hover`.
  StringLiteral method;
  Answer (*answer)(const Request &request) = nullptr;
  /// In place of `answer`, for a result that grows with the document. See
  /// `Outbox::streamReply`.
  llvm::Error (*stream)(const Request &request,
                        llvm::json::OStream &out) = nullptr;
  /// Its cost grows with its range, and editors ask again after each edit.
  bool yieldsToEdits = false;
};

/// All but the code actions.
ArrayRef<Feature> languageFeatures();

/// Adds their members of `ServerCapabilities`. Must not call MLIR.
void advertiseLanguageFeatures(const ClientCapabilities &client,
                               llvm::json::Object &capabilities);

} // namespace mlird

#endif
