// The `// expected-error`, `-warning`, `-note` and `-remark` comments of MLIR's
// tests: where each points, and how it keeps pointing there under edits.

#ifndef MLIRD_CHECKS_REPORT_EXPECTATIONS_H
#define MLIRD_CHECKS_REPORT_EXPECTATIONS_H

#include "checks/syntax/Lexer.h"

#include <optional>
#include <vector>

namespace mlird {

class Outline;

struct Expectation {
  Range comment;
  bool isError = false;
  /// The line that the comment points at, and the first token there.
  Range line;
  uint32_t target = 0;
  /// The number in `@+2` or `@-2`. Empty for the other forms.
  Range digits;
};

/// From the comment to its target, or the reverse. Only an edit that touches
/// this can change where the comment points.
Range spanOf(const Expectation &expectation);

/// Nothing for another comment, or one that points outside the file.
std::optional<Expectation> readExpectation(const Outline &outline,
                                           const Token &comment);

/// The edit that updates the number in an `@+2` or `@-2`, if `edits` add or
/// remove lines between the comment and its target.
std::optional<Edit> retarget(const Outline &outline,
                             const Expectation &expectation,
                             ArrayRef<Edit> edits);

/// Whether `edits` separate the comment from its target in a way that changing
/// its number cannot repair.
bool losesTarget(const Outline &outline, const Expectation &expectation,
                 ArrayRef<Edit> edits);

} // namespace mlird

#endif
