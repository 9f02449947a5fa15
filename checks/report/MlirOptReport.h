// Predicts where and how `mlir-opt` reports a fault that mlird has found.

#ifndef MLIRD_CHECKS_REPORT_MLIROPTREPORT_H
#define MLIRD_CHECKS_REPORT_MLIROPTREPORT_H

#include "checks/Diagnostic.h"

#include <optional>

namespace mlird {

class Outline;
struct Statement;

struct MlirOptReport {
  uint32_t offset = 0;
  /// The words of the message. Empty unless they are surely MLIR's own.
  std::string words;
  /// Where MLIR puts a note, which a test must expect as well.
  std::optional<uint32_t> note;
};

MlirOptReport predictMlirOptReport(const Outline &outline,
                                   const Statement &statement,
                                   const Diagnostic &diagnostic);

} // namespace mlird

#endif
