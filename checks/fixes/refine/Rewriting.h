// Turns a solved model into edits. The instances of a function that need the
// same text share it, and the function is copied for each other text.

#ifndef MLIRD_CHECKS_FIXES_REFINE_REWRITING_H
#define MLIRD_CHECKS_FIXES_REFINE_REWRITING_H

#include "checks/fixes/refine/Model.h"

namespace mlird {

struct Rewriting {
  std::vector<Edit> edits;
  /// The constants that may be derived from a size which has changed.
  std::vector<Doubt> constants;
};

Rewriting rewrite(Model &model);

} // namespace mlird

#endif
