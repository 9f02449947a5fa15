// The life of a worker process, from just after the fork.

#ifndef MLIRD_SERVER_WORKER_CHILD_H
#define MLIRD_SERVER_WORKER_CHILD_H

#include "checks/Llvm.h"

#include <string>

#include <sys/types.h>

namespace mlird {

/// The exit codes with which a worker tells why it could not go on.
constexpr int outOfMemoryExitCode = 101;
constexpr int noThreadExitCode = 102;

/// Answers each string that arrives on `socket` with the result of `handler`,
/// until the socket closes or `parent` dies.
[[noreturn]] void runChild(pid_t parent, int socket,
                           function_ref<std::string(StringRef)> handler);

} // namespace mlird

#endif
