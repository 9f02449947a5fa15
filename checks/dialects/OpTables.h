// Finds an op's row among the tables of all dialects.

#ifndef MLIRD_CHECKS_DIALECTS_OPTABLES_H
#define MLIRD_CHECKS_DIALECTS_OPTABLES_H

#include "checks/ops/OpModel.h"

namespace mlird {

struct CheckOptions;

/// The op's row, with its dialect's defaults applied. An empty OpModel if the
/// dialect has no table. `opName` is the full name, and must outlive the model.
OpModel findOpModel(StringRef opName);
/// The same, but an op without a row takes the user's description in `options`.
OpModel findOpModel(StringRef opName, const CheckOptions &options);

/// The model of `wrapper` when it stands for the op `wrappedName`.
OpModel findWrappedModel(const OpModel &wrapper, StringRef wrappedName);

/// The full name of the op of `kind` in the dialect of `opName`. Empty if that
/// has none.
std::string findSiblingOp(StringRef opName, OpKind kind);

/// In the order of Dialects.def.
ArrayRef<const DialectModel *> dialectModels();

} // namespace mlird

#endif
