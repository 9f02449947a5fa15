#include "server/compiler/Subprocess.h"

#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"

#include <csignal>
#include <fcntl.h>
#include <poll.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mlird {

namespace {

using llvm::sys::RetryAfterSignal;

constexpr int tickMilliseconds = 20;
constexpr int firstPrivateDescriptor = 3;

struct Pipe {
  Pipe() {
    if (pipe2(ends.data(), O_CLOEXEC) != 0)
      ends = {-1, -1};
  }
  ~Pipe() {
    closeEnd(0);
    closeEnd(1);
  }
  Pipe(const Pipe &) = delete;
  Pipe &operator=(const Pipe &) = delete;

  bool isOpen() const { return ends[0] >= 0; }
  void closeEnd(size_t end) {
    if (int descriptor = std::exchange(ends[end], -1); descriptor >= 0)
      close(descriptor);
  }

  std::array<int, 2> ends{};
};

template <typename Number>
void writeNumber(int descriptor, Number number) {
  std::ignore = write(descriptor, &number, sizeof(number));
}

template <typename Number>
bool readNumber(int descriptor, Number &number) {
  return RetryAfterSignal(-1, read, descriptor, &number, sizeof(number)) > 0;
}

/// Whoever waits for one of our descriptors to close must not wait for a child.
void closePrivateDescriptors(int flags) {
  if (close_range(firstPrivateDescriptor, ~0U, flags) == 0 || flags != 0)
    return;
  // Linux before 5.9.
  for (int descriptor = firstPrivateDescriptor; descriptor < 1024; ++descriptor)
    close(descriptor);
}

[[noreturn]] void runJanitor(int lifeline, const std::string &folder) {
  // Out of the reach of a Ctrl-C.
  setsid();
  dup2(lifeline, STDIN_FILENO);
  close(STDOUT_FILENO);
  close(STDERR_FILENO);
  closePrivateDescriptors(0);
  pid_t group = 0;
  while (readNumber(STDIN_FILENO, group)) {
  }
  if (group > 0)
    kill(-group, SIGKILL);
  std::ignore = llvm::sys::fs::remove_directories(folder);
  _exit(0);
}

[[noreturn]] void becomeProgram(char *const *arguments,
                                char *const *environment, int lifeline,
                                const Pipe &output, const Pipe &errors,
                                const Pipe &failure) {
  setsid();
  // Written here, so that there is no moment at which the janitor misses us.
  writeNumber(lifeline, getpid());
  dup2(open("/dev/null", O_RDONLY | O_CLOEXEC), STDIN_FILENO);
  dup2(output.ends[1], STDOUT_FILENO);
  dup2(errors.ends[1], STDERR_FILENO);
  closePrivateDescriptors(CLOSE_RANGE_CLOEXEC);
  for (int signal : {SIGPIPE, SIGXFSZ})
    std::signal(signal, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  execve(arguments[0], arguments, environment);
  writeNumber(failure.ends[1], errno);
  _exit(1);
}

/// Leaves the process a zombie, so that its group's id is not given away.
bool hasEnded(pid_t child) {
  siginfo_t info{};
  return waitid(P_PID, child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
         info.si_pid != 0;
}

/// Reads the child's output until it ends, or has to be stopped.
ProcessResult::Ending attend(pid_t child, const Pipe &output,
                             const Pipe &errors, const ProcessLimits &limits,
                             function_ref<bool()> isWanted, std::string &said) {
  auto deadline = std::chrono::steady_clock::now() + limits.time;
  std::array<pollfd, 2> streams{
      {{output.ends[0], POLLIN, 0}, {errors.ends[0], POLLIN, 0}}};
  std::array<char, 1 << 16> buffer;
  uint64_t outputBytes = 0;
  while (true) {
    // Its own children may keep the pipes open after it has ended.
    bool ended = hasEnded(child);
    if (ended)
      kill(-child, SIGKILL);
    bool isSilent = streams[0].fd < 0 && streams[1].fd < 0;
    int wait = isSilent ? 1 : tickMilliseconds;
    if (poll(streams.data(), streams.size(), ended ? 0 : wait) == 0 && ended)
      return ProcessResult::Exited;
    for (pollfd &stream : streams) {
      if (stream.revents == 0)
        continue;
      ssize_t count =
          RetryAfterSignal(-1, read, stream.fd, buffer.data(), buffer.size());
      if (count <= 0)
        stream.fd = -1;
      else if (stream.fd == errors.ends[0])
        said.append(buffer.data(), count);
      else
        outputBytes += count;
    }
    if (outputBytes > limits.outputBytes || said.size() > limits.errorBytes)
      return ProcessResult::Flooded;
    if (!isWanted())
      return ProcessResult::Cancelled;
    if (std::chrono::steady_clock::now() > deadline)
      return ProcessResult::TimedOut;
  }
}

llvm::Error lastError() {
  return llvm::errorCodeToError(llvm::errnoAsErrorCode());
}

} // namespace

llvm::Expected<std::unique_ptr<Subprocesses>> Subprocesses::start() {
  llvm::SmallString<128> folder;
  if (std::error_code code =
          llvm::sys::fs::createUniqueDirectory("mlird", folder))
    return llvm::createStringError("cannot make a temporary folder: " +
                                   code.message());
  std::unique_ptr<Subprocesses> result(new Subprocesses);
  result->scratch = folder.str();
  Pipe pipe;
  if (!pipe.isOpen())
    return lastError();
  result->janitor = fork();
  if (result->janitor == 0)
    runJanitor(pipe.ends[0], result->scratch);
  if (result->janitor < 0)
    return lastError();
  result->lifeline = std::exchange(pipe.ends[1], -1);
  return result;
}

Subprocesses::~Subprocesses() {
  if (janitor < 0) {
    std::ignore = llvm::sys::fs::remove_directories(scratch);
    return;
  }
  close(lifeline);
  RetryAfterSignal(-1, waitpid, janitor, nullptr, 0);
}

llvm::Expected<ProcessResult>
Subprocesses::run(ArrayRef<std::string> words, const char *variable,
                  const ProcessLimits &limits,
                  function_ref<bool()> isWanted) const {
  std::vector<char *> arguments;
  for (const std::string &word : words)
    arguments.push_back(const_cast<char *>(word.c_str()));
  arguments.push_back(nullptr);
  std::vector<char *> environment;
  for (char **entry = environ; *entry; ++entry)
    environment.push_back(*entry);
  environment.insert(environment.end(),
                     {const_cast<char *>(variable), nullptr});

  Pipe output;
  Pipe errors;
  Pipe failure;
  pid_t child =
      output.isOpen() && errors.isOpen() && failure.isOpen() ? fork() : -1;
  if (child < 0)
    return lastError();
  if (child == 0)
    becomeProgram(arguments.data(), environment.data(), lifeline, output,
                  errors, failure);
  for (Pipe *pipe : {&output, &errors, &failure})
    pipe->closeEnd(1);

  ProcessResult result;
  int reason = 0;
  if (!readNumber(failure.ends[0], reason))
    result.ending =
        attend(child, output, errors, limits, isWanted, result.errors);
  kill(-child, SIGKILL);
  writeNumber(lifeline, pid_t{0});
  int status = 0;
  RetryAfterSignal(-1, waitpid, child, &status, 0);
  if (reason != 0)
    return llvm::errorCodeToError({reason, std::generic_category()});
  if (result.ending == ProcessResult::Exited && WIFSIGNALED(status))
    result.ending = ProcessResult::Signalled;
  result.code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
  return result;
}

} // namespace mlird
