#include "server/lsp/Workspace.h"

#include "protocol/lsp/Diagnostics.h"

using llvm::lsp::ErrorCode;

namespace mlird {
namespace {

/// Each document in use has a worker of its own, so that a slow or fatal one
/// holds up no other.
constexpr std::ptrdiff_t maxWorkers = 8;

/// Looking is a few `stat`s, and works with editors that watch no files.
constexpr std::chrono::milliseconds reloadInterval{1000};

bool isActive(const OpenDocument &document) {
  return document.hasWork() || document.worker().isBusy();
}

} // namespace

void Workspace::open(StringRef uri, StringRef text,
                     std::optional<int64_t> version) {
  if (OpenDocument *document = find(uri))
    document->change(TextChange{std::nullopt, text}, version);
  else
    documents.emplace_back(session, uri.str(), text.str(), version);
}

void Workspace::close(StringRef uri) {
  OpenDocument *document = find(uri);
  if (!document)
    return;
  document->abandon(ErrorCode::ContentModified, "the document was closed");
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
      .ask(std::move(request));
}

void Workspace::cancel(const llvm::json::Value &id) {
  for (OpenDocument &document : documents)
    document.cancel(id);
}

void Workspace::abandon(const llvm::Twine &reason) {
  for (OpenDocument &document : documents)
    document.abandon(ErrorCode::RequestFailed, reason);
}

void Workspace::restart() {
  for (OpenDocument &document : documents)
    document.restart();
}

void Workspace::configure(OpenDocument &document) {
  std::shared_ptr<const Configuration> configuration = defaults;
  if (!session.options.configurationPath.empty())
    configuration = finder.at(session.options.configurationPath);
  else if (auto excluder = document.path.empty()
                               ? nullptr
                               : finder.excluding(document.path))
    configuration = std::move(excluder);
  else if (!document.path.empty())
    configuration = finder.forFile(document.path);
  else if (!root.empty())
    configuration = finder.forFolder(root);

  const std::string &error = configuration->error;
  if (std::exchange(shownErrors[configuration->path], error) != error &&
      !error.empty())
    session.outbox.showError(error);
  document.configure(std::move(configuration));
}

void Workspace::reloadConfiguration() {
  for (OpenDocument &document : documents)
    configure(document);
  lastReload = std::chrono::steady_clock::now();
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
  for (OpenDocument &document : documents)
    document.advance();
  documents.remove_if([](const OpenDocument &document) {
    return !document.isInEditor && !document.hasWork();
  });
  if (std::chrono::steady_clock::now() - lastReload >= reloadInterval)
    reloadConfiguration();

  for (OpenDocument &document : llvm::reverse(documents)) {
    if (!document.hasWork() || document.worker().isBusy())
      continue;
    if (!document.worker().isRunning() && !makeRoomForWorker())
      continue;
    configure(document);
    document.startWork();
  }
}

bool Workspace::hasWork() const {
  return llvm::any_of(documents, std::mem_fn(&OpenDocument::hasWork));
}

int Workspace::addPollEntries(std::vector<pollfd> &entries) const {
  for (const OpenDocument &document : documents)
    if (document.worker().isRunning())
      entries.push_back(document.worker().pollEntry());
  if (llvm::any_of(documents, isActive))
    return Worker::tickMilliseconds;
  return documents.empty() ? -1 : static_cast<int>(reloadInterval.count());
}

} // namespace mlird
