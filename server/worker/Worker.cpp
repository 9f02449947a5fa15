#include "server/worker/Worker.h"

#include "server/worker/Child.h"
#include "server/worker/MemoryLimit.h"
#include "server/worker/Watchdog.h"
#include "server/worker/Wire.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FormatVariadic.h"

#include <csignal>
#include <utility>

#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mlird {
namespace {

/// Enough retries to survive a stray `kill`, but not to loop on a crash.
constexpr unsigned maxDeathsOutsideSteps = 3;
/// A few statements may each ask for too much memory. After this many deaths
/// under a limit, it is the file as a whole that does not fit.
constexpr unsigned maxDeathsUnderMemoryLimit = 8;

bool exitedWith(int status, int code) {
  return WIFEXITED(status) && WEXITSTATUS(status) == code;
}

std::string describeDeath(int status) {
  if (exitedWith(status, outOfMemoryExitCode))
    return "ran out of memory" + describeMemoryLimit();
  if (!WIFSIGNALED(status))
    return llvm::formatv("gave up (exit code {0})", WEXITSTATUS(status));
  int signal = WTERMSIG(status);
  const char *name = sigabbrev_np(signal);
  return llvm::formatv("{0} (SIG{1})",
                       signal == SIGKILL ? "was killed" : "crashed",
                       name ? name : std::to_string(signal));
}

} // namespace

/// The supervisor's end of a live worker.
struct Worker::Process {
  pid_t id = 0;
  int socket = -1;
  std::string outgoing;
  size_t sent = 0;
  std::string incoming;
  std::optional<Watchdog> watchdog;

  /// Returns false once the worker's end has closed.
  bool exchange();
  std::optional<std::string> takeResult();
  /// Returns the status of `waitpid`.
  int kill() const;
};

bool Worker::Process::exchange() {
  while (sent < outgoing.size()) {
    ssize_t count = send(socket, outgoing.data() + sent, outgoing.size() - sent,
                         MSG_DONTWAIT | MSG_NOSIGNAL);
    if (count <= 0)
      break;
    sent += count;
  }
  std::array<char, 1 << 16> buffer;
  while (true) {
    ssize_t count = recv(socket, buffer.data(), buffer.size(), MSG_DONTWAIT);
    if (count <= 0)
      return count < 0 && (errno == EAGAIN || errno == EINTR);
    incoming.append(buffer.data(), count);
  }
}

std::optional<std::string> Worker::Process::takeResult() {
  if (incoming.size() < sizeof(uint64_t) + WireReader{incoming}.number())
    return std::nullopt;
  outgoing = std::string();
  incoming.erase(0, sizeof(uint64_t));
  return std::exchange(incoming, {});
}

int Worker::Process::kill() const {
  ::kill(id, SIGKILL);
  close(socket);
  int status = 0;
  llvm::sys::RetryAfterSignal(-1, waitpid, id, &status, 0);
  return status;
}

Worker::Worker(Handler handler, const WorkerLimits &limits)
    : handler(std::move(handler)), limits(limits),
      board(std::make_unique<StepBoard>()) {}

Worker::~Worker() { stop(); }

void Worker::start() {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
    startError = llvm::sys::StrError();
    return;
  }
  board->wipe();
  // If our parent left SIGCHLD ignored, `waitpid` would lose the worker's
  // status.
  std::signal(SIGCHLD, SIG_DFL);
  pid_t parent = getpid();
  pid_t id = fork();
  if (id == 0) {
    close(ends[0]);
    runChild(parent, ends[1],
             [this](StringRef job) { return handler(job, *board); });
  }
  if (id < 0) {
    startError = llvm::sys::StrError();
    close(ends[0]);
  } else {
    process = std::make_unique<Process>();
    process->id = id;
    process->socket = ends[0];
  }
  close(ends[1]);
}

void Worker::submit(StringRef job) {
  busy = true;
  board->setJobWanted(true);
  if (!process)
    start();
  if (!process)
    return;
  WireWriter writer;
  writer.string(job);
  process->outgoing = std::move(writer.bytes);
  process->sent = 0;
  process->watchdog.emplace(process->id, *board, limits);
}

pollfd Worker::pollEntry() const {
  if (!process)
    return {-1, 0, 0};
  if (process->sent < process->outgoing.size())
    return {process->socket, POLLIN | POLLOUT, 0};
  return {process->socket, POLLIN, 0};
}

std::optional<Outcome> Worker::advance() {
  if (!process) {
    if (!busy)
      return std::nullopt;
    return finish(Outcome::Failed, "cannot start a worker: " + startError);
  }
  bool alive = process->exchange();
  if (!busy) {
    if (!alive)
      stop();
    return std::nullopt;
  }
  if (std::optional<std::string> result = process->takeResult())
    return finish(Outcome::Done, std::move(*result));
  if (!alive)
    return reapWorker(std::nullopt);
  if (std::optional<Overrun> overrun = process->watchdog->inspect())
    return reapWorker(overrun);
  return std::nullopt;
}

Outcome Worker::reapWorker(const std::optional<Overrun> &overrun) {
  int status = std::exchange(process, nullptr)->kill();
  if (exitedWith(status, noThreadExitCode))
    return finish(
        Outcome::Failed,
        llvm::formatv("cannot start a thread with a {0} MiB stack: "
                      "the limit on memory{1} or on processes is too low",
                      workerStackBytes >> 20, describeMemoryLimit()));
  std::string died = overrun ? overrun->what : describeDeath(status);
  if (exitedWith(status, outOfMemoryExitCode) && hasMemoryLimit() &&
      deaths >= maxDeathsUnderMemoryLimit)
    return finish(Outcome::Failed, "the checker " + died);
  if (overrun && overrun->step)
    board->refuse(overrun->step, died);
  else if (!board->blame(died) &&
           (overrun || ++deathsOutsideSteps == maxDeathsOutsideSteps))
    return finish(Outcome::Failed,
                  "the checker " + died + " outside any statement");
  if (++deaths == limits.deaths)
    return finish(Outcome::Failed,
                  llvm::formatv("the checker was restarted {0} times; the last "
                                "time, MLIR {1}",
                                deaths, died));
  busy = false;
  return {Outcome::Retry, died};
}

Outcome Worker::finish(Outcome::Kind kind, std::string text) {
  busy = false;
  deaths = deathsOutsideSteps = 0;
  board->acquitSuspects();
  return {kind, std::move(text)};
}

void Worker::withdrawJob() { board->setJobWanted(false); }

bool Worker::isJobWanted() const { return board->isJobWanted(); }

void Worker::stop() {
  if (process)
    std::exchange(process, nullptr)->kill();
  busy = false;
}

} // namespace mlird
