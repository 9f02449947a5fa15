// The text of one part of a document as a file of its own, on the lines that it
// had, for a compiler to read.

#ifndef MLIRD_SERVER_COMPILER_PARTCOPY_H
#define MLIRD_SERVER_COMPILER_PARTCOPY_H

#include "checks/syntax/Edit.h"

#include <string>

namespace mlird {

class Outline;

struct PartCopy {
  PartCopy(const Outline &outline, size_t part);

  uint32_t offsetInDocument(uint32_t offset) const;
  /// The text with blanks for its `loc(...)`s, so that a compiler's errors
  /// point into the file itself.
  std::string withoutLocations() const;

  Range range;
  uint32_t blankLines = 0;
  std::string text;
};

} // namespace mlird

#endif
