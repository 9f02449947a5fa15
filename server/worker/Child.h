// The life of a worker process, from just after the fork.

#ifndef MLIRD_SERVER_WORKER_CHILD_H
#define MLIRD_SERVER_WORKER_CHILD_H

#include "checks/Llvm.h"

#include <string>

#include <sys/types.h>

namespace mlird {

/// Answers each string that arrives on `socket` with the result of `handler`,
/// until the socket closes or `parent` dies.
[[noreturn]] void runChild(pid_t parent, int socket,
                           function_ref<std::string(StringRef)> handler);

} // namespace mlird

#endif
