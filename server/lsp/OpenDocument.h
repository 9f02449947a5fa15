// An open document's side in the front process: its text, its worker, and the
// work that waits for that.

#ifndef MLIRD_SERVER_LSP_OPENDOCUMENT_H
#define MLIRD_SERVER_LSP_OPENDOCUMENT_H

#include "server/Configuration.h"
#include "server/lsp/DocumentHost.h"
#include "server/lsp/Progress.h"
#include "server/lsp/TextBuffer.h"
#include "server/worker/Worker.h"

#include <deque>

namespace mlird {

struct TextChange {
  /// None for the whole text.
  std::optional<std::pair<Position, Position>> range;
  StringRef text;
};

/// A request is answered for the text that it was asked about, unless it is a
/// costly one that an edit overtakes. Only the newest text is checked, and
/// before any request about it.
class OpenDocument {
public:
  /// Without `text` it is only a place to run requests about a file on disk.
  OpenDocument(Session &session, std::string uri,
               std::optional<std::string> text, std::optional<int64_t> version);

  const std::string uri;
  /// Empty unless it is a file.
  const std::string path;
  const bool isInEditor;

  void change(ArrayRef<TextChange> changes, std::optional<int64_t> newVersion);
  /// Checks again, if the configuration is new.
  void configure(std::shared_ptr<const Configuration> latest);
  /// Checks again, in a worker that sees the present settings.
  void restart();

  void ask(Message request);
  /// Answers the request at once, if it is one of this document's.
  void cancel(const llvm::json::Value &id);
  /// Answers every request with an error.
  void abandon(llvm::lsp::ErrorCode code, const llvm::Twine &reason);

  bool hasWork() const { return !checked || !requests.empty(); }
  const Worker &worker() const { return supervisor; }
  /// Starts the next job, and a worker if there is none. Must not be busy.
  void startWork();
  /// Hears from the worker.
  void advance();
  /// Ends the worker. What it was doing is done again by the next.
  void stopWorker();

private:
  struct Waiting {
    Message request;
    /// How many edits there had been when it was asked.
    uint64_t revision = 0;
    bool yieldsToEdits = false;
    bool submitted = false;
  };

  void replace(size_t begin, size_t end, StringRef replacement);
  void replaceAll(StringRef replacement);
  size_t bytesCovered(const llvm::json::Value &params);
  void refuse(function_ref<bool(const Waiting &)> select,
              llvm::lsp::ErrorCode code, const llvm::Twine &reason);
  void skipCheck(StringRef failure = {});
  void settleWithoutWorker();
  void prepareFork();
  std::vector<Edit> takeEditsUpTo(uint64_t wanted);
  void finishCheck(const Outcome &outcome);
  void finishRequest(const Outcome &outcome);
  std::string runInWorker(StringRef bytes, Watch &watch);

  Session &session;
  TextBuffer text;
  std::optional<int64_t> version;
  std::shared_ptr<const Configuration> configuration;
  bool excluded = false;

  uint64_t revision = 0;
  uint64_t revisionAtFork = 0;
  /// The newest edits, which the running worker lacks.
  std::deque<Edit> unsent;
  std::deque<Waiting> requests;
  /// Whether the newest text has its diagnostics.
  bool checked;
  enum class Job : uint8_t { Check, StaleCheck, Request } job = Job::Check;
  std::optional<Progress> progress;
  Worker supervisor;
  /// Exists only in the worker.
  std::optional<DocumentHost> host;
};

} // namespace mlird

#endif
