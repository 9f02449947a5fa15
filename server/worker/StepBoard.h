// Shared memory in which a worker's threads record the step that they are
// running, so that the supervisor can tell which step crashed or hangs.

#ifndef MLIRD_SERVER_WORKER_STEPBOARD_H
#define MLIRD_SERVER_WORKER_STEPBOARD_H

#include "checks/CheckOptions.h"

#include <array>
#include <atomic>
#include <set>
#include <shared_mutex>
#include <thread>

namespace mlird {

/// The slots are shared by both processes. The lists of suspected and refused
/// steps belong to the supervisor, and a worker inherits them when it is
/// forked.
///
/// A worker may be killed from outside, or die on another thread, so a step
/// that was running when it died is at first only a suspect. A suspect runs
/// alone, and if the worker dies during it again, it is refused from then on.
class StepBoard : public Watch {
public:
  /// Identifies one run of a step: the index of a slot, and that slot's count
  /// of changes.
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
  /// Called when the worker has died; `died` says how, as in "crashed
  /// (SIGSEGV)". Makes suspects of the steps that were running, or refuses one
  /// that was a suspect already. Returns false if no step was running.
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
