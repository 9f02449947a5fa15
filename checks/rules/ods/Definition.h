// Checks an op against its definition in a project's TableGen files. This takes
// the place of the verifier that TableGen would generate.

#ifndef MLIRD_CHECKS_RULES_ODS_DEFINITION_H
#define MLIRD_CHECKS_RULES_ODS_DEFINITION_H

#include "checks/Llvm.h"

namespace mlird {

class RuleContext;

namespace ods {

void checkDefinition(RuleContext &ctx);
/// For an op whose text only C++ can read: checks what any syntax must obey.
void checkUnreadOp(RuleContext &ctx);
/// For any statement that has `extras`, since a project's attribute may stand
/// in an alias or in an op of any dialect.
void checkFieldNames(RuleContext &ctx);

} // namespace ods

} // namespace mlird

#endif
