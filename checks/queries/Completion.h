// What can be typed at a place.

#ifndef MLIRD_CHECKS_QUERIES_COMPLETION_H
#define MLIRD_CHECKS_QUERIES_COMPLETION_H

#include "checks/syntax/Edit.h"

#include <vector>

namespace mlird {

class Document;

struct Completion {
  enum Kind : uint8_t {
    InferredType,
    Dialect,
    Op,
    Value,
    Block,
    Symbol,
    Alias,
    Type,
    AttributeName,
    Keyword,
  };

  Kind kind;
  std::string label;
  std::string detail;
  /// The edit's range holds the offset that was asked about, and lies on one
  /// line.
  Edit edit;
};

struct Completions {
  /// Best first. The editor narrows them down to what has been typed.
  std::vector<Completion> items;
  /// The list was cut short, so typing more may bring other items.
  bool incomplete = false;
};

/// This may edit the document and restore it, as `Document::report` does.
Completions completeAt(Document &document, uint32_t offset);

} // namespace mlird

#endif
