// Which of an op's operands, results, regions or successors belong to each slot
// of its definition.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_GROUPS_H
#define MLIRD_CHECKS_DIALECTS_ODS_GROUPS_H

#include "checks/dialects/ods/Table.h"

#include <optional>

namespace mlird::ods {

constexpr StringLiteral operandSegmentsName = "operandSegmentSizes";
constexpr StringLiteral resultSegmentsName = "resultSegmentSizes";

struct Group {
  size_t first = 0;
  size_t count = 0;
};

/// One for each slot.
using Groups = SmallVector<Group>;

/// Divides `total` items among `slots`, with equally many for each slot whose
/// length may vary. Nothing if that is impossible.
std::optional<Groups> groupByCount(ArrayRef<Slot> slots, size_t total);

/// The same for an op that states the length of each slot.
std::optional<Groups> groupByLengths(ArrayRef<Slot> slots,
                                     ArrayRef<int32_t> lengths, size_t total);

} // namespace mlird::ods

#endif
