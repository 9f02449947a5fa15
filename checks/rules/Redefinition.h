// The one rule that values, symbols and aliases share.

#ifndef MLIRD_CHECKS_RULES_REDEFINITION_H
#define MLIRD_CHECKS_RULES_REDEFINITION_H

#include "checks/ir/Site.h"

namespace mlird {

extern const Rule redefinition;

/// `name` is written at `range`, and before that at `earlierRange`.
Finding reportRedefinition(Site &site, Range range, StringRef name,
                           const Piece &earlier, Range earlierRange);

} // namespace mlird

#endif
