// Applies fixes in rounds until none is left: `--fix`, and an editor's "fix
// all".

#ifndef MLIRD_CHECKS_FIXROUNDS_H
#define MLIRD_CHECKS_FIXROUNDS_H

#include "checks/Diagnostic.h"

namespace mlird {

class Document;
class Outline;

struct FixSelection {
  /// Whether to take each diagnostic's best fix even if it is not safe.
  bool unsafe = false;
  /// Only rules whose names start with this: `outdated-` upgrades a file.
  StringRef rulePrefix;
  /// Whether to take the fixes of hints in a lit test too.
  bool hintsInTests = false;
};

struct FixOutcome {
  /// How many fixes were applied.
  size_t count = 0;
  /// How many of those were for hints.
  size_t hintCount = 0;
  /// All rounds as one step from the text before. Sorted and disjoint.
  std::vector<Edit> edits;
  /// The edits that turn the fixed text back into the original.
  std::vector<Edit> undo;
  /// What is left to report in the fixed text.
  Report remaining;
};

/// Whether `selection` takes the fixes of hints in this text. A file with
/// `// RUN:` or `// CHECK` lines is likely to hold on purpose what a hint
/// points out.
bool fixesHints(FixSelection selection, const Outline &outline);

/// Leaves `document` fixed. `document.edit(outcome.undo)` restores it.
FixOutcome fixInRounds(Document &document, FixSelection selection = {});

} // namespace mlird

#endif
