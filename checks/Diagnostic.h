// What the checker reports.

#ifndef MLIRD_CHECKS_DIAGNOSTIC_H
#define MLIRD_CHECKS_DIAGNOSTIC_H

#include "checks/syntax/Edit.h"

#include <map>
#include <optional>
#include <vector>

namespace mlird {

struct Rule;

enum class Severity : uint8_t { Error, Warning, Hint };

struct Fix {
  std::string title;
  /// It cannot change what the program computes, or its public signature.
  bool safe = false;
  /// They do not overlap, and all refer to the unedited text.
  std::vector<Edit> edits;
  /// How much in the file speaks against it. The number compares only with
  /// those of the same diagnostic's other fixes. 0 if it was not weighed.
  unsigned cost = 0;
  /// It passes the check, but is too often wrong to be applied unasked.
  bool lastResort = false;

  bool operator==(const Fix &) const = default;
};

struct Note {
  Range range;
  std::string message;

  bool operator==(const Note &) const = default;
};

struct Diagnostic {
  std::string rule;
  Severity severity = Severity::Error;
  std::string message;
  Range range;
  /// The whole statement that it is about.
  Range statement;
  std::vector<Note> related;
  /// Best first.
  std::vector<Fix> fixes;

  // What the checker's later steps need to know. No report shows these.

  /// The rule that `rule` names.
  const Rule *source = nullptr;
  /// MLIR's own message, if that is what `message` passes on.
  std::string mlirMessage;
  /// The arguments of one of the op's regions are at fault.
  bool blamesRegionArguments = false;
  /// Set if it is shown in place of an error of MLIR's verifier: the start of
  /// the statement that MLIR blames.
  std::optional<uint32_t> rejectedStatement;

  bool isOf(const Rule &other) const { return source == &other; }

  /// The first fix, unless it is a last resort or another fits as well. Only
  /// that one may be applied without asking the user.
  const Fix *preferredFix() const {
    if (fixes.empty() || fixes.front().lastResort)
      return nullptr;
    for (const Fix &other : ArrayRef(fixes).drop_front())
      if (other.cost != 0 && other.cost <= fixes.front().cost)
        return nullptr;
    return &fixes.front();
  }

  bool operator==(const Diagnostic &) const = default;
};

struct ReportOptions {
  /// Whether to find and check fixes, which is the costly part of a report.
  bool fixes = true;
  /// Keeps only the diagnostics whose statement or range touches this.
  std::optional<Range> within;
  /// The most diagnostics to report. Errors are the last to be left out.
  size_t limit = SIZE_MAX;
};

struct Report {
  /// Sorted by position.
  std::vector<Diagnostic> diagnostics;
  /// How many statements with findings a limit left out.
  size_t omitted = 0;
  /// The number of ops that were not checked, by dialect.
  std::map<std::string, size_t> unchecked;
  /// The same for ops whose syntax only C++ knows. Their names and the values
  /// that they use were checked, and perhaps no more.
  std::map<std::string, size_t> partlyChecked;

  bool operator==(const Report &) const = default;
};

} // namespace mlird

#endif
