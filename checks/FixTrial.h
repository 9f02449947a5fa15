// Tries a fix for real: makes its edits, checks what they reach, and undoes
// them.

#ifndef MLIRD_CHECKS_FIXTRIAL_H
#define MLIRD_CHECKS_FIXTRIAL_H

#include "checks/Diagnostic.h"

namespace mlird {

class Analysis;
class Outline;

/// Whether the edits, which are sorted, remove the diagnostic and add no error.
bool passesTrial(Outline &outline, Analysis &analysis,
                 const Diagnostic &diagnostic, ArrayRef<Edit> edits);

} // namespace mlird

#endif
