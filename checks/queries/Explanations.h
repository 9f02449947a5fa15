// Says in numbers what a reshape, transpose or resize does.

#ifndef MLIRD_CHECKS_QUERIES_EXPLANATIONS_H
#define MLIRD_CHECKS_QUERIES_EXPLANATIONS_H

#include "checks/queries/Markup.h"

namespace mlird {

class OpContext;

/// Adds nothing for other ops, and for a statement that was not parsed.
void explainShapeOp(const OpContext &subject, Markup &markup);

} // namespace mlird

#endif
