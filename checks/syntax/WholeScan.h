// Scans a whole document, on several threads if it is large.

#ifndef MLIRD_CHECKS_SYNTAX_WHOLESCAN_H
#define MLIRD_CHECKS_SYNTAX_WHOLESCAN_H

#include "checks/syntax/FileForm.h"
#include "checks/syntax/Statement.h"

namespace mlird {

/// The same segments for any number of threads, not yet linked to each other.
std::vector<std::unique_ptr<Segment>>
scanWhole(StringRef text, unsigned threads, const FileForm &form = {});

} // namespace mlird

#endif
