// Finds an op's row among the tables of all dialects.

#ifndef MLIRD_CHECKS_DIALECTS_OPTABLES_H
#define MLIRD_CHECKS_DIALECTS_OPTABLES_H

#include "checks/ops/OpModel.h"

namespace mlird {

struct CheckOptions;

/// The row of the op, with what its dialect says of all its ops. For an op of a
/// dialect that has no table, a model that says nothing. `opName` is the full
/// name, and must outlive the model.
OpModel findOpModel(StringRef opName);
/// The same, but for an op without a row, what the options say of it.
OpModel findOpModel(StringRef opName, const CheckOptions &options);

/// The model of `wrapper` when it stands for the op `wrappedName`.
OpModel findWrappedModel(const OpModel &wrapper, StringRef wrappedName);

/// In the order of Dialects.def.
ArrayRef<const DialectModel *> dialectModels();

} // namespace mlird

#endif
