#include "server/lsp/DialectLoader.h"

namespace mlird {

namespace {

using std::chrono::milliseconds;

constexpr milliseconds patienceOfRequests{300};
constexpr milliseconds patienceOfDiagnostics{5000};
/// The least time between checks for changes. The server wakes once a second,
/// so there is one check a second.
constexpr milliseconds leastPause{500};
/// The pause is this many times as long as the last check took, so that a large
/// tree does not keep a core busy.
constexpr int pausePerLook = 20;

} // namespace

DialectLoader::DialectLoader(Session &session, tablegen::Project project)
    : session(session), project(std::move(project)),
      supervisor([this](StringRef /*job*/, Watch &watch) {
        return runInWorker(watch);
      }) {}

void DialectLoader::start() {
  if (!std::exchange(isStarted, true))
    advance();
}

bool DialectLoader::holdsRequests() const {
  return !hasAnswered && Clock::now() - jobStart < patienceOfRequests;
}

bool DialectLoader::holdsDiagnostics() const {
  return !hasAnswered && Clock::now() - jobStart < patienceOfDiagnostics;
}

/// Gives nothing if no file has changed.
std::string DialectLoader::runInWorker(Watch &watch) {
  if (latest && latest->isCurrent())
    return {};
  latest = tablegen::ProjectDialects::load(
      project, session.options.check.threads, watch);
  return latest->bytes().str();
}

void DialectLoader::advance() {
  if (std::optional<Outcome> outcome = supervisor.advance())
    finish(std::move(*outcome));
  if (isStarted && !supervisor.isBusy() && Clock::now() >= nextLook) {
    jobStart = Clock::now();
    nextLook = Clock::time_point::max();
    progress.emplace(session, "Reading TableGen files", project.root);
    supervisor.submit({});
  }
  if (progress)
    progress->update();
}

void DialectLoader::finish(Outcome outcome) {
  progress.reset();
  if (outcome.kind == Outcome::Retry)
    return refresh();
  hasAnswered = true;
  bool hasRead = outcome.kind == Outcome::Done && !outcome.text.empty();
  Clock::time_point now = Clock::now();
  Clock::duration pause =
      hasRead ? Clock::duration() : pausePerLook * (now - jobStart);
  nextLook =
      std::min(nextLook, now + std::max<Clock::duration>(pause, leastPause));
  if (outcome.kind == Outcome::Failed)
    session.logInfo(project.root +
                    ": cannot read the TableGen files: " + outcome.text);
  if (!hasRead)
    return;
  auto read = tablegen::ProjectDialects::fromBytes(std::move(outcome.text));
  if (!latest || !latest->hasSameTable(read))
    dialects = read.decodeTable();
  latest = std::move(read);
}

} // namespace mlird
