// The language server.

#ifndef MLIRD_SERVER_SERVE_H
#define MLIRD_SERVER_SERVE_H

#include "checks/CheckOptions.h"

#include "llvm/Support/LSP/Logging.h"

namespace mlird {

struct ServeOptions {
  /// The editor's settings and each file's configuration are added to these.
  CheckOptions check;
  /// If not empty, the settings file to use for every document, instead of its
  /// nearest `.mlird.json`.
  std::string configurationPath;
  llvm::lsp::Logger::Level log = llvm::lsp::Logger::Level::Info;
  /// Indent the JSON that is sent.
  bool pretty = false;
  /// Messages are separated by `// -----` lines instead of headers, and each is
  /// dealt with in full before the next, so that the output is repeatable.
  bool delimited = false;
};

/// Speaks LSP on standard input and output until the client leaves, and returns
/// the exit code. This forks, so the process must have no other thread.
int serve(const ServeOptions &options);

} // namespace mlird

#endif
