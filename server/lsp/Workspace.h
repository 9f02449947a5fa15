// The open documents: which of them have workers, and their configuration.

#ifndef MLIRD_SERVER_LSP_WORKSPACE_H
#define MLIRD_SERVER_LSP_WORKSPACE_H

#include "server/IrdlTrial.h"
#include "server/lsp/OpenDocument.h"

#include <list>

namespace mlird {

class Workspace {
public:
  explicit Workspace(Session &session) : session(session) {}

  void open(StringRef uri, std::string text, std::optional<int64_t> version);
  void close(StringRef uri);
  /// Null if the document is not open. Marks it as the most recently used.
  OpenDocument *find(StringRef uri);
  /// Runs a request about a file that need not be open.
  void askAboutFile(StringRef uri, Message request);
  /// Answers the request `id` once every document has listed its symbols.
  void searchSymbols(llvm::json::Value id, std::string query);
  void cancel(const llvm::json::Value &id);
  /// Answers every request with an error.
  void failAllRequests(const llvm::Twine &reason);
  /// Checks everything again, after a change of the settings.
  void restart();
  /// Checks again the documents whose configuration has changed on disk.
  void reloadConfiguration();
  /// The same for their TableGen files.
  void reloadDialects();

  /// Collects the workers' results, and starts the jobs that are waiting.
  void advance();
  bool hasWork() const;
  /// Adds the workers' sockets, and returns the timeout to give to `poll`.
  int addPollEntries(std::vector<pollfd> &entries) const;

private:
  struct SymbolSearch {
    llvm::json::Value id;
    std::string query;
  };

  /// Gives the document its current configuration. Returns false, and changes
  /// nothing, while that configuration's IRDL files are still being tried.
  bool configure(OpenDocument &document);
  std::shared_ptr<const Configuration> findConfiguration(StringRef path);
  /// Null if the document is in no project.
  std::shared_ptr<DialectLoader> findLoader(const OpenDocument &document,
                                            const Configuration &configuration);
  bool makeRoomForWorker();
  void finishSearches();

  Session &session;
  /// The least recently used comes first.
  std::list<OpenDocument> documents;
  std::vector<SymbolSearch> searches;
  ConfigurationFinder finder{readConfiguration};
  /// The latest trial for each configuration file.
  llvm::StringMap<std::unique_ptr<IrdlTrial>> trials;
  std::shared_ptr<const Configuration> defaults =
      std::make_shared<Configuration>();
  /// The documents of a project share its loader.
  std::map<tablegen::Project, std::shared_ptr<DialectLoader>> loaders;
  /// The error last shown for each configuration file.
  llvm::StringMap<std::string> shownErrors;
  std::chrono::steady_clock::time_point lastReload;
};

} // namespace mlird

#endif
