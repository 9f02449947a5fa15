// Orders the fixes of one diagnostic by how well the file supports each, so
// that a clear winner can be told from a tie.

#ifndef MLIRD_CHECKS_FIXES_RANKING_H
#define MLIRD_CHECKS_FIXES_RANKING_H

#include "checks/ops/OpContext.h"
#include "checks/ops/RuleContext.h"

namespace mlird {

/// How likely it is that the mistake which a fix undoes is the real one. This
/// decides between fixes that change equally many places.
enum class Likelihood : uint8_t {
  /// The file shows what was meant, as by a value that nothing uses.
  Evident,
  /// A well-known slip, such as the inverse of a permutation.
  Typical,
  Ordinary,
  /// The numbers fit, but people seldom write such ones.
  Unusual,
  /// The fix changes the kind of thing that the op does.
  Rare,
};

/// The `Fix::cost` of a fix that changes this many written types and lists.
unsigned costOf(unsigned places, Likelihood likelihood = Likelihood::Ordinary);

/// Adds `fix` to the latest diagnostic of `ctx`, after the fixes that cost no
/// more. Last resorts come after all others.
void offerRanked(RuleContext &ctx, Fix fix);

} // namespace mlird

#endif
