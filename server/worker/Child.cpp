#include "server/worker/Child.h"

#include "server/worker/MemoryLimit.h"
#include "server/worker/Wire.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/ErrorHandling.h"
#include "llvm/Support/raw_ostream.h"

#include <csignal>
#include <new>

#include <malloc.h>
#include <pthread.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <unistd.h>

namespace mlird {
namespace {

void detachFromParent(pid_t parent) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != parent)
    _exit(1);
  // Standard output is for the protocol or the report, so send anything that
  // MLIR prints to standard error.
  dup2(STDERR_FILENO, STDOUT_FILENO);
  // Crashes are expected here: no backtrace, no core file.
  for (int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGABRT, SIGTRAP})
    std::signal(signal, SIG_DFL);
  auto abortQuietly = [](void *, const char *, bool) { std::abort(); };
  llvm::install_fatal_error_handler(abortQuietly);
  llvm::install_bad_alloc_error_handler(
      [](void *, const char *, bool) { _exit(outOfMemoryExitCode); });
  std::set_new_handler([] { _exit(outOfMemoryExitCode); });
  rlimit none{0, 0};
  setrlimit(RLIMIT_CORE, &none);
}

void prepareForThreads() {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, workerStackBytes);
  pthread_setattr_default_np(&attributes);
  pthread_attr_destroy(&attributes);
#ifdef M_TOP_PAD
  // Otherwise glibc makes one system call for each page by which a thread's
  // heap grows.
  mallopt(M_TOP_PAD, 64 << 20);
  // Under a tight limit there is no room for a thread's own heap, and glibc
  // would map a page for each allocation. A single thread can use the main heap
  // instead.
  if (threadsWithinMemoryLimit(2) == 1)
    mallopt(M_ARENA_MAX, 1);
#endif
}

bool receive(int socket, size_t size, std::string &bytes) {
  bytes.resize(size);
  for (size_t filled = 0; filled < size;) {
    ssize_t count = llvm::sys::RetryAfterSignal(
        -1, recv, socket, bytes.data() + filled, size - filled, MSG_WAITALL);
    if (count <= 0)
      return false;
    filled += count;
  }
  return true;
}

void answerJobs(int socket, function_ref<std::string(StringRef)> handler) {
  llvm::raw_fd_ostream results(socket, /*shouldClose=*/false,
                               /*unbuffered=*/true);
  while (true) {
    std::string job;
    if (!receive(socket, sizeof(uint64_t), job) ||
        !receive(socket, WireReader{job}.number(), job))
      _exit(0);
    WireWriter result;
    result.string(handler(job));
    results << result.bytes;
  }
}

} // namespace

void runChild(pid_t parent, int socket,
              function_ref<std::string(StringRef)> handler) {
  detachFromParent(parent);
  prepareForThreads();
  // Work on a new thread, since the main thread's stack has whatever size
  // `ulimit -s` gave it, which may be too small.
  auto answer = [&] { answerJobs(socket, handler); };
  auto callAnswer = [](void *function) -> void * {
    (*static_cast<decltype(answer) *>(function))();
    return nullptr;
  };
  pthread_t thread{};
  if (pthread_create(&thread, nullptr, callAnswer, &answer) != 0)
    _exit(noThreadExitCode);
  pthread_join(thread, nullptr);
  _exit(0);
}

} // namespace mlird
