// An op may carry attributes that its definition does not list. Their names are
// mostly words that the project's other definitions use, so those serve as a
// dictionary to spell them by.

#ifndef MLIRD_CHECKS_DIALECTS_ODS_VOCABULARY_H
#define MLIRD_CHECKS_DIALECTS_ODS_VOCABULARY_H

#include "checks/dialects/ods/Table.h"

namespace mlird::ods {

/// The name of an attribute, operand or parameter that `written` is a slip of
/// the fingers for. Empty if there is none, or if `written` is itself such a
/// name.
StringRef findMeantName(const Table &table, StringRef written);

} // namespace mlird::ods

#endif
