// The sizes that TOSA's products, windows and lookups tie together.

#ifndef MLIRD_CHECKS_DIALECTS_TOSA_TIES_H
#define MLIRD_CHECKS_DIALECTS_TOSA_TIES_H

#include "checks/ops/OpModel.h"

namespace mlird::tosa {

void tieSizes(SizeTies &ties);

} // namespace mlird::tosa

#endif
