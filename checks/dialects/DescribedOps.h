// Makes the row of an op that the user describes in the settings.

#ifndef MLIRD_CHECKS_DIALECTS_DESCRIBEDOPS_H
#define MLIRD_CHECKS_DIALECTS_DESCRIBEDOPS_H

#include "checks/CheckOptions.h"
#include "checks/ops/OpModel.h"

#include "llvm/Support/Error.h"

namespace mlird {

namespace ods {
struct OpDef;
} // namespace ods

/// The row has no name, and refers to the strings of `description`. An error
/// says what is wrong, in the words of `.mlird.json`.
llvm::Expected<OpModel> makeRow(const OpDescription &description);

/// For each list of `row` whose description names an operand of `definition`,
/// makes the row read the list from that operand.
void findNamedOperands(OpModel &row, const ods::OpDef &definition);

} // namespace mlird

#endif
