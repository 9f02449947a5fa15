// The requests about one open document. They are answered in its worker.

#ifndef MLIRD_SERVER_FEATURES_FEATURES_H
#define MLIRD_SERVER_FEATURES_FEATURES_H

#include "checks/Document.h"
#include "protocol/lsp/Params.h"
#include "protocol/lsp/Positions.h"

namespace mlird {

/// What the handler of a request works with, besides its typed parameters.
struct Request {
  StringRef method;
  const llvm::json::Value &rawParams;
  /// The document, with the text that the client had when it asked. If MLIR
  /// crashes in a handler, the client gets an error and the document gets a new
  /// worker.
  Document &document;
  /// The client's version number of that text.
  std::optional<int64_t> version;
  const CheckOptions &options;
  const ClientCapabilities &client;
  const Settings &settings;
  Positions positions;
  /// Returns false once the request is cancelled, and a handler may then stop.
  function_ref<bool()> isWanted;
  /// The document's `.mlird.json` and the workspace folder. Either may be
  /// empty.
  StringRef configurationPath;
  StringRef root;

  /// Both clamp a place to the end of its line, or of the text.
  uint32_t offsetOf(Position position) const;
  Range rangeOf(const PositionRange &range) const;
  /// Writes an array of `TextEdit`s.
  void writeTextEdits(llvm::json::OStream &out, ArrayRef<Edit> edits) const;
  /// Writes the members of a `WorkspaceEdit`, in the form that the client
  /// takes.
  void writeEdits(llvm::json::OStream &out, ArrayRef<Edit> edits) const;
};

/// A result, or an error from `requestError`.
using Answer = llvm::Expected<llvm::json::Value>;

/// Runs a handler that streams its result, as suits one that grows with the
/// document. See `Outbox::streamReply`.
template <typename Params>
llvm::Error runHandler(llvm::Error (*handler)(const Request &, const Params &,
                                              llvm::json::OStream &),
                       const Request &request, llvm::json::OStream &out) {
  auto params = decodeParams<Params>(request.method, request.rawParams);
  return params ? handler(request, *params, out) : params.takeError();
}

/// Runs a handler that returns its result.
template <typename Params>
llvm::Error runHandler(Answer (*handler)(const Request &, const Params &),
                       const Request &request, llvm::json::OStream &out) {
  auto params = decodeParams<Params>(request.method, request.rawParams);
  Answer answer = params ? handler(request, *params) : params.takeError();
  if (answer)
    out.value(*answer);
  return answer.takeError();
}

/// One row of the table of requests that a worker answers.
struct Feature {
  /// Such as `textDocument/hover`.
  StringLiteral method;
  /// Decodes the parameters and writes the result.
  llvm::Error (*run)(const Request &request, llvm::json::OStream &out);
  /// An edit may cancel the request. This suits requests whose cost grows with
  /// their range, and which editors send again after each edit anyway.
  bool cancelledByEdits = false;

  template <auto Handler>
  static constexpr Feature of(StringLiteral method,
                              bool cancelledByEdits = false) {
    return {method,
            [](const Request &request, llvm::json::OStream &out) {
              return runHandler(Handler, request, out);
            },
            cancelledByEdits};
  }
};

/// Every feature but the code actions and the bytecode conversions.
ArrayRef<Feature> languageFeatures();

/// Whether `method` is one of the three requests for formatting.
bool isFormatting(StringRef method);

/// Visits each symbol that a search of the workspace may find in the document,
/// with its `SymbolInformation` as JSON text.
void visitWorkspaceSymbols(
    Document &document, const Positions &positions,
    function_ref<void(StringRef name, StringRef information)> visit);

/// Adds the language features to the server's `capabilities`. This runs in the
/// server's own process, so it must not call MLIR.
void advertiseLanguageFeatures(const ClientCapabilities &client,
                               llvm::json::Object &capabilities);

} // namespace mlird

#endif
