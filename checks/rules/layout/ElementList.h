// The rule that the checks of element lists in several dialects report.

#ifndef MLIRD_CHECKS_RULES_LAYOUT_ELEMENTLIST_H
#define MLIRD_CHECKS_RULES_LAYOUT_ELEMENTLIST_H

#include "checks/base/Rule.h"

namespace mlird {

extern const Rule elementListLength;

} // namespace mlird

#endif
