// A linalg map reads a dimension of size 1 just as well by a loop of one round
// as by the constant 0. Once the loop has more rounds, an input that has grown
// needs the loop, and one that has not needs the 0.

#ifndef MLIRD_CHECKS_FIXES_REFINE_INDEXINGMAPS_H
#define MLIRD_CHECKS_FIXES_REFINE_INDEXINGMAPS_H

#include "checks/fixes/refine/Restatement.h"

namespace mlird {

/// Takes such dimensions of the op's inputs out of `ties`. Returns each with
/// the dimension of the destination that grows if it does.
SmallVector<std::pair<SizeId, SizeId>>
untieUnitIndices(const Model &model, const Step &step, SizeTies &ties);

/// Rewrites the maps whose indices no longer suit the sizes.
void restateUnitIndices(const Restatement &op);

} // namespace mlird

#endif
