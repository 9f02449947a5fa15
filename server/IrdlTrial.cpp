#include "server/IrdlTrial.h"

#include "checks/engine/IrdlCheck.h"
#include "server/worker/Wire.h"

namespace mlird {

IrdlTrial::IrdlTrial(std::shared_ptr<const Configuration> untried)
    : untried(std::move(untried)),
      // A job is a number of files. Its result is the error, if there is one.
      worker([this](StringRef job, Watch &) {
        ArrayRef<std::string> texts = this->untried->options.irdl;
        return llvm::toString(
            checkIrdl(texts.take_front(WireReader{job}.number())));
      }) {
  tryNextFile();
}

void IrdlTrial::tryNextFile() {
  if (filesLoaded == untried->options.irdl.size()) {
    finish(untried);
    return;
  }
  // A file may use the dialects of those before it, so they are loaded too.
  WireWriter job;
  job.number(filesLoaded + 1);
  worker.submit(job.bytes);
}

void IrdlTrial::finish(std::shared_ptr<const Configuration> configuration) {
  worker.stop();
  outcome = std::move(configuration);
}

bool IrdlTrial::advance() {
  std::optional<Outcome> job = worker.advance();
  if (!job)
    return false;
  if (job->kind == Outcome::Retry) {
    tryNextFile();
  } else if (job->kind == Outcome::Done && job->text.empty()) {
    ++filesLoaded;
    tryNextFile();
  } else {
    StringRef reason = job->kind == Outcome::Done
                           ? StringRef(job->text)
                           : "MLIR crashes or hangs on these definitions";
    finish(std::make_shared<Configuration>(untried->withError(
        "\"irdl\": " + untried->irdlNames[filesLoaded] + ": " + reason)));
  }
  return outcome != nullptr;
}

std::shared_ptr<const Configuration> IrdlTrial::wait() {
  while (!outcome) {
    pollfd entry = pollEntry();
    poll(&entry, 1, Worker::tickMilliseconds);
    advance();
  }
  return outcome;
}

} // namespace mlird
