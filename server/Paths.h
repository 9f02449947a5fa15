// Paths as the settings and the cache compare them.

#ifndef MLIRD_SERVER_PATHS_H
#define MLIRD_SERVER_PATHS_H

#include "checks/Llvm.h"

#include <string>

namespace mlird {

/// Absolute and without dots. A relative `name` starts at `folder`, or at the
/// current folder if that is empty.
std::string absolutePath(StringRef name, StringRef folder = {});

} // namespace mlird

#endif
