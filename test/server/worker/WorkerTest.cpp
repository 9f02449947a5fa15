// The supervisor, with jobs that die in every way that MLIR does.

#include "server/worker/Jobs.h"
#include "test/support/Sandbox.h"

#include <gmock/gmock.h>

#include <atomic>
#include <csignal>
#include <filesystem>
#include <thread>

#include <unistd.h>

namespace mlird {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

/// "ok", or why the step was refused.
std::string step(Watch &watch, uint64_t id, function_ref<void()> work) {
  if (StringRef refusal = watch.enter(id); !refusal.empty())
    return refusal.str();
  work();
  watch.leave();
  return "ok";
}

std::vector<std::string> run(size_t count,
                             function_ref<std::string(size_t, Watch &)> job,
                             const WorkerLimits &limits = {}) {
  std::vector<std::string> results(count);
  runJobs(
      count, 2, job,
      [&](size_t index, llvm::Expected<std::string> result) {
        results[index] +=
            result ? *result : "failed: " + llvm::toString(result.takeError());
      },
      limits);
  return results;
}

/// Runs `work` as a step between two harmless ones.
std::string amidOthers(function_ref<void()> work,
                       const WorkerLimits &limits = {}) {
  return run(
      1,
      [&](size_t, Watch &watch) {
        std::string result = step(watch, 1, [] {}) + ", ";
        result += step(watch, 2, work) + ", ";
        return result + step(watch, 3, [] {});
      },
      limits)[0];
}

TEST(Worker, ReturnsEveryResultWhateverItsSize) {
  std::vector<std::string> results = run(
      5, [](size_t index, Watch &) { return std::string(index << 20, 'x'); });
  for (size_t index = 0; index < results.size(); ++index)
    EXPECT_TRUE(results[index] == std::string(index << 20, 'x')) << index;
}

TEST(Worker, RefusesAStepThatCrashes) {
  EXPECT_EQ(amidOthers([] { raise(SIGFPE); }), "ok, crashed (SIGFPE), ok");
  EXPECT_EQ(amidOthers([] { abort(); }), "ok, crashed (SIGABRT), ok");
  EXPECT_EQ(amidOthers([] { _exit(1); }), "ok, gave up (exit code 1), ok");
}

TEST(Worker, RefusesAStepThatSpins) {
  auto spin = [] {
    for (std::atomic<bool> forever = true; forever;) {
    }
  };
  EXPECT_EQ(amidOthers(spin, {.stepTime = 200ms}),
            "ok, did not finish in 1 s, ok");
}

TEST(Worker, RefusesAStepThatSleepsForEver) {
  // A busy machine may keep a worker from its first step for as long as this.
  std::chrono::seconds silence = 1s;
  auto attempt = [&] {
    return amidOthers([] { pause(); }, {.silence = silence});
  };
  std::string result = attempt();
  for (; result.ends_with("outside any statement") && silence < 32s;
       result = attempt())
    silence *= 2;
  EXPECT_EQ(result, "ok, did not finish in " + std::to_string(silence.count()) +
                        " s, ok");
}

TEST(Worker, RefusesAStepThatAllocatesWithoutBound) {
  auto allocate = [] {
    for (std::vector<std::string> hoard;; std::this_thread::sleep_for(1ms))
      hoard.emplace_back(1 << 20, 'x');
  };
  EXPECT_EQ(amidOthers(allocate, {.stepBytes = 32 << 20}),
            "ok, took more than 32 MiB of memory, ok");
}

TEST(Worker, DoesNotBlameAStepForBeingKilledOnce) {
  test::Sandbox sandbox;
  auto killedOnce = [&] {
    if (std::filesystem::create_directory(sandbox.path("killed")))
      raise(SIGKILL);
  };
  EXPECT_EQ(amidOthers(killedOnce), "ok, ok, ok");
  EXPECT_TRUE(std::filesystem::exists(sandbox.path("killed")));
}

TEST(Worker, DoesNotBlameTheStepOfAnotherThread) {
  test::Sandbox sandbox;
  auto job = [&](size_t, Watch &watch) {
    std::atomic<bool> entered = false;
    std::string bystander;
    std::thread other([&] {
      bystander = step(watch, 1, [&] {
        bool isFirstTime = std::filesystem::create_directory(sandbox.path("a"));
        entered = true;
        if (isFirstTime)
          pause();
      });
    });
    while (!entered)
      std::this_thread::yield();
    std::string culprit = step(watch, 2, [] { raise(SIGSEGV); });
    other.join();
    return bystander + ", " + culprit;
  };
  EXPECT_THAT(run(1, job), ElementsAre("ok, crashed (SIGSEGV)"));
}

TEST(Worker, ACrashOutsideAnyStepFailsOnlyItsJob) {
  auto job = [](size_t index, Watch &) {
    if (index == 1)
      raise(SIGSEGV);
    return std::string("ok");
  };
  EXPECT_THAT(
      run(4, job),
      ElementsAre("ok",
                  "failed: the checker crashed (SIGSEGV) outside any statement",
                  "ok", "ok"));
}

TEST(Worker, GivesUpOnAJobThatCrashesSomewhereNewEachTime) {
  auto job = [](size_t, Watch &watch) {
    return step(watch, getpid(), [] { abort(); });
  };
  EXPECT_THAT(run(1, job, {.deaths = 5}),
              ElementsAre(testing::HasSubstr("restarted 5 times")));
}

TEST(Worker, TheHandlerLearnsThatItsJobIsWithdrawn) {
  Worker worker([&](StringRef job, Watch &) {
    while (job == "endless" && worker.isJobWanted())
      std::this_thread::sleep_for(1ms);
    return worker.isJobWanted() ? "wanted" : "withdrawn";
  });
  auto result = [&] {
    std::optional<Outcome> outcome;
    while (!(outcome = worker.advance())) {
      pollfd entry = worker.pollEntry();
      poll(&entry, 1, Worker::tickMilliseconds);
    }
    return outcome->text;
  };
  worker.submit("endless");
  worker.withdrawJob();
  EXPECT_EQ(result(), "withdrawn");
  worker.submit("next");
  EXPECT_EQ(result(), "wanted");
}

TEST(Worker, ThreadsHaveDeepStacks) {
  auto useStack = [] {
    std::array<volatile char, 32 << 20> frame;
    for (size_t at = 0; at < frame.size(); at += 4096)
      frame[at] = 1;
  };
  EXPECT_EQ(amidOthers(useStack), "ok, ok, ok");
  EXPECT_EQ(amidOthers([&] { std::thread(useStack).join(); }), "ok, ok, ok");
}

} // namespace
} // namespace mlird
