// The protocol's life cycle, and where each message goes.

#ifndef MLIRD_SERVER_LSP_SERVER_H
#define MLIRD_SERVER_LSP_SERVER_H

#include "server/lsp/Workspace.h"

namespace mlird {

/// Does no input or output, and never waits.
class Server {
public:
  Server(Session &session, Workspace &workspace)
      : session(session), workspace(workspace) {}

  void handle(Message message);
  /// Moves the work on. To be called after each message, and each wait.
  void advance();
  /// False while the next message must wait for the work in hand.
  bool acceptsMessages() const;

  bool hasExited() const { return exited; }
  /// As LSP has it: 0 only after `shutdown`.
  int exitCode() const { return phase == Phase::ShutDown ? 0 : 1; }

private:
  enum class Phase : uint8_t { Starting, Serving, Draining, ShutDown };
  using Params = const llvm::json::Value &;

  /// Takes over the request, unless it fails.
  llvm::Error handleRequest(Message &request);
  llvm::Error routeToDocument(Message &request);
  llvm::Error handleNotification(StringRef method, Params params);

  llvm::Expected<llvm::json::Value> initialize(Params params);
  llvm::Error didOpen(Params params);
  llvm::Error didChange(Params params);
  llvm::Error didClose(Params params);
  void didChangeConfiguration(Params params);
  void pullSettings();
  void applySettings(Params value);

  Session &session;
  Workspace &workspace;
  Phase phase = Phase::Starting;
  llvm::json::Value shutdownId = nullptr;
  bool exited = false;
};

} // namespace mlird

#endif
