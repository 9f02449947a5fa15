#include "server/worker/StepBoard.h"

#include "llvm/Support/ErrorHandling.h"

#include <sys/mman.h>

namespace mlird {

void StepBoard::Slot::show(uint64_t newStep) {
  step.store(newStep, std::memory_order_release);
  changes.store(changes.load() + 1, std::memory_order_release);
}

StepBoard::StepBoard() {
  void *memory = mmap(nullptr, sizeof(Shared), PROT_READ | PROT_WRITE,
                      MAP_SHARED | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED)
    llvm::report_bad_alloc_error("cannot map the memory shared with a worker");
  shared = new (memory) Shared();
}

StepBoard::~StepBoard() { munmap(shared, sizeof(Shared)); }

StepBoard::Slot &StepBoard::findSlot(function_ref<bool(Slot &)> accept) {
  size_t index = std::hash<std::thread::id>()(std::this_thread::get_id());
  while (!accept(shared->slots[index % shared->slots.size()]))
    ++index;
  return shared->slots[index % shared->slots.size()];
}

StringRef StepBoard::enter(uint64_t step) {
  if (auto verdict = refused.find(step); verdict != refused.end())
    return verdict->second;
  if (suspects.contains(step))
    turn.lock();
  else if (!suspects.empty())
    turn.lock_shared();
  findSlot([](Slot &slot) {
    std::thread::id nobody;
    return slot.owner.compare_exchange_strong(nobody,
                                              std::this_thread::get_id());
  }).show(step);
  return {};
}

void StepBoard::leave() {
  Slot &own = findSlot([](Slot &slot) {
    return slot.owner.load() == std::this_thread::get_id();
  });
  uint64_t step = own.step;
  own.show(0);
  own.owner.store({}, std::memory_order_release);
  if (suspects.contains(step))
    turn.unlock();
  else if (!suspects.empty())
    turn.unlock_shared();
}

std::map<StepBoard::Run, uint64_t> StepBoard::running() const {
  std::map<Run, uint64_t> steps;
  for (size_t index = 0; index < shared->slots.size(); ++index) {
    const Slot &slot = shared->slots[index];
    if (uint64_t step = slot.step)
      steps[{index, slot.changes.load()}] = step;
  }
  return steps;
}

uint64_t StepBoard::progress() const {
  uint64_t sum = 0;
  for (const Slot &slot : shared->slots)
    sum += slot.changes;
  return sum;
}

bool StepBoard::blame(StringRef died) {
  std::set<uint64_t> steps;
  for (auto [run, step] : running())
    steps.insert(step);
  if (steps.size() == 1 && suspects.contains(*steps.begin()))
    refuse(*steps.begin(), died);
  else
    suspects.insert(steps.begin(), steps.end());
  return !steps.empty();
}

void StepBoard::refuse(uint64_t step, StringRef died) {
  refused[step] = died;
  suspects.erase(step);
}

void StepBoard::wipe() {
  for (Slot &slot : shared->slots) {
    slot.owner = std::thread::id();
    slot.step = 0;
  }
}

} // namespace mlird
