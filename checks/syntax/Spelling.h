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

/// Visits every name that is one edit from `typed` and has the same sigil.
/// Looking these up takes the same time however many names are defined.
void visitOneTypoAway(StringRef typed, function_ref<void(StringRef)> visit);

/// Sorts `choices` by how likely `typed` is meant for each, likeliest first.
/// Case is ignored, and a choice that contains `typed` comes before the others.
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
  /// Up to `maxSuggestions` of the nearest names, in the order they were given.
  const std::vector<std::string> &best() const { return nearest; }

private:
  StringRef typed;
  /// The greatest distance accepted. It drops to that of the nearest name so
  /// far.
  unsigned limit;
  std::vector<std::string> nearest;
};

constexpr size_t maxSuggestions = 3;

/// `; did you mean %a or %b?`, or nothing if there are no names. All names are
/// listed, since it is not yet known which of their fixes will work.
std::string didYouMean(ArrayRef<std::string> names, StringRef quote = {});

} // namespace mlird

#endif
