// For the rules that belong to TOSA alone, and so name its ops.

#ifndef MLIRD_CHECKS_DIALECTS_TOSA_OPS_H
#define MLIRD_CHECKS_DIALECTS_TOSA_OPS_H

#include "checks/Llvm.h"

namespace mlird {

/// `reshape` for `tosa.reshape` of any release; empty for other dialects.
StringRef tosaMnemonic(StringRef opName);

} // namespace mlird

#endif
