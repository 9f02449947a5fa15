// The directives that FileCheck reads from a test, as its `RUN:` lines set it
// up. Everything here is a slice of the test's text.

#ifndef MLIRD_CHECKS_SYNTAX_CHECKLINES_H
#define MLIRD_CHECKS_SYNTAX_CHECKLINES_H

#include "checks/syntax/RunLines.h"

#include <optional>

namespace mlird {

/// One call of FileCheck.
struct FileCheckRun {
  std::vector<std::string> prefixes;
  /// The variables of its `-D` options.
  std::vector<std::string> defined;
  /// An argument is a lit substitution, and may stand for further options.
  bool isOpen = false;
};

/// `// CHECK-NEXT: return %[[X]]`
struct CheckLine {
  StringRef line;
  /// `CHECK-NEXT`
  StringRef directive;
  /// `CHECK`. Empty for `RUN:`, `COM:` and the other prefixes of comments.
  StringRef prefix;
  /// What follows the colon.
  StringRef pattern;
  /// It has `{LITERAL}`, so its pattern has no variables.
  bool isLiteral = false;
};

/// The suffixes of directives, without `COUNT-n`.
constexpr StringLiteral checkSuffixes[] = {"NEXT", "SAME",  "NOT",
                                           "DAG",  "LABEL", "EMPTY"};

/// Whether FileCheck takes the character as part of a prefix.
bool isInCheckWord(char character);

/// Whether `suffix` is one of the above, or a `COUNT-n`.
bool isCheckSuffix(StringRef suffix);

class CheckLines {
public:
  /// A text without `RUN:` lines is taken to be checked with the prefix
  /// `CHECK`.
  explicit CheckLines(StringRef text);

  ArrayRef<FileCheckRun> runs() const { return calls; }
  /// Those of all runs, the longest first.
  ArrayRef<std::string> prefixes() const { return allPrefixes; }
  /// The first directive or comment directive on a line, under any prefix.
  std::optional<CheckLine> read(StringRef line) const;

private:
  std::vector<FileCheckRun> calls;
  std::vector<std::string> allPrefixes;
  std::vector<std::string> commentPrefixes = {"RUN", "COM", "DEFINE",
                                              "REDEFINE"};
};

/// The lines of `text`, without their line breaks.
void visitLines(StringRef text, function_ref<void(StringRef)> visit);

/// Visits the names in `[[USE]]`, `[[DEFINITION:.*]]` and `[[#USE + 1]]`, in
/// the order in which FileCheck takes them.
void visitCheckVariables(
    StringRef pattern, function_ref<void(StringRef name, bool defines)> visit);

} // namespace mlird

#endif
