// Finds out whether MLIR can load the IRDL files of a configuration.

#ifndef MLIRD_SERVER_IRDLTRIAL_H
#define MLIRD_SERVER_IRDLTRIAL_H

#include "server/Configuration.h"
#include "server/worker/Worker.h"

namespace mlird {

/// Loads the files in a worker, where MLIR may crash or take its time without
/// harm. Each file is a job of its own, so that an error can name its file.
class IrdlTrial {
public:
  explicit IrdlTrial(std::shared_ptr<const Configuration> untried);

  const std::shared_ptr<const Configuration> untried;

  /// Null while the trial runs. Then `untried` if all its files load, and
  /// otherwise the default settings with an error.
  std::shared_ptr<const Configuration> result() const { return outcome; }
  /// Blocks until there is a result, and returns it.
  std::shared_ptr<const Configuration> wait();

  /// What to wait for before the next `advance`, as for a `Worker`.
  pollfd pollEntry() const { return worker.pollEntry(); }
  /// Never blocks. Returns whether the trial has just ended.
  bool advance();

private:
  void tryNextFile();
  void finish(std::shared_ptr<const Configuration> configuration);

  Worker worker;
  size_t filesLoaded = 0;
  std::shared_ptr<const Configuration> outcome;
};

} // namespace mlird

#endif
