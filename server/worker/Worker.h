// A forked process that runs MLIR, and its supervisor.

#ifndef MLIRD_SERVER_WORKER_WORKER_H
#define MLIRD_SERVER_WORKER_WORKER_H

#include "checks/CheckOptions.h"

#include <chrono>
#include <functional>
#include <memory>

#include <poll.h>

namespace mlird {

class StepBoard;
struct Overrun;

struct WorkerLimits {
  /// The processor time that one step may take.
  std::chrono::milliseconds stepTime = std::chrono::seconds(5);
  /// How long a job may go on without starting or ending a step.
  std::chrono::milliseconds silence = std::chrono::seconds(30);
  /// The memory that one step may take. The work between two steps may take
  /// four times as much.
  uint64_t stepBytes = uint64_t{2} << 30;
  /// How many times a job's worker may die before the job fails.
  unsigned deaths = 200;
};

/// How a job ended.
struct Outcome {
  enum Kind : uint8_t {
    Done,   ///< `text` is the handler's result.
    Retry,  ///< The process is gone, but the job is worth submitting again.
    Failed, ///< The process is gone, and `text` says why, as a sentence.
  };

  Kind kind = Done;
  std::string text;
};

/// Runs one job at a time in a forked process, and never blocks the caller,
/// which must be its process's only thread. The steps that crashed are
/// remembered when the process is replaced.
class Worker {
public:
  /// Called in the forked process. State that it keeps lasts from job to job.
  using Handler = std::function<std::string(StringRef job, Watch &watch)>;

  /// The longest that the owner may wait between calls of `advance`, while a
  /// job runs.
  static constexpr int tickMilliseconds = 50;

  explicit Worker(Handler handler, const WorkerLimits &limits = {});
  ~Worker();
  Worker(const Worker &) = delete;
  Worker &operator=(const Worker &) = delete;

  bool isRunning() const { return process != nullptr; }
  bool isBusy() const { return busy; }

  /// Forks if no process is running. The worker must not be busy.
  void submit(StringRef job);
  /// What to wait for before the next `advance`.
  pollfd pollEntry() const;
  /// Moves bytes and enforces the limits. Returns the outcome of the job, if it
  /// has just ended.
  std::optional<Outcome> advance();
  /// Tells the handler that it may cut the job short. The job still has an
  /// outcome.
  void withdrawJob();
  /// Whether the job has not been withdrawn. A handler may call this often.
  bool isJobWanted() const;
  /// Kills the process, and forgets its job.
  void stop();

private:
  struct Process;

  void start();
  Outcome reapWorker(const std::optional<Overrun> &overrun);
  Outcome finish(Outcome::Kind kind, std::string text);

  Handler handler;
  WorkerLimits limits;
  std::unique_ptr<StepBoard> board;
  std::unique_ptr<Process> process;
  std::string startError;
  bool busy = false;
  /// Both count since the last job that was done or failed.
  unsigned deaths = 0;
  unsigned deathsOutsideSteps = 0;
};

} // namespace mlird

#endif
