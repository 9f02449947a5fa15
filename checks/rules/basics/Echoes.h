// Faults that an op only inherits from a statement that already has an error.

#ifndef MLIRD_CHECKS_RULES_BASICS_ECHOES_H
#define MLIRD_CHECKS_RULES_BASICS_ECHOES_H

namespace mlird {

class OpContext;
struct ReshapeView;

/// Whether a reshape's shape comes from a faulty statement, with a length that
/// is not the result's rank. It then says nothing about the reshape.
bool hasFaultyShape(const OpContext &ctx, const ReshapeView &view);

/// Whether the rules and the verifier would only repeat an operand's fault. The
/// op is then rejected without a word.
bool onlyEchoes(const OpContext &ctx);

} // namespace mlird

#endif
