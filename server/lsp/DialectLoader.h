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
  /// Looks for changes now, rather than when the next look is due.
  void refresh() { nextLook = {}; }
  /// Never blocks.
  void advance();
  const Worker &worker() const { return supervisor; }

  /// Null until they are read, and if the project has none. The pointer changes
  /// only when the dialects do.
  std::shared_ptr<const ods::Table> table() const { return dialects; }

  // What a document says without its dialects would soon be replaced, so it
  // waits for the first reading, though not for long.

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
