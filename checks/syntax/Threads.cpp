#include "checks/syntax/Threads.h"

#include <algorithm>
#include <atomic>
#include <vector>

#include <pthread.h>

namespace mlird {

void shareTasks(size_t tasks, unsigned threads,
                function_ref<void(size_t task, unsigned thread)> work) {
  std::atomic<size_t> nextTask = 0;
  auto takeTasks = [&](unsigned thread) {
    for (size_t task = nextTask++; task < tasks; task = nextTask++)
      work(task, thread);
  };
  std::atomic<unsigned> nextThread = 1;
  auto help = [&] { takeTasks(nextThread++); };
  auto callHelp = [](void *function) -> void * {
    (*static_cast<decltype(help) *>(function))();
    return nullptr;
  };
  // std::thread and llvm::thread end the program if a thread cannot start.
  std::vector<pthread_t> started;
  pthread_t thread{};
  while (started.size() + 1 < std::min<size_t>(threads, tasks) &&
         pthread_create(&thread, nullptr, callHelp, &help) == 0)
    started.push_back(thread);
  takeTasks(0);
  for (pthread_t other : started)
    pthread_join(other, nullptr);
}

} // namespace mlird
