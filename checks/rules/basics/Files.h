// Faults of a file as a whole, found before there is any text to check.

#ifndef MLIRD_CHECKS_RULES_BASICS_FILES_H
#define MLIRD_CHECKS_RULES_BASICS_FILES_H

#include "checks/CheckOptions.h"

namespace mlird {

/// `checkEncoding` looks at no more than this of a file's start.
constexpr uint32_t encodingSampleBytes = 4096;

/// A report of one diagnostic if `bytes` are not UTF-8 text.
std::optional<Report> checkEncoding(StringRef bytes,
                                    const CheckOptions &options);

/// The report on bytecode that cannot be read, for `reason`.
Report reportBytecode(std::string reason, const CheckOptions &options);

} // namespace mlird

#endif
