// Comments that silence diagnostics: `// mlird: ignore[rule]`,
// `// mlird: ignore-file[rule]` and the `// expected-error` of MLIR's tests.

#ifndef MLIRD_CHECKS_REPORT_SUPPRESSION_H
#define MLIRD_CHECKS_REPORT_SUPPRESSION_H

#include "checks/Diagnostic.h"
#include "checks/report/Expectations.h"

#include <set>

namespace mlird {

struct Body;

/// Built for each report from the outline's directives. It stores only offsets,
/// so it stays valid across edits that are undone.
class Suppressions {
public:
  explicit Suppressions(const Outline &outline);

  /// Whether an `ignore` comment names the diagnostic's rule.
  bool ignores(const Diagnostic &diagnostic) const;
  /// Whether the diagnostic is left out of the report.
  bool silences(const Diagnostic &diagnostic) const;
  /// The first `expected-error` comment of a part that is run with
  /// `-verify-diagnostics`.
  std::optional<Range> expectedErrorIn(const Body &part) const;
  /// Whether a fix must be withheld, since it edits a statement on which a test
  /// expects an error.
  bool protects(const Fix &fix) const;
  /// Adds edits to `fix` that renumber the `expected-` comments whose distance
  /// to their target it changes. Fails if one would no longer point at its
  /// target.
  bool retargetExpectations(const Outline &outline, Fix &fix) const;
  /// The `ignore` comments that are mistyped, in text order.
  ArrayRef<Diagnostic> mistakes() const { return faults; }

private:
  /// Records a mistyped `ignore` comment. `words` is the slice of it to point
  /// at.
  void reportMistake(const Token &comment, StringRef words,
                     std::string message);
  void readIgnore(const Outline &outline, const Token &comment);
  void noteExpectation(const Outline &outline, const Token &comment);
  /// The indices of the expectations whose spans the edits touch.
  std::set<size_t> expectationsNear(ArrayRef<Edit> edits) const;
  bool isOnExpectedLine(Range range) const;
  bool isExpectedElsewhere(const Diagnostic &diagnostic) const;

  std::vector<Diagnostic> faults;
  std::set<std::string, std::less<>> ignoredInFile;
  /// The start of a statement, and a rule that is ignored on it.
  std::set<std::pair<uint32_t, std::string>> ignored;
  /// Sorted by the start of their spans.
  std::vector<Expectation> expectations;
  /// For each expectation, the furthest end of its span and of those before it.
  std::vector<uint32_t> furthestEnds;
  /// The starts of the statements on which an error is expected.
  std::set<uint32_t> expected;
  /// The lines on which an error is expected. Sorted and disjoint.
  std::vector<Range> expectedLines;
  /// The own text of the `expected` statements, which no fix may edit. Sorted
  /// and disjoint.
  std::vector<Range> frozen;
  /// What an expected error says, and where MLIR's parser might say it.
  std::vector<std::pair<Range, std::string>> expectedMessages;
  /// By the offset at which the part starts.
  std::map<uint32_t, Range> firstExpectedErrors;
};

} // namespace mlird

#endif
