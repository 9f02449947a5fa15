#include "server/compiler/Reduce.h"

#include "checks/engine/Bytecode.h"
#include "protocol/Terminal.h"
#include "server/compiler/Reproducer.h"
#include "server/lint/Inputs.h"
#include "server/lint/SourceFile.h"
#include "server/worker/MemoryLimit.h"
#include "server/worker/Worker.h"

#include "llvm/Support/Process.h"

#include <csignal>

namespace mlird {

namespace {

/// Holds back the signals that ask a program to stop, here and in any worker
/// that is forked later.
class Interruptions {
public:
  Interruptions() {
    sigemptyset(&signals);
    for (int signal : {SIGINT, SIGTERM})
      sigaddset(&signals, signal);
    sigprocmask(SIG_BLOCK, &signals, nullptr);
  }

  /// Whether one has come since the last call.
  bool take() {
    timespec noWait{};
    return sigtimedwait(&signals, nullptr, &noWait) > 0;
  }

private:
  sigset_t signals{};
};

llvm::Expected<std::string> reduceInWorker(StringRef text, const Input &input,
                                           const LintOptions &options) {
  bool showsProgress = llvm::errs().is_displayed() &&
                       llvm::sys::Process::GetEnv("TERM") != "dumb";
  auto showProgress = [&](unsigned runs, size_t lines) {
    if (showsProgress)
      llvm::errs() << "\r\033[KReducing: " << lines << " lines after " << runs
                   << " runs. Ctrl-C prints the best so far.";
  };
  Interruptions interruptions;
  Worker worker([&](StringRef, Watch &watch) {
    CheckOptions check = input.configuration->applyTo(options.check);
    check.watch = &watch;
    check.threads = threadsWithinMemoryLimit(check.threads);
    return encodeReproducer(
        makeReproducer(text,
                       {options.compiler, input.path, check,
                        [&] { return worker.isJobWanted(); }},
                       showProgress));
  });
  bool isInterrupted = false;
  std::optional<Outcome> outcome;
  while (!outcome || outcome->kind == Outcome::Retry) {
    if (!worker.isBusy())
      worker.submit("");
    isInterrupted |= interruptions.take();
    if (isInterrupted)
      worker.withdrawJob();
    pollfd entry = worker.pollEntry();
    poll(&entry, 1, Worker::tickMilliseconds);
    outcome = worker.advance();
  }
  if (showsProgress)
    llvm::errs() << "\r\033[K";
  if (outcome->kind == Outcome::Failed)
    return llvm::createStringError(outcome->text);
  return std::move(outcome->text);
}

} // namespace

llvm::Expected<int> reduce(const LintOptions &options) {
  if (llvm::sys::fs::is_directory(options.paths.front()))
    return llvm::createStringError("reduce takes a file, and '" +
                                   options.paths.front() + "' is a folder");
  llvm::Expected<Inputs> inputs = collectInputs(options);
  if (!inputs)
    return inputs.takeError();
  const Input &input = inputs->files.front();
  std::optional<SourceFile> file;
  if (!input.piped)
    if (llvm::Error error = SourceFile::open(input.path).moveInto(file))
      return error;
  StringRef text = file ? file->bytes() : StringRef(*input.piped);
  if (isBytecode(text))
    return llvm::createStringError(
        "'" + input.path +
        "' is bytecode; have your compiler print it as text first");

  llvm::Expected<std::string> bytes = reduceInWorker(text, input, options);
  if (!bytes)
    return bytes.takeError();
  llvm::Expected<Reproducer> reproducer = decodeReproducer(*bytes);
  if (!reproducer)
    return reproducer.takeError();
  llvm::outs() << reproducer->text;
  llvm::outs().flush();
  llvm::errs() << printable(reproducer->summary) << "\n";
  return 0;
}

} // namespace mlird
