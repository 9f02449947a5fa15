// An open document in the server's own process: its text, its worker, and the
// work that waits for the worker.

#ifndef MLIRD_SERVER_LSP_OPENDOCUMENT_H
#define MLIRD_SERVER_LSP_OPENDOCUMENT_H

#include "server/Configuration.h"
#include "server/lsp/BackgroundCompiler.h"
#include "server/lsp/DialectLoader.h"
#include "server/lsp/DocumentHost.h"
#include "server/lsp/Progress.h"
#include "server/lsp/TextBuffer.h"
#include "server/worker/Worker.h"

#include <deque>

namespace mlird {

/// A request is answered for the text that it was asked about, except that an
/// edit cancels a costly one (see `Feature::cancelledByEdits`). Only the newest
/// text is checked, and that check runs before any request about that text.
class OpenDocument {
public:
  /// Without `text`, the document is not open in the editor, and exists only to
  /// provide a worker for a request about a file on disk.
  OpenDocument(Session &session, std::string uri,
               std::optional<std::string> text, std::optional<int64_t> version);

  const std::string uri;
  /// Empty unless the URI names a file.
  const std::string path;
  const bool isInEditor;

  void change(ArrayRef<TextChange> changes, std::optional<int64_t> newVersion);
  /// Checks the document again if `latest` is not the configuration it has.
  void configure(std::shared_ptr<const Configuration> latest);
  /// Checks the document again whenever the loader has other dialects. Null if
  /// the document is in no project.
  void takeDialectsFrom(const std::shared_ptr<DialectLoader> &latest);
  /// Checks the document again, in a new worker that sees the latest settings.
  void restart();

  /// Runs the user's compiler, if the settings name one.
  void didSave();
  /// Answers the request once the part at `position` has been reduced.
  llvm::Error reduce(Position position, llvm::json::Value request);

  void enqueue(Message request);
  /// Answers the request with an error at once, if it is about this document.
  void cancel(const llvm::json::Value &id);
  /// Answers every request with an error.
  void failAllRequests(llvm::lsp::ErrorCode code, const llvm::Twine &reason);

  /// Has the worker list the symbols of the present text, if it has not yet.
  void requestSymbols();
  bool awaitsSymbols() const { return symbolsWanted > symbolsListed; }
  /// As they were last listed.
  ArrayRef<ListedSymbol> symbols() const { return listedSymbols; }

  bool hasWork() const {
    return !checked || withheld || !requests.empty() || awaitsSymbols();
  }
  const Worker &worker() const { return supervisor; }
  const BackgroundCompiler &compiler() const { return background; }
  /// Starts the next job, and a worker if there is none. The worker must not be
  /// busy.
  void startWork();
  /// Exchanges bytes with the worker, and passes on a finished job's result.
  void advance();
  /// Kills the worker. The next one repeats the job that was under way.
  void stopWorker();

private:
  struct PendingRequest {
    Message request;
    /// How many edits there had been when the request arrived.
    uint64_t revision = 0;
    std::optional<int64_t> version;
    bool cancelledByEdits = false;
    bool submitted = false;
  };

  void replace(size_t begin, size_t end, StringRef replacement);
  void replaceAll(StringRef replacement);
  void checkAgain();
  CheckOptions checkOptions() const;
  size_t bytesCovered(const llvm::json::Value &params);
  void failRequests(function_ref<bool(const PendingRequest &)> select,
                    llvm::lsp::ErrorCode code, const llvm::Twine &reason);
  void skipCheck(StringRef failure = {});
  void answerWithoutWorker();
  void followDialects();
  void prepareFork();
  std::vector<Edit> takeEditsUpTo(uint64_t wanted);
  void finishCheck(const Outcome &outcome);
  void finishRequest(const Outcome &outcome);
  void finishSymbols(const Outcome &outcome);
  std::string runInWorker(StringRef bytes, Watch &watch);

  Session &session;
  TextBuffer text;
  std::optional<int64_t> version;
  std::shared_ptr<const Configuration> configuration;
  bool excluded = false;
  std::shared_ptr<DialectLoader> loader;
  /// The dialects that the worker is given.
  std::shared_ptr<const ods::Table> dialects;
  /// The diagnostics of the newest text, while the loader holds them back.
  std::optional<std::string> withheld;

  /// Counts edits. Unlike the client's version, it always goes up by one.
  uint64_t revision = 0;
  uint64_t revisionAtFork = 0;
  /// The edits that have not yet been sent to the running worker.
  std::deque<Edit> unsent;
  std::deque<PendingRequest> requests;
  /// Whether the diagnostics of the newest text have been published.
  bool checked;
  std::vector<ListedSymbol> listedSymbols;
  /// The latest revisions whose symbols were asked for, sent for, and listed.
  std::optional<uint64_t> symbolsWanted;
  std::optional<uint64_t> symbolsSubmitted;
  std::optional<uint64_t> symbolsListed;
  enum class Job : uint8_t { Check, StaleCheck, Request, Symbols };
  Job job = Job::Check;
  std::optional<Progress> progress;
  Worker supervisor;
  BackgroundCompiler background{session, uri, path};
  /// Exists only in the worker.
  std::optional<DocumentHost> host;
};

} // namespace mlird

#endif
