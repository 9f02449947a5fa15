// Tells the editor about a check that takes long enough to be noticed.

#ifndef MLIRD_SERVER_LSP_PROGRESS_H
#define MLIRD_SERVER_LSP_PROGRESS_H

#include "server/lsp/Session.h"

#include <chrono>

namespace mlird {

/// Lives as long as the work does.
class Progress {
public:
  Progress(Session &session, StringRef uri);
  ~Progress();
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;

  /// Shows it, once the work has lasted a while.
  void update();

private:
  Session &session;
  StringRef uri;
  std::chrono::steady_clock::time_point start;
  std::string token;
  /// Shared with the handler of the client's consent, which may come too late.
  std::shared_ptr<bool> begun;
};

} // namespace mlird

#endif
