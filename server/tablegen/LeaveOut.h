// Takes a faulty definition out of a TableGen file, so that the others can
// still be read. A project that follows a newer MLIR often names a trait or a
// constraint that MLIR 22 lacks, in a few of its ops.

#ifndef MLIRD_SERVER_TABLEGEN_LEAVEOUT_H
#define MLIRD_SERVER_TABLEGEN_LEAVEOUT_H

#include "checks/Llvm.h"

#include <string>

namespace mlird::tablegen {

/// Blanks the `def`, `class` or `include` that holds `offset`, and keeps all
/// lines where they are. Returns whether it has found one.
bool leaveOutDefinition(std::string &text, size_t offset);

} // namespace mlird::tablegen

#endif
