// Cuts text into segments. A missed cut only costs precision, since a piece may
// hold several ops, but a wrong cut causes a false alarm. So the scanner cuts
// only where a statement clearly starts.

#ifndef MLIRD_CHECKS_SYNTAX_SCANNER_H
#define MLIRD_CHECKS_SYNTAX_SCANNER_H

#include "checks/syntax/FileForm.h"
#include "checks/syntax/Statement.h"

namespace mlird {

/// How far the scanner looks to decide on a cut: never back before the segment,
/// and ahead at most `scannerLookahead` segments that start a line and
/// `maxPeekedTokens` that do not. Only for a segment with `hasOpenDialectBody`
/// does it look further.
constexpr unsigned scannerLookahead = 2;
constexpr unsigned maxPeekedTokens = 32;

/// Calls `found` on each segment of `text` until it returns false. `text`
/// starts between two segments, at offset `base` of its document. The last
/// segment is of the kind End.
void scanSegments(StringRef text, uint32_t base,
                  function_ref<bool(const SegmentShape &, StringRef)> found,
                  const FileForm &form = {});

} // namespace mlird

#endif
