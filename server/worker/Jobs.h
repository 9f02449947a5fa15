// Independent jobs, run side by side in supervised workers.

#ifndef MLIRD_SERVER_WORKER_JOBS_H
#define MLIRD_SERVER_WORKER_JOBS_H

#include "server/worker/Worker.h"

#include "llvm/Support/Error.h"

namespace mlird {

/// Calls `job` for each index below `count`, in at most `processes` forked
/// workers, which see this process's memory as it was at their start. A job
/// whose worker dies is run again, and the `Watch` then refuses the step that
/// killed it. `done` is called in this process once for each index, in no fixed
/// order, with the job's result or an error. The process must have no other
/// thread.
void runJobs(
    size_t count, unsigned processes,
    function_ref<std::string(size_t index, Watch &watch)> job,
    function_ref<void(size_t index, llvm::Expected<std::string> result)> done,
    const WorkerLimits &limits = {});

} // namespace mlird

#endif
