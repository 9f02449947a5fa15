// What every part of a running server shares.

#ifndef MLIRD_SERVER_LSP_SESSION_H
#define MLIRD_SERVER_LSP_SESSION_H

#include "protocol/lsp/Client.h"
#include "protocol/lsp/Message.h"
#include "server/Serve.h"

namespace mlird {

/// A worker sees it as it was at the fork.
struct Session {
  const ServeOptions &options;
  Outbox outbox{options.pretty};
  ClientCapabilities client;
  Settings settings;
};

} // namespace mlird

#endif
