// What `mlird check` prints. Each file's entries are rendered alone, wherever
// it was checked, and a writer joins them into one report.

#ifndef MLIRD_PROTOCOL_LINTREPORT_H
#define MLIRD_PROTOCOL_LINTREPORT_H

#include "checks/Diagnostic.h"
#include "checks/syntax/PositionCache.h"

#include <array>

namespace mlird {

class Outline;

struct ReportStyle {
  /// Whether the formats that are meant for people include hints.
  bool hints = false;
  bool colour = false;
};

struct CheckedFile {
  StringRef path;
  const Outline &text;
  const Report &report;
  mutable PositionCache positions{text, ColumnUnit::CodePoint};

  /// The position as an editor shows it: counted from 1, in code points, and
  /// without any byte order mark.
  Position visiblePosition(uint32_t offset) const;
};

struct Totals {
  size_t files = 0;
  size_t errors = 0;
  size_t warnings = 0;
  size_t hints = 0;
  /// Diagnostics that have a safe fix, and those that have only unsafe ones.
  size_t safeFixes = 0;
  size_t unsafeFixes = 0;
  /// Diagnostics that have fixes, of which none is safe or preferred.
  size_t undecidedFixes = 0;
  size_t appliedFixes = 0;
  size_t appliedHintFixes = 0;
  /// The number of unchecked ops in each dialect.
  std::map<std::string, size_t> unchecked;
  std::map<std::string, size_t> partlyChecked;
  /// Why files could not be checked or written, one line each.
  std::vector<std::string> failures;

  static constexpr std::array counters = {
      &Totals::files,           &Totals::errors,
      &Totals::warnings,        &Totals::hints,
      &Totals::safeFixes,       &Totals::unsafeFixes,
      &Totals::undecidedFixes,  &Totals::appliedFixes,
      &Totals::appliedHintFixes};

  static constexpr std::array countsByDialect = {&Totals::unchecked,
                                                 &Totals::partlyChecked};

  /// Counts one more file, and the fixes of its hints if `--fix` takes them.
  void add(const Report &report, bool fixesHints);
  void add(const Totals &other);
};

struct ReportFormat {
  StringLiteral name;
  StringLiteral opening;
  /// One file's entries. Empty if it has none.
  std::string (*entries)(const CheckedFile &file, ReportStyle style);
  /// Goes between the entries of two files.
  StringLiteral separator;
  std::string (*closing)(const Totals &totals, ReportStyle style);
};

extern const ReportFormat textFormat;
extern const ReportFormat jsonFormat;
extern const ReportFormat sarifFormat;
extern const ReportFormat githubFormat;

StringRef severityName(Severity severity);

/// Why `--fix --unsafe-fixes` applies none of the diagnostic's fixes. Empty if
/// it applies one, or if there are none.
StringRef whyUndecided(const Diagnostic &diagnostic);

/// `path` relative to the working folder, if it is inside that folder. GitHub
/// and its like match annotations to files by such paths.
std::string repositoryPath(StringRef path);

/// `text` with `%2C` and the like for its special bytes.
std::string percentEncode(StringRef text, function_ref<bool(char)> isSpecial);

} // namespace mlird

#endif
