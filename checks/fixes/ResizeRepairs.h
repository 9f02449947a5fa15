// The ways to make a resize's scale, offset, border and result agree.

#ifndef MLIRD_CHECKS_FIXES_RESIZEREPAIRS_H
#define MLIRD_CHECKS_FIXES_RESIZEREPAIRS_H

#include "checks/fixes/Repair.h"
#include "checks/ops/Views.h"

namespace mlird {

/// Each repair corrects both axes, and leaves a valid axis alone.
void proposeResizeRepairs(FixRanking &ranking, const ResizeView &view);

/// For when several lists are out of range: each repair brings `list`, one of
/// the view's, into range, and leaves the others and the result alone.
void proposeRangeRepairs(FixRanking &ranking, const ResizeView &view,
                         const NumberList &list);

} // namespace mlird

#endif
