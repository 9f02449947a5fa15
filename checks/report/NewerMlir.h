// Errors that may only mean that a file is from a newer MLIR than mlird's.

#ifndef MLIRD_CHECKS_REPORT_NEWERMLIR_H
#define MLIRD_CHECKS_REPORT_NEWERMLIR_H

#include "checks/Diagnostic.h"

namespace mlird {

class Outline;

/// The op of an error that listing that op as `unchecked` would remove, since
/// MLIR's parser or verifier rejects it. Empty for any other diagnostic. The
/// outline's analysis must be current.
std::string opRejectedByMlir(const Outline &outline,
                             const Diagnostic &diagnostic);

/// Where MLIR's parser fails alike on one upstream op again and again, adds the
/// ways out to the first such message of the report.
void mentionNewerMlir(const Outline &outline, Report &report);

} // namespace mlird

#endif
