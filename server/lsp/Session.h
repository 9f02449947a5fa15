// What every part of a running server shares.

#ifndef MLIRD_SERVER_LSP_SESSION_H
#define MLIRD_SERVER_LSP_SESSION_H

#include "protocol/lsp/Client.h"
#include "protocol/lsp/Message.h"
#include "server/Serve.h"

namespace mlird {

/// A worker has a copy of this, made when it was forked.
struct Session {
  const ServeOptions &options;
  Outbox outbox{options.pretty};
  ClientCapabilities client;
  Settings settings;
  /// The first workspace folder. Empty if there is none.
  std::string root;

  /// Use this in place of `Logger::info`, which `serve` turns off.
  void logInfo(const llvm::Twine &message) const {
    if (options.log != llvm::lsp::Logger::Level::Error)
      llvm::errs() << "mlird: " << message << "\n";
  }
};

} // namespace mlird

#endif
