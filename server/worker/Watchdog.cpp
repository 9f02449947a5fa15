#include "server/worker/Watchdog.h"

#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Process.h"

#include <ctime>
#include <fstream>

namespace mlird {
namespace {

using std::chrono::milliseconds;

constexpr milliseconds tick{Worker::tickMilliseconds};
constexpr uint64_t allowanceBetweenSteps = 4;

std::string tookTooLong(milliseconds limit) {
  return llvm::formatv("did not finish in {0} s",
                       std::chrono::ceil<std::chrono::seconds>(limit).count());
}

std::string tookTooMuch(uint64_t bytes) {
  return llvm::formatv("took more than {0} MiB of memory", bytes >> 20);
}

} // namespace

Watchdog::Watchdog(pid_t worker, const StepBoard &board,
                   const WorkerLimits &limits)
    : worker(worker), board(board), limits(limits),
      lastTick(std::chrono::steady_clock::now()) {}

void Watchdog::measure() {
  now.waited += tick;
  clockid_t clock = 0;
  timespec time{};
  if (clock_getcpuclockid(worker, &clock) == 0 &&
      clock_gettime(clock, &time) == 0)
    now.processor = std::chrono::seconds(time.tv_sec) +
                    std::chrono::floor<milliseconds>(
                        std::chrono::nanoseconds(time.tv_nsec));
  uint64_t mappedPages = 0;
  uint64_t residentPages = 0;
  std::ifstream("/proc/" + std::to_string(worker) + "/statm") >> mappedPages >>
      residentPages;
  now.bytes = residentPages * llvm::sys::Process::getPageSizeEstimate();
}

std::optional<Overrun> Watchdog::inspect() {
  auto time = std::chrono::steady_clock::now();
  if (time - lastTick < tick)
    return std::nullopt;
  lastTick = time;
  measure();

  std::map<StepBoard::Run, uint64_t> running = board.running();
  std::erase_if(atStart, [&](const auto &entry) {
    return !running.contains(entry.first);
  });
  for (auto [run, step] : running) {
    const Usage &start = atStart.try_emplace(run, now).first->second;
    // Both times must be over the limit. Elapsed time alone may come from a
    // busy machine, and processor time alone from other threads.
    if (std::min(now.waited - start.waited, now.processor - start.processor) >=
        limits.stepTime)
      return Overrun{tookTooLong(limits.stepTime), step};
    if (now.bytes > start.bytes + limits.stepBytes)
      return Overrun{tookTooMuch(limits.stepBytes),
                     running.size() == 1 ? step : 0};
  }

  if (uint64_t latest = board.progress(); progress != latest) {
    progress = latest;
    atProgress = now;
  }
  if (now.waited - atProgress.waited >= limits.silence)
    return Overrun{tookTooLong(limits.silence)};
  uint64_t allowance = limits.stepBytes * allowanceBetweenSteps;
  if (now.bytes > atProgress.bytes + allowance)
    return Overrun{tookTooMuch(allowance)};
  return std::nullopt;
}

} // namespace mlird
