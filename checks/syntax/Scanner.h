// Cuts text into segments. A cut that is missed costs only precision, since a
// piece may hold several ops; a wrong cut is a false alarm. So it cuts only
// where a statement clearly starts.

#ifndef MLIRD_CHECKS_SYNTAX_SCANNER_H
#define MLIRD_CHECKS_SYNTAX_SCANNER_H

#include "checks/syntax/FileForm.h"
#include "checks/syntax/Statement.h"

namespace mlird {

/// A cut depends on nothing before its segment, on at most this many segments
/// after it that start a line, and on at most `maxPeekedTokens` that do not.
/// Only a segment with `hasOpenDialectBody` has looked further.
constexpr unsigned scannerLookahead = 2;
constexpr unsigned maxPeekedTokens = 32;

/// Reports the segments of `text`, which starts between two segments, at offset
/// `base` of its document, while `found` asks for more. The last is of the kind
/// End.
void scanSegments(StringRef text, uint32_t base,
                  function_ref<bool(const SegmentShape &, StringRef)> found,
                  const FileForm &form = {});

} // namespace mlird

#endif
