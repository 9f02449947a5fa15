// How workers live within a limit on memory, such as `ulimit -v`.

#ifndef MLIRD_SERVER_WORKER_MEMORYLIMIT_H
#define MLIRD_SERVER_WORKER_MEMORYLIMIT_H

#include <cstddef>
#include <string>

namespace mlird {

/// The stack of each of a worker's threads. MLIR recurses on nested regions,
/// attributes and types. Only the pages that are touched cost memory, but all
/// of them count against a limit.
constexpr size_t workerStackBytes = size_t{256} << 20;

bool hasMemoryLimit();

/// How many of the `wanted` threads can run and still leave most of the memory
/// limit for the document. At least one.
unsigned threadsWithinMemoryLimit(unsigned wanted);

/// Such as " ('ulimit -v' allows 390 MiB)". Empty if there is no limit.
std::string describeMemoryLimit();

} // namespace mlird

#endif
