// Tells the editor about work that takes long enough to be noticed.

#ifndef MLIRD_SERVER_LSP_PROGRESS_H
#define MLIRD_SERVER_LSP_PROGRESS_H

#include "server/lsp/Session.h"

#include <chrono>

namespace mlird {

/// Create one when the work starts, and destroy it when the work ends.
class Progress {
public:
  /// `subject` is the URI of a document, or the path of a folder.
  Progress(Session &session, StringRef title, StringRef subject);
  ~Progress();
  Progress(const Progress &) = delete;
  Progress &operator=(const Progress &) = delete;

  /// Starts to show progress, if the work has lasted long enough by now.
  void update();

private:
  Session &session;
  StringRef title;
  StringRef subject;
  std::chrono::steady_clock::time_point start;
  std::string token;
  /// Whether the client is showing the progress. The client's reply may come
  /// after this object is gone, so its handler holds a weak pointer to this
  /// flag.
  std::shared_ptr<bool> begun;
};

} // namespace mlird

#endif
