// FileCheck directives that check nothing.

#ifndef MLIRD_CHECKS_RULES_BASICS_CHECKDIRECTIVES_H
#define MLIRD_CHECKS_RULES_BASICS_CHECKDIRECTIVES_H

#include "checks/Diagnostic.h"

namespace mlird {

class Outline;

/// The fixes edit only comments, and each makes a directive that is read.
std::vector<Diagnostic> checkDirectives(const Outline &outline);

} // namespace mlird

#endif
