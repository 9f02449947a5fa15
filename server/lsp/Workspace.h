// The open documents: which of them have workers, and their configuration.

#ifndef MLIRD_SERVER_LSP_WORKSPACE_H
#define MLIRD_SERVER_LSP_WORKSPACE_H

#include "server/lsp/OpenDocument.h"

#include <list>

namespace mlird {

class Workspace {
public:
  explicit Workspace(Session &session) : session(session) {}

  /// Its configuration serves the documents that are not files.
  void setRoot(std::string folder) { root = std::move(folder); }

  void open(StringRef uri, StringRef text, std::optional<int64_t> version);
  void close(StringRef uri);
  /// Null if it is not open. Counts as a use.
  OpenDocument *find(StringRef uri);
  /// Runs a request about a file that need not be open.
  void askAboutFile(StringRef uri, Message request);
  void cancel(const llvm::json::Value &id);
  /// Answers every request with an error.
  void abandon(const llvm::Twine &reason);
  /// Checks everything again, after a change of the settings.
  void restart();
  /// Checks again the documents whose configuration has changed on disk.
  void reloadConfiguration();

  /// Hears from the workers, and gives them what there is to do.
  void advance();
  bool hasWork() const;
  /// Adds what to wait for, and returns for how many milliseconds at most.
  int addPollEntries(std::vector<pollfd> &entries) const;

private:
  void configure(OpenDocument &document);
  bool makeRoomForWorker();

  Session &session;
  /// The least recently used comes first.
  std::list<OpenDocument> documents;
  std::string root;
  ConfigurationFinder finder;
  std::shared_ptr<const Configuration> defaults =
      std::make_shared<Configuration>();
  /// The error last shown for each configuration file.
  llvm::StringMap<std::string> shownErrors;
  std::chrono::steady_clock::time_point lastReload;
};

} // namespace mlird

#endif
