#include "server/worker/MemoryLimit.h"

#include "llvm/Support/FormatVariadic.h"

#include <algorithm>

#include <sys/resource.h>

namespace mlird {
namespace {

/// Beside its stack, glibc reserves this much to align a thread's heap.
constexpr size_t threadHeapBytes = size_t{128} << 20;

struct Limit {
  rlim_t bytes = RLIM_INFINITY;
  /// The option of `ulimit` that sets the limit.
  char option = 'v';
};

Limit lowestLimit() {
  Limit lowest;
  for (auto [resource, option] :
       {std::pair{RLIMIT_AS, 'v'}, std::pair{RLIMIT_DATA, 'd'}})
    if (rlimit limit{};
        getrlimit(resource, &limit) == 0 && limit.rlim_cur < lowest.bytes)
      lowest = {limit.rlim_cur, option};
  return lowest;
}

} // namespace

bool hasMemoryLimit() { return lowestLimit().bytes != RLIM_INFINITY; }

unsigned threadsWithinMemoryLimit(unsigned wanted) {
  rlim_t fitting =
      lowestLimit().bytes / 3 / (workerStackBytes + threadHeapBytes);
  return std::max<rlim_t>(std::min<rlim_t>(wanted, fitting), 1);
}

std::string describeMemoryLimit() {
  Limit limit = lowestLimit();
  if (limit.bytes == RLIM_INFINITY)
    return {};
  return llvm::formatv(" ('ulimit -{0}' allows {1} MiB)", limit.option,
                       limit.bytes >> 20);
}

} // namespace mlird
