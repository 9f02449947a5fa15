#include "server/compiler/Compiler.h"

#include "checks/syntax/Outline.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/MemoryBuffer.h"
#include "llvm/Support/Path.h"

#include <csignal>
#include <cstring>

namespace mlird {

namespace {

using std::chrono::milliseconds;

/// A compiler may print this much, and `printedPerByte` for each byte it reads.
constexpr uint64_t outputBytes = uint64_t{256} << 20;
constexpr uint64_t errorBytes = uint64_t{64} << 20;
constexpr uint64_t printedPerByte = 16;

/// A piece of a file that takes this much longer than the whole has hung.
constexpr int slowdownOfHang = 20;
constexpr milliseconds shortestHang{10000};

/// The step under which waiting for the compiler tells the watchdog of
/// progress.
constexpr uint64_t waitingStep = 1;

/// A wrapper script passes on its compiler's signal as 128 and the number.
int signalOf(const ProcessResult &result) {
  if (result.ending == ProcessResult::Signalled)
    return result.code;
  int signal = result.code - 128;
  return llvm::is_contained({SIGSEGV, SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGTRAP},
                            signal)
             ? signal
             : 0;
}

/// Numbers in a message, such as addresses and counts, change with the input.
std::string withoutNumbers(StringRef text) {
  std::string rest;
  for (StringRef piece : llvm::split(text, "0x"))
    llvm::copy_if(rest.empty() ? piece : piece.drop_while(llvm::isHexDigit),
                  std::back_inserter(rest), std::not_fn(llvm::isDigit));
  return rest;
}

bool crashesAlike(const CompilerRun &run, const CompilerRun &model) {
  return run.signal == model.signal &&
         withoutNumbers(run.crash.reason) ==
             withoutNumbers(model.crash.reason) &&
         (model.crash.frames.empty() || run.crash.frames == model.crash.frames);
}

/// Without the `loc("name"): ` that MLIR prints for a location that is no
/// file's.
StringRef withoutLocation(StringRef message) {
  return message.starts_with("loc(") && message.contains("): ")
             ? message.split("): ").second
             : message;
}

/// `mlir-opt` 22 complains of each `expected-` comment even if it was not asked
/// to verify them. That counts only if nothing else explains a failure.
void dropUnmetExpectations(CompilerRun &run) {
  auto isUnmet = [](const CompilerMessage &error) {
    return error.text.starts_with("expected ") &&
           error.text.ends_with(" was not produced");
  };
  if (run.exitCode == 0 || !llvm::all_of(run.errors, isUnmet))
    llvm::erase_if(run.errors, isUnmet);
}

} // namespace

std::string CompilerRun::describe() const {
  if (signal == 0)
    return "fails: " + errors.front().text;
  const char *name = sigabbrev_np(signal);
  return llvm::formatv("crashes (SIG{0}){1}{2}{3}{4}",
                       name ? name : std::to_string(signal),
                       crash.pass.empty() ? "" : " in the pass ", crash.pass,
                       crash.reason.empty() ? "" : ": ", crash.reason);
}

Compiler::Compiler(const CompilerJob &job, std::string program,
                   std::unique_ptr<Subprocesses> processes)
    : task(job), program(std::move(program)), processes(std::move(processes)) {
  // The path may end up in a script, so it has no character that needs quotes.
  std::string name = llvm::sys::path::filename(job.path).str();
  std::ranges::replace_if(
      name, [](char c) { return !llvm::isAlnum(c) && c != '.' && c != '-'; },
      '_');
  if (llvm::sys::path::extension(name).size() <= 1)
    name += ".mlir";
  copy = this->processes->folder() + "/" + name;
}

llvm::Expected<Compiler> Compiler::start(const CompilerJob &job) {
  llvm::Expected<std::string> program = job.command.findProgram();
  if (!program)
    return program.takeError();
  auto processes = Subprocesses::start();
  if (!processes)
    return processes.takeError();
  return Compiler(job, std::move(*program), std::move(*processes));
}

llvm::Expected<CompilerRun>
Compiler::run(StringRef text, milliseconds timeLimit, bool symbolizes) {
  if (llvm::Error error =
          llvm::writeToOutput(copy, [&](llvm::raw_ostream &out) {
            out << text;
            return llvm::Error::success();
          }))
    return error;
  std::vector<std::string> words = task.command.wordsFor(copy);
  words.front() = program;
  uint64_t allowance = printedPerByte * text.size();
  auto isWanted = [&] {
    if (Watch *watch = task.options.watch;
        watch && watch->enter(waitingStep).empty())
      watch->leave();
    return task.isWanted();
  };
  ++count;
  auto start = std::chrono::steady_clock::now();
  llvm::Expected<ProcessResult> result = processes->run(
      words, symbolizes ? nullptr : "LLVM_DISABLE_SYMBOLIZATION=1",
      {timeLimit, outputBytes + allowance, errorBytes + allowance}, isWanted);
  lastDuration =
      std::chrono::ceil<milliseconds>(std::chrono::steady_clock::now() - start);

  std::string name = "'" + task.command.name() + "'";
  if (!result)
    return llvm::createStringError("cannot run " + name + ": " +
                                   llvm::toString(result.takeError()));
  if (result->ending == ProcessResult::TimedOut)
    return llvm::createStringError(
        llvm::formatv(
            "{0} timed out: it did not finish in {1} s, and was stopped", name,
            timeLimit.count() / 1000)
            .str());
  if (result->ending == ProcessResult::Flooded)
    return llvm::createStringError(
        llvm::formatv(
            "{0} wrote too much output, over {1} MiB, and was stopped", name,
            (allowance + (result->errors.size() > errorBytes + allowance
                              ? errorBytes
                              : outputBytes)) >>
                20)
            .str());
  if (result->ending == ProcessResult::Cancelled)
    return llvm::createStringError(name + " was interrupted");

  CompilerRun run{result->code, signalOf(*result)};
  if (run.signal != 0) {
    run.crash = readCrash(result->errors);
    return run;
  }
  run.errors = readErrors(result->errors, copy, text);
  if (!task.command.hasFlag("verify-diagnostics"))
    dropUnmetExpectations(run);
  if (StringRef complaint = readComplaint(result->errors);
      run.errors.empty() && run.exitCode != 0)
    run.errors.push_back(
        {complaint.empty()
             ? "exit code " + std::to_string(run.exitCode) + ", and no message"
             : complaint.str()});
  for (CompilerMessage &error : run.errors)
    error.text = llvm::join(llvm::split(error.text, copy), task.path);
  return run;
}

std::function<Trial(const Candidate &)>
Compiler::testFor(StringRef text, const CompilerRun &first, unsigned maxRuns) {
  milliseconds limit = std::min<milliseconds>(
      task.command.timeout,
      std::max(shortestHang, slowdownOfHang * lastDuration));
  auto runQuickly = [this, limit](StringRef input) {
    return llvm::expectedToOptional(run(input, limit, /*symbolizes=*/false));
  };
  CompilerRun model = first;
  if (first.signal != 0 && !first.crash.frames.empty()) {
    // Frames are compared as they print without a symbolizer, and only if they
    // are the same each time.
    std::array<std::vector<std::string>, 2> frames;
    for (std::vector<std::string> &each : frames)
      if (std::optional<CompilerRun> again = runQuickly(text))
        each = std::move(again->crash.frames);
    model.crash.frames =
        frames[0] == frames[1] ? frames[0] : std::vector<std::string>();
  }
  auto original =
      std::make_shared<Outline>(llvm::MemoryBuffer::getMemBufferCopy(text));

  return [this, runQuickly, model, original,
          lastRun = uint64_t{count} + maxRuns](const Candidate &candidate) {
    if (count >= lastRun || !task.isWanted())
      return Trial::GiveUp;
    std::optional<CompilerRun> next = runQuickly(candidate.text);
    auto isSameError = [&](const CompilerMessage &error) {
      const CompilerMessage &wanted = model.errors.front();
      // A cut may cause the same message on another statement.
      return withoutLocation(error.text) == withoutLocation(wanted.text) &&
             (!wanted.offset || !error.offset ||
              original->statementAt(candidate.originOf(*error.offset)) ==
                  original->statementAt(*wanted.offset));
    };
    bool isAlike = next && (model.signal != 0
                                ? crashesAlike(*next, model)
                                : next->exitCode == model.exitCode &&
                                      llvm::any_of(next->errors, isSameError));
    return isAlike ? Trial::FailsAlike : Trial::Differs;
  };
}

} // namespace mlird
