// Faults that an op only inherits from a statement that already has an error.

#ifndef MLIRD_CHECKS_RULES_BASICS_ECHOES_H
#define MLIRD_CHECKS_RULES_BASICS_ECHOES_H

namespace mlird {

class OpContext;
struct ReshapeView;

/// Whether a reshape's shape comes from a faulty statement, and its length is
/// not the result's rank. The mismatch is then no fault of the reshape.
bool hasFaultyShape(const OpContext &ctx, const ReshapeView &view);

/// Whether the rules and the verifier would only repeat an operand's fault. The
/// op is then invalid, but gets no diagnostic.
bool onlyEchoes(const OpContext &ctx);

} // namespace mlird

#endif
