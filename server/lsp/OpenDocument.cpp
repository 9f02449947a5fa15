#include "server/lsp/OpenDocument.h"

#include "protocol/lsp/Diagnostics.h"
#include "server/lsp/CodeActions.h"

namespace json = llvm::json;
using llvm::lsp::ErrorCode;
using llvm::lsp::Logger;

namespace mlird {
namespace {

constexpr StringLiteral tooLarge = "a document must be smaller than 1 GiB";
constexpr StringLiteral changed = "the document has changed";

/// A request about less text than this is quick, so an edit lets it finish.
constexpr size_t costlyBytes = size_t{256} << 10;

std::string pathOfDocument(StringRef uri) {
  // LLVM's extension for VS Code opens bytecode files with the second scheme.
  if (uri.starts_with("file:") || uri.starts_with("mlir.bytecode-mlir:"))
    return pathOfUri(uri).value_or("");
  return "";
}

} // namespace

OpenDocument::OpenDocument(Session &session, std::string uri,
                           std::optional<std::string> text,
                           std::optional<int64_t> version)
    : uri(std::move(uri)), path(pathOfDocument(this->uri)),
      isInEditor(text.has_value()), session(session),
      text(std::move(text).value_or(""), session.client.columnUnit),
      version(version), checked(!isInEditor),
      supervisor([this](StringRef bytes, Watch &watch) {
        return runInWorker(bytes, watch);
      }) {}

void OpenDocument::change(ArrayRef<TextChange> changes,
                          std::optional<int64_t> newVersion) {
  for (const TextChange &change : changes) {
    if (!change.range) {
      replaceAll(change.text);
      continue;
    }
    auto [begin, end] = std::minmax(
        {text.offsetOf(change.range->start), text.offsetOf(change.range->end)});
    replace(begin, end, change.text);
  }
  failRequests(std::mem_fn(&PendingRequest::cancelledByEdits),
               ErrorCode::ContentModified, changed);
  version = newVersion;
  checkAgain();
}

void OpenDocument::checkAgain() {
  checked = false;
  withheld.reset();
  if (job == Job::Check)
    job = Job::StaleCheck;
}

void OpenDocument::replace(size_t begin, size_t end, StringRef replacement) {
  text.replace(begin, end, replacement);
  ++revision;
  background.follow({static_cast<uint32_t>(begin), static_cast<uint32_t>(end)},
                    replacement.size());
  if (text.size() >= maxDocumentBytes)
    stopWorker();
  if (supervisor.isRunning())
    unsent.push_back(
        {{static_cast<uint32_t>(begin), static_cast<uint32_t>(end)},
         replacement.str()});
}

/// Replaces only what differs, so that the check stays incremental.
void OpenDocument::replaceAll(StringRef replacement) {
  StringRef old = text.flatten();
  size_t prefix = std::ranges::mismatch(old, replacement).in1 - old.begin();
  old = old.drop_front(prefix);
  replacement = replacement.drop_front(prefix);
  while (!old.empty() && replacement.ends_with(old.back())) {
    old = old.drop_back();
    replacement = replacement.drop_back();
  }
  replace(prefix, prefix + old.size(), replacement);
}

void OpenDocument::configure(std::shared_ptr<const Configuration> latest) {
  if (latest == configuration)
    return;
  configuration = std::move(latest);
  excluded = !path.empty() && configuration->excludes(path);
  restart();
}

void OpenDocument::takeDialectsFrom(
    const std::shared_ptr<DialectLoader> &latest) {
  if (std::exchange(loader, latest) != latest)
    restart();
  followDialects();
}

void OpenDocument::followDialects() {
  if (std::shared_ptr<const ods::Table> latest =
          loader ? loader->table() : nullptr;
      std::exchange(dialects, latest) != latest)
    restart();
  if (withheld && !loader->holdsDiagnostics())
    session.outbox.append(*std::exchange(withheld, std::nullopt));
}

CheckOptions OpenDocument::checkOptions() const {
  CheckOptions options = session.options.check;
  options.findDialects = [this] { return dialects; };
  if (!session.settings.tosaTarget.empty())
    options.tosaTarget = session.settings.tosaTarget;
  return configuration ? configuration->applyTo(std::move(options)) : options;
}

void OpenDocument::didSave() {
  if (background.isSet() && !excluded && text.size() < maxDocumentBytes)
    background.check(text.flatten(), checkOptions());
}

llvm::Error OpenDocument::reduce(Position position, json::Value request) {
  if (!background.isSet())
    return requestError(ErrorCode::RequestFailed,
                        "set mlird.compiler.command to the command that fails");
  if (text.size() >= maxDocumentBytes)
    return requestError(ErrorCode::RequestFailed, tooLarge);
  uint32_t offset = text.offsetOf(position);
  background.reduce(text.flatten(), offset, checkOptions(), std::move(request));
  return llvm::Error::success();
}

void OpenDocument::restart() {
  background.noteSettings();
  stopWorker();
  withheld.reset();
  checked = !isInEditor;
}

void OpenDocument::stopWorker() {
  supervisor.stop();
  unsent.clear();
  progress.reset();
  if (!requests.empty())
    requests.front().submitted = false;
}

/// The size of the request's `range`, or of the whole text if it has none.
size_t OpenDocument::bytesCovered(const json::Value &params) {
  RangeParams ranged;
  json::Path::Root root;
  if (!fromJSON(params, ranged, root))
    return text.size();
  return llvm::AbsoluteDifference(text.offsetOf(ranged.range.start),
                                  text.offsetOf(ranged.range.end));
}

void OpenDocument::enqueue(Message request) {
  bool cancelledByEdits = findFeature(request.method)->cancelledByEdits &&
                          bytesCovered(request.content) >= costlyBytes;
  requests.push_back({std::move(request), revision, version, cancelledByEdits});
}

void OpenDocument::requestSymbols() {
  if (isInEditor)
    symbolsWanted = revision;
}

void OpenDocument::failRequests(
    function_ref<bool(const PendingRequest &)> select, ErrorCode code,
    const llvm::Twine &reason) {
  for (const PendingRequest &pending :
       llvm::make_filter_range(requests, select)) {
    session.outbox.reply(pending.request.id, requestError(code, reason));
    if (pending.submitted)
      supervisor.withdrawJob();
  }
  std::erase_if(requests, select);
}

void OpenDocument::cancel(const json::Value &id) {
  background.cancel(&id, ErrorCode::RequestCancelled,
                    "the request was cancelled");
  failRequests(
      [&](const PendingRequest &pending) { return pending.request.id == id; },
      ErrorCode::RequestCancelled, "the request was cancelled");
}

void OpenDocument::failAllRequests(ErrorCode code, const llvm::Twine &reason) {
  background.cancel(nullptr, code, reason);
  failRequests([](const PendingRequest &) { return true; }, code, reason);
}

void OpenDocument::skipCheck(StringRef failure) {
  publishUnchecked(session.outbox, uri, version, failure);
  checked = true;
}

/// A new worker starts from the newest text, in the memory that it inherits.
void OpenDocument::prepareFork() {
  unsent.clear();
  text.flatten();
  revisionAtFork = revision;
}

std::vector<Edit> OpenDocument::takeEditsUpTo(uint64_t wanted) {
  std::vector<Edit> edits;
  for (; unsent.size() > revision - wanted; unsent.pop_front())
    edits.push_back(std::move(unsent.front()));
  return edits;
}

/// Deals with a document that is excluded or too large. An excluded one has no
/// diagnostics, so it is not fixed or formatted on saving either.
void OpenDocument::answerWithoutWorker() {
  if (excluded && !checked)
    skipCheck();
  for (; excluded && !requests.empty(); requests.pop_front()) {
    const Message &request = requests.front().request;
    if (request.method == codeActionMethod)
      session.outbox.reply(
          request.id, actionsOfExcludedFile(request.content, session.client));
    else if (isFormatting(request.method))
      session.outbox.reply(request.id, nullptr);
    else
      break;
  }
  if (text.size() >= maxDocumentBytes) {
    failAllRequests(ErrorCode::RequestFailed, tooLarge);
    listedSymbols.clear();
    symbolsListed = revision;
    if (!checked)
      skipCheck(tooLarge);
  }
}

void OpenDocument::startWork() {
  // A new worker starts from the newest text, so it cannot answer a request
  // about an older one.
  if (!supervisor.isRunning())
    failRequests(
        [&](const PendingRequest &pending) {
          return pending.revision != revision;
        },
        ErrorCode::ContentModified, changed);
  answerWithoutWorker();
  bool isAsked = !requests.empty() || awaitsSymbols();
  if (checked && (!isAsked || (withheld && loader->holdsRequests())))
    return;

  if (!supervisor.isRunning())
    prepareFork();
  if (!progress)
    progress.emplace(session, "Checking", uri);
  if (!checked && (requests.empty() || requests.front().revision == revision)) {
    job = Job::Check;
    supervisor.submit(
        checkJob(takeEditsUpTo(revision), version, background.verdict()));
    return;
  }
  if (requests.empty()) {
    job = Job::Symbols;
    symbolsSubmitted = revision;
    supervisor.submit(symbolsJob(takeEditsUpTo(revision)));
    return;
  }
  PendingRequest &next = requests.front();
  next.submitted = true;
  job = Job::Request;
  supervisor.submit(
      requestJob(takeEditsUpTo(next.revision), next.version, next.request));
}

void OpenDocument::advance() {
  if (background.advance())
    checkAgain();
  if (std::optional<Outcome> outcome = supervisor.advance()) {
    if (outcome->kind == Outcome::Retry)
      session.logInfo(uri + ": the worker " + outcome->text +
                      "; starting another");
    if (job == Job::Request)
      finishRequest(*outcome);
    else if (job == Job::Check)
      finishCheck(*outcome);
    else if (job == Job::Symbols)
      finishSymbols(*outcome);
  }
  followDialects();
  if (checked && requests.empty() && !awaitsSymbols())
    progress.reset();
  else if (progress)
    progress->update();
}

void OpenDocument::finishCheck(const Outcome &outcome) {
  if (outcome.kind == Outcome::Failed)
    skipCheck(outcome.text);
  if (outcome.kind != Outcome::Done)
    return;
  JobResult result = JobResult::read(outcome.text);
  if (result.asksForDialects && loader) {
    loader->start();
    withheld = result.messages;
  } else {
    session.outbox.append(result.messages);
  }
  checked = true;
  progress.reset();
  followDialects();
  if (result.hasMuchGarbage && revision != revisionAtFork) {
    Logger::debug("{0}: replacing the worker to free memory", uri);
    restart();
  }
}

void OpenDocument::finishRequest(const Outcome &outcome) {
  bool wasCancelled = requests.empty() || !requests.front().submitted;
  if (wasCancelled)
    return;
  requests.front().submitted = false;
  if (outcome.kind == Outcome::Retry)
    return;
  if (outcome.kind == Outcome::Done)
    session.outbox.append(JobResult::read(outcome.text).messages);
  else
    session.outbox.reply(requests.front().request.id,
                         requestError(ErrorCode::InternalError, outcome.text));
  requests.pop_front();
}

void OpenDocument::finishSymbols(const Outcome &outcome) {
  if (outcome.kind == Outcome::Retry)
    return;
  listedSymbols =
      readSymbols(outcome.kind == Outcome::Done ? StringRef(outcome.text) : "");
  symbolsListed = symbolsSubmitted;
}

std::string OpenDocument::runInWorker(StringRef bytes, Watch &watch) {
  if (!host) {
    CheckOptions options = checkOptions();
    options.watch = &watch;
    host.emplace(session, uri, text.flatten(), std::move(options),
                 configuration->path, background.verdict());
  }
  return host->run(bytes, [this] { return supervisor.isJobWanted(); });
}

} // namespace mlird
