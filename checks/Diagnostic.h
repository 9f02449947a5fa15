// What the checker reports.

#ifndef MLIRD_CHECKS_DIAGNOSTIC_H
#define MLIRD_CHECKS_DIAGNOSTIC_H

#include "checks/syntax/Edit.h"

#include <map>
#include <vector>

namespace mlird {

enum class Severity : uint8_t { Error, Warning, Hint };

struct Fix {
  std::string title;
  /// It cannot change what the program computes, or its public signature.
  bool safe = false;
  /// They do not overlap, and all refer to the unedited text.
  std::vector<Edit> edits;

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

  bool operator==(const Diagnostic &) const = default;
};

struct Report {
  /// Sorted by position.
  std::vector<Diagnostic> diagnostics;
  /// How many statements with findings a limit left out.
  size_t omitted = 0;
  /// The number of ops that were not checked, by dialect.
  std::map<std::string, size_t> unchecked;

  bool operator==(const Report &) const = default;
};

} // namespace mlird

#endif
