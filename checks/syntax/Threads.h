// Shares work among as many threads as the system will start.

#ifndef MLIRD_CHECKS_SYNTAX_THREADS_H
#define MLIRD_CHECKS_SYNTAX_THREADS_H

#include "checks/Llvm.h"

namespace mlird {

/// Calls `work` once for each task below `tasks`, on at most `threads` threads,
/// which are numbered from 0. Thread 0 is the caller's, so the work is done
/// even if no other thread can be started.
void shareTasks(size_t tasks, unsigned threads,
                function_ref<void(size_t task, unsigned thread)> work);

} // namespace mlird

#endif
