// Rewrites the numbers of an attribute, a constant, or a list that is put
// together from constants.

#ifndef MLIRD_CHECKS_FIXES_LISTEDITS_H
#define MLIRD_CHECKS_FIXES_LISTEDITS_H

#include "checks/ops/NumberList.h"

namespace mlird {

/// The edits that make `list`, which is not the sizes of a type, hold `values`.
/// An unknown value leaves its entry as it is. A constant that has other uses
/// is copied. Nothing if the list cannot be edited.
std::optional<std::vector<Edit>> changeList(const OpContext &ctx,
                                            const NumberList &list,
                                            ArrayRef<Number> values);

/// The edits that make an op of the kind Constant hold `values`, which are as
/// many as it has.
std::optional<std::vector<Edit>> changeConstant(const OpContext &constant,
                                                ArrayRef<Number> values);

/// Adds the edit that changes the 2 of `tensor<2xindex>` or `!tosa.shape<2>`.
/// Fails for other types.
bool changeLength(const StatementText &text, std::optional<Range> type,
                  size_t length, std::vector<Edit> &edits);

/// Whether the definition is used in one place only.
bool hasOneUse(const Definition &definition);

} // namespace mlird

#endif
