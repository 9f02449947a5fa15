// mlird's version number.

#ifndef MLIRD_PROTOCOL_VERSION_H
#define MLIRD_PROTOCOL_VERSION_H

#include "checks/Llvm.h"

namespace mlird {

/// Such as `0.1.0`.
StringRef version();

} // namespace mlird

#endif
