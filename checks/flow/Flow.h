// Carries facts forward through one op.

#ifndef MLIRD_CHECKS_FLOW_FLOW_H
#define MLIRD_CHECKS_FLOW_FLOW_H

#include "checks/base/Fact.h"

namespace mlird {

class OpContext;

/// Whether the facts have a number for a `?` of an operand, or a rank for a
/// `*`.
bool hasRefinedOperand(const OpContext &ctx);

/// Whether a symbol stands for a size or an element of an operand.
bool hasSymbolicOperand(const OpContext &ctx);

/// One fact for each result of an op that the rules and the verifier accept, or
/// none at all. It may depend only on the op, on what is known of its
/// operands, and on the facts of its terminators or its callee, for it runs
/// again only when those change. It runs on every op, so it must leave quickly
/// when there is nothing to learn.
SmallVector<Fact, 1> inferFacts(const OpContext &ctx);

} // namespace mlird

#endif
