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

/// For a word that must be one of `choices`: all of them, the likeliest first.
/// Case does not count, and a choice that was cut short is near.
SmallVector<StringRef> rankChoices(StringRef typed,
                                   ArrayRef<StringRef> choices);

/// Whether `written` may be meant for an attribute that an op needs and lacks.
bool resemblesMissingName(StringRef written, StringRef missing);

/// Collects the names that are near enough to a typo.
class NearNames {
public:
  /// The longer `typed`, the more edits are allowed.
  explicit NearNames(StringRef typed);
  NearNames(StringRef typed, unsigned limit) : typed(typed), limit(limit) {}

  void consider(StringRef name);
  /// A few of those that tie for the nearest, in the order in which they came.
  const std::vector<std::string> &best() const { return nearest; }

private:
  StringRef typed;
  /// Falls to the distance of the nearest.
  unsigned limit;
  std::vector<std::string> nearest;
};

constexpr size_t maxSuggestions = 3;

/// `; did you mean %a or %b?`, or nothing if there are no names. It names them
/// all, since only the trial of their fixes tells which are offered.
std::string didYouMean(ArrayRef<std::string> names, StringRef quote = {});

} // namespace mlird

#endif
