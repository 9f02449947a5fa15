// "Did you mean": finds the name that a typo most likely stands for.

#ifndef MLIRD_CHECKS_SYNTAX_SPELLING_H
#define MLIRD_CHECKS_SYNTAX_SPELLING_H

#include "checks/Llvm.h"

#include <string>
#include <vector>

namespace mlird {

/// The edit distance, in which swapping two neighbours counts as one edit. Any
/// distance above `limit` is given as `limit + 1`.
unsigned typoDistance(StringRef typed, StringRef name, unsigned limit);

/// Visits every name that is one edit from `typed`, whose sigil stays. Looking
/// these up costs the same however many names there are.
void visitOneTypoAway(StringRef typed, function_ref<void(StringRef)> visit);

/// Collects the names that are near enough to a typo.
class NearNames {
public:
  /// The longer `typed`, the more edits are allowed.
  explicit NearNames(StringRef typed);
  NearNames(StringRef typed, unsigned limit) : typed(typed), limit(limit) {}

  void consider(StringRef name);
  /// Nearest first; among equals, in the order in which they came.
  std::vector<std::string> best(size_t count) const;

private:
  StringRef typed;
  unsigned limit;
  std::vector<std::pair<unsigned, std::string>> near;
};

} // namespace mlird

#endif
