#include "server/worker/Jobs.h"

#include "server/worker/Wire.h"

#include <list>

namespace mlird {
namespace {

/// Mixes the job's number into each step, so that a step which crashed in one
/// job is not refused in another, where the same text may be harmless.
class JobWatch : public Watch {
public:
  JobWatch(Watch &shared, uint64_t job) : shared(shared), job(job) {}

  StringRef enter(uint64_t step) override {
    return shared.enter(step ^ (job << 32));
  }
  void leave() override { shared.leave(); }

private:
  Watch &shared;
  uint64_t job;
};

struct Lane {
  Worker worker;
  size_t index = 0;

  Lane(Worker::Handler handler, const WorkerLimits &limits)
      : worker(std::move(handler), limits) {}

  void run(size_t job) {
    index = job;
    WireWriter writer;
    writer.number(index);
    worker.submit(writer.bytes);
  }
};

} // namespace

void runJobs(
    size_t count, unsigned processes,
    function_ref<std::string(size_t index, Watch &watch)> job,
    function_ref<void(size_t index, llvm::Expected<std::string> result)> done,
    const WorkerLimits &limits) {
  auto handler = [job](StringRef bytes, Watch &watch) {
    uint64_t index = WireReader{bytes}.number();
    JobWatch own(watch, index);
    return job(index, own);
  };
  std::list<Lane> lanes;
  size_t started = 0;
  while (started < std::min<size_t>(count, std::max(processes, 1U)))
    lanes.emplace_back(handler, limits).run(started++);

  while (!lanes.empty()) {
    std::vector<pollfd> entries;
    for (const Lane &lane : lanes)
      entries.push_back(lane.worker.pollEntry());
    poll(entries.data(), entries.size(), Worker::tickMilliseconds);

    for (Lane &lane : lanes) {
      std::optional<Outcome> outcome = lane.worker.advance();
      if (!outcome)
        continue;
      if (outcome->kind == Outcome::Retry) {
        lane.run(lane.index);
        continue;
      }
      if (outcome->kind == Outcome::Done)
        done(lane.index, std::move(outcome->text));
      else
        done(lane.index, llvm::createStringError(outcome->text));
      if (started < count)
        lane.run(started++);
    }
    lanes.remove_if([](const Lane &lane) { return !lane.worker.isBusy(); });
  }
}

} // namespace mlird
