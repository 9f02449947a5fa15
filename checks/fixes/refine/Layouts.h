// Works out the strides and offsets of memrefs again, once the sizes of the
// buffers that they view are settled.

#ifndef MLIRD_CHECKS_FIXES_REFINE_LAYOUTS_H
#define MLIRD_CHECKS_FIXES_REFINE_LAYOUTS_H

#include "checks/fixes/refine/Model.h"

namespace mlird {

/// Fills `model.layouts`. A `?` in a layout stays.
void followLayouts(Model &model);

} // namespace mlird

#endif
