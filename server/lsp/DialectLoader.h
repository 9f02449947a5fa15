// Reads a project's TableGen files for the editor, and again when they change.
// It does both in a worker of its own, so the server never waits for the disk.

#ifndef MLIRD_SERVER_LSP_DIALECTLOADER_H
#define MLIRD_SERVER_LSP_DIALECTLOADER_H

#include "server/lsp/Progress.h"
#include "server/tablegen/ProjectDialects.h"
#include "server/worker/Worker.h"

namespace mlird {

class DialectLoader {
public:
  DialectLoader(Session &session, tablegen::Project project);

  /// Nothing is read until a document has asked for the dialects.
  void start();
  /// Checks the files for changes now, without waiting for the next regular
  /// check.
  void refresh() { nextLook = {}; }
  /// Never blocks.
  void advance();
  const Worker &worker() const { return supervisor; }

  /// The project's dialects. Null until they are read, and if the project has
  /// none. The pointer changes only when the dialects do.
  std::shared_ptr<const ods::Table> table() const { return dialects; }

  // Whether documents should wait for the dialects to be read for the first
  // time. Their answers and diagnostics would soon be replaced otherwise. The
  // wait is short.

  bool holdsRequests() const;
  bool holdsDiagnostics() const;

private:
  using Clock = std::chrono::steady_clock;

  std::string runInWorker(Watch &watch);
  void finish(Outcome outcome);

  Session &session;
  tablegen::Project project;
  Worker supervisor;
  std::optional<Progress> progress;
  /// Both the server and the worker keep the latest that they have seen.
  std::optional<tablegen::ProjectDialects> latest;
  std::shared_ptr<const ods::Table> dialects;
  bool isStarted = false;
  bool hasAnswered = false;
  Clock::time_point jobStart;
  Clock::time_point nextLook;
};

} // namespace mlird

#endif
