// The protocol's life cycle, and where each message goes.

#ifndef MLIRD_SERVER_LSP_SERVER_H
#define MLIRD_SERVER_LSP_SERVER_H

#include "server/lsp/Workspace.h"

namespace mlird {

/// Handles messages. The server does no I/O itself, and never blocks.
class Server {
public:
  Server(Session &session, Workspace &workspace);

  void handle(Message message);
  /// Collects the workers' results and starts new jobs. Call it after each
  /// message, and after each wait for input.
  void advance();
  /// False while the next message must wait for unfinished work.
  bool acceptsMessages() const;

  bool hasExited() const { return exited; }
  /// LSP asks for 0 after a `shutdown` request, and for 1 otherwise.
  int exitCode() const { return phase == Phase::ShutDown ? 0 : 1; }

private:
  enum class Phase : uint8_t { Starting, Serving, Draining, ShutDown };
  using NoParams = llvm::lsp::NoParams;
  using Reply = llvm::lsp::Callback<llvm::json::Value>;
  template <typename Params>
  struct Decoded;

  /// Each of these answers the request or passes it to a worker. If it returns
  /// an error, the caller replies with that.
  llvm::Error handleRequest(Message &request);
  llvm::Error routeToDocument(Message &request);
  llvm::Error routeResolve(Message &request);
  llvm::Error routeConversion(Message &request);
  llvm::Error routeSymbolSearch(Message &request);
  llvm::Error routeReduction(Message &request,
                             const ExecuteCommandParams &params);
  llvm::Error enqueueIfOpen(StringRef uri, Message &request);
  void handleNotification(Message &notification);

  void initialize(const InitializeParams &params, Reply reply);
  void shutdown(const NoParams &params, Reply reply);
  void executeCommand(const ExecuteCommandParams &params, Reply reply);
  void listRules(const NoParams &params, Reply reply);
  void explainRule(const ExplainParams &params, Reply reply);

  template <typename Params>
  bool isValid(const Decoded<Params> &decoded);
  void didOpen(Message &notification);
  void didChange(const Decoded<DidChangeParams> &decoded);
  void didSave(const Decoded<DidSaveParams> &decoded);
  void didClose(const Decoded<DidCloseParams> &decoded);
  void cancelRequest(const CancelParams &params);
  void didChangeWatchedFiles(const NoParams &params);
  void didChangeConfiguration(const DidChangeConfigurationParams &params);
  void pullSettings(const NoParams &params = {});
  void applySettings(const llvm::json::Value &value);

  Session &session;
  Workspace &workspace;
  Phase phase = Phase::Starting;
  llvm::lsp::MessageHandler handlers;
  /// From `initializationOptions`. Later settings are laid over these.
  Settings initialSettings;
  /// Called once the work that `shutdown` found unfinished is done.
  Reply replyToShutdown;
  bool exited = false;
};

} // namespace mlird

#endif
