// The layout rules that several families report, and the checks that run again
// after the verifier, with the facts, to find what is undefined at run time.

#ifndef MLIRD_CHECKS_RULES_LAYOUT_LAYOUTRULES_H
#define MLIRD_CHECKS_RULES_LAYOUT_LAYOUTRULES_H

#include "checks/ops/LayoutViews.h"
#include "checks/rules/Constraints.h"

namespace mlird {

extern const Rule axisRange;
extern const Rule axisResult;
extern const Rule dimensionIndex;
extern const Rule reshapeCount;
extern const Rule reshapeShape;

void checkReshapedCount(const Constraints &must);
void checkSlice(const Constraints &must);
void checkPad(const Constraints &must);
void checkConcat(const Constraints &must);
void checkBroadcast(const Constraints &must);

} // namespace mlird

#endif
