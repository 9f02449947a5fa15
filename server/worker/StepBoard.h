// Where a worker's threads note their steps, for the supervisor to read.

#ifndef MLIRD_SERVER_WORKER_STEPBOARD_H
#define MLIRD_SERVER_WORKER_STEPBOARD_H

#include "checks/CheckOptions.h"

#include <array>
#include <atomic>
#include <set>
#include <shared_mutex>
#include <thread>

namespace mlird {

/// The slots are in memory that both processes share. The verdicts are the
/// supervisor's, and reach a worker when it is forked.
///
/// A worker may be killed from outside, or die on another thread, so a step
/// under way at a death is at first only a suspect. Suspects run alone, and one
/// that is under way at a second death is refused from then on.
class StepBoard : public Watch {
public:
  /// One run of a step: a slot, and how many steps that had seen.
  using Run = std::pair<size_t, uint64_t>;

  StepBoard();
  ~StepBoard() override;
  StepBoard(const StepBoard &) = delete;
  StepBoard &operator=(const StepBoard &) = delete;

  // In the worker.

  StringRef enter(uint64_t step) override;
  void leave() override;
  bool isJobWanted() const { return shared->isJobWanted; }

  // In the supervisor.

  /// The steps under way.
  std::map<Run, uint64_t> running() const;
  /// Changes whenever a step starts or ends.
  uint64_t progress() const;
  /// Judges the steps that were under way when the worker `died`, a phrase such
  /// as "crashed (SIGSEGV)". Returns false if there were none.
  bool blame(StringRef died);
  void refuse(uint64_t step, StringRef died);
  void acquitSuspects() { suspects.clear(); }
  void setJobWanted(bool wanted) { shared->isJobWanted = wanted; }
  /// Empties the slots for a new worker.
  void wipe();

private:
  /// A cache line each, so that threads do not slow each other.
  struct alignas(64) Slot {
    std::atomic<std::thread::id> owner;
    std::atomic<uint64_t> step;
    std::atomic<uint64_t> changes;

    void show(uint64_t newStep);
  };
  struct Shared {
    std::array<Slot, 256> slots;
    std::atomic<bool> isJobWanted;
  };

  Slot &findSlot(function_ref<bool(Slot &)> accept);

  Shared *shared;
  std::map<uint64_t, std::string> refused;
  std::set<uint64_t> suspects;
  std::shared_mutex turn;
};

} // namespace mlird

#endif
