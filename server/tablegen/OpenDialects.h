// Finds the dialects that take ops which their TableGen files do not define.
// Only a call in a dialect's C++ says so.

#ifndef MLIRD_SERVER_TABLEGEN_OPENDIALECTS_H
#define MLIRD_SERVER_TABLEGEN_OPENDIALECTS_H

#include "checks/Llvm.h"

namespace mlird::tablegen {

/// The classes whose methods in the C++ text `code` call
/// `allowUnknownOperations()`, without their namespaces.
SmallVector<StringRef> findOpenDialectClasses(StringRef code);

} // namespace mlird::tablegen

#endif
