#include "server/lsp/Workspace.h"

#include "protocol/lsp/Diagnostics.h"

using llvm::lsp::ErrorCode;

namespace mlird {
namespace {

/// Each document in use has a worker of its own, so that one on which MLIR is
/// slow or crashes holds up no other.
constexpr std::ptrdiff_t maxWorkers = 8;

/// How often to look for changes to the configuration. That costs only a few
/// `stat` calls, and works with editors that watch no files.
constexpr std::chrono::milliseconds reloadInterval{1000};

bool isActive(const OpenDocument &document) {
  return document.hasWork() || document.worker().isBusy();
}

/// An editor shows only the start of a message, so the reason comes first.
std::string describeError(const Configuration &configuration) {
  StringRef reason = configuration.error;
  return (reason + (reason.ends_with("?") ? "" : ".") +
          " The default settings apply until " + configuration.path +
          " is corrected.")
      .str();
}

} // namespace

void Workspace::open(StringRef uri, std::string text,
                     std::optional<int64_t> version) {
  if (OpenDocument *document = find(uri))
    document->change(TextChange{std::nullopt, text}, version);
  else
    documents.emplace_back(session, uri.str(), std::move(text), version);
}

void Workspace::close(StringRef uri) {
  OpenDocument *document = find(uri);
  if (!document)
    return;
  document->failAllRequests(ErrorCode::ContentModified,
                            "the document was closed");
  documents.pop_back();
  publishUnchecked(session.outbox, uri, std::nullopt);
}

OpenDocument *Workspace::find(StringRef uri) {
  auto found = llvm::find_if(documents, [&](const OpenDocument &document) {
    return document.isInEditor && document.uri == uri;
  });
  if (found == documents.end())
    return nullptr;
  documents.splice(documents.end(), documents, found);
  return &*found;
}

void Workspace::askAboutFile(StringRef uri, Message request) {
  documents.emplace_back(session, uri.str(), std::nullopt, std::nullopt)
      .enqueue(std::move(request));
}

void Workspace::searchSymbols(llvm::json::Value id, std::string query) {
  for (OpenDocument &document : documents)
    document.requestSymbols();
  searches.push_back({std::move(id), std::move(query)});
}

void Workspace::finishSearches() {
  if (searches.empty() ||
      llvm::any_of(documents, std::mem_fn(&OpenDocument::awaitsSymbols)))
    return;
  SmallVector<ArrayRef<ListedSymbol>> lists;
  for (const OpenDocument &document : llvm::reverse(documents))
    lists.push_back(document.symbols());
  for (const SymbolSearch &search : std::exchange(searches, {}))
    session.outbox.streamReply(search.id, [&](llvm::json::OStream &out) {
      writeMatchingSymbols(out, search.query, lists);
      return llvm::Error::success();
    });
}

void Workspace::cancel(const llvm::json::Value &id) {
  if (std::erase_if(searches, [&](const SymbolSearch &search) {
        return search.id == id;
      }))
    session.outbox.reply(id, requestError(ErrorCode::RequestCancelled,
                                          "the request was cancelled"));
  for (OpenDocument &document : documents)
    document.cancel(id);
}

void Workspace::failAllRequests(const llvm::Twine &reason) {
  for (const SymbolSearch &search : std::exchange(searches, {}))
    session.outbox.reply(search.id,
                         requestError(ErrorCode::RequestFailed, reason));
  for (OpenDocument &document : documents)
    document.failAllRequests(ErrorCode::RequestFailed, reason);
}

void Workspace::restart() {
  for (OpenDocument &document : documents)
    document.restart();
}

/// `path` is empty for a document that is not a file.
std::shared_ptr<const Configuration>
Workspace::findConfiguration(StringRef path) {
  if (!session.options.configurationPath.empty())
    return finder.at(session.options.configurationPath);
  if (path.empty())
    return session.root.empty() ? defaults : finder.forFolder(session.root);
  if (auto excluder = finder.excluding(path))
    return excluder;
  return finder.forFile(path);
}

std::shared_ptr<DialectLoader>
Workspace::findLoader(const OpenDocument &document,
                      const Configuration &configuration) {
  if (document.path.empty() && session.root.empty())
    return nullptr;
  std::optional<tablegen::Project> project = tablegen::findProject(
      document.path.empty() ? session.root + "/untitled" : document.path,
      configuration.path, configuration.tablegen, session.root);
  if (!project)
    return nullptr;
  std::shared_ptr<DialectLoader> &loader = loaders[*project];
  if (!loader)
    loader = std::make_shared<DialectLoader>(session, *project);
  return loader;
}

bool Workspace::configure(OpenDocument &document) {
  std::shared_ptr<const Configuration> configuration =
      findConfiguration(document.path);
  std::unique_ptr<IrdlTrial> &trial = trials[configuration->path];
  if (!trial || trial->untried != configuration)
    trial = std::make_unique<IrdlTrial>(configuration);
  configuration = trial->result();
  if (!configuration)
    return false;

  const std::string &error = configuration->error;
  if (std::exchange(shownErrors[configuration->path], error) != error &&
      !error.empty())
    session.outbox.showError(describeError(*configuration));
  document.takeDialectsFrom(findLoader(document, *configuration));
  document.configure(std::move(configuration));
  return true;
}

void Workspace::reloadConfiguration() {
  for (OpenDocument &document : documents)
    configure(document);
  lastReload = std::chrono::steady_clock::now();
}

void Workspace::reloadDialects() {
  for (auto &entry : loaders)
    entry.second->refresh();
}

bool Workspace::makeRoomForWorker() {
  auto hasWorker = [](const OpenDocument &document) {
    return document.worker().isRunning();
  };
  if (llvm::count_if(documents, hasWorker) < maxWorkers)
    return true;
  for (OpenDocument &document : documents) {
    if (hasWorker(document) && !isActive(document)) {
      document.stopWorker();
      return true;
    }
  }
  return false;
}

void Workspace::advance() {
  // Drop the loaders that no document uses any more.
  std::erase_if(
      loaders, [](const auto &entry) { return entry.second.use_count() == 1; });
  for (auto &entry : loaders)
    entry.second->advance();
  for (OpenDocument &document : documents)
    document.advance();
  documents.remove_if([](const OpenDocument &document) {
    return !document.isInEditor && !document.hasWork();
  });
  bool trialEnded = false;
  for (auto &trial : trials)
    trialEnded |= trial.second->advance();
  if (trialEnded ||
      std::chrono::steady_clock::now() - lastReload >= reloadInterval)
    reloadConfiguration();

  for (OpenDocument &document : llvm::reverse(documents)) {
    if (!document.hasWork() || document.worker().isBusy())
      continue;
    if (!document.worker().isRunning() && !makeRoomForWorker())
      continue;
    if (configure(document))
      document.startWork();
  }
  finishSearches();
}

bool Workspace::hasWork() const {
  return llvm::any_of(documents, std::mem_fn(&OpenDocument::hasWork));
}

int Workspace::addPollEntries(std::vector<pollfd> &entries) const {
  for (const OpenDocument &document : documents)
    if (document.worker().isRunning())
      entries.push_back(document.worker().pollEntry());
  bool isCompiling = false;
  for (const OpenDocument &document : documents)
    isCompiling |= document.compiler().addPollEntries(entries);
  bool isLoading = false;
  for (const auto &trial : trials) {
    if (trial.second->result())
      continue;
    entries.push_back(trial.second->pollEntry());
    isLoading = true;
  }
  for (const auto &entry : loaders) {
    entries.push_back(entry.second->worker().pollEntry());
    isLoading |= entry.second->worker().isBusy();
  }
  if (isLoading || isCompiling || llvm::any_of(documents, isActive))
    return Worker::tickMilliseconds;
  return documents.empty() ? -1 : static_cast<int>(reloadInterval.count());
}

} // namespace mlird
