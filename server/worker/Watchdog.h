// Notices a worker that hangs or allocates without bound.

#ifndef MLIRD_SERVER_WORKER_WATCHDOG_H
#define MLIRD_SERVER_WORKER_WATCHDOG_H

#include "server/worker/StepBoard.h"
#include "server/worker/Worker.h"

namespace mlird {

struct Overrun {
  /// Such as "did not finish in 5 s".
  std::string what;
  /// The step at fault, or 0 if that is not certain.
  uint64_t step = 0;
};

/// Watches the time and memory that one job takes.
class Watchdog {
public:
  Watchdog(pid_t worker, const StepBoard &board, const WorkerLimits &limits);

  /// Looks at the worker at most once a tick, however often it is called.
  std::optional<Overrun> inspect();

private:
  struct Usage {
    /// Elapsed time, counted in ticks so that a suspended machine adds none.
    std::chrono::milliseconds waited{};
    std::chrono::milliseconds processor{};
    uint64_t bytes = 0;
  };

  void measure();

  pid_t worker;
  const StepBoard &board;
  const WorkerLimits &limits;
  std::chrono::steady_clock::time_point lastTick;
  Usage now;
  std::optional<uint64_t> progress;
  Usage atProgress;
  std::map<StepBoard::Run, Usage> atStart;
};

} // namespace mlird

#endif
