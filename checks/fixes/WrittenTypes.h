// Finds where a statement writes a type, and changes it there. Edits touch only
// the sizes or the element type that differ.

#ifndef MLIRD_CHECKS_FIXES_WRITTENTYPES_H
#define MLIRD_CHECKS_FIXES_WRITTENTYPES_H

#include "checks/ops/OpContext.h"

namespace mlird {

/// Turns the type that is written at `range`, `from`, into `to`.
std::vector<Edit> changeType(const StatementText &text, Range range,
                             mlir::Type from, mlir::Type to);

/// A function's header, or in generic form its `function_type`.
std::optional<SignatureText> functionSignature(const StatementText &text);

/// Each place where the statement of `ctx` writes the type of a value that it
/// defines. A result needs no `definition`.
SmallVector<Range, 2> definitionTypeRanges(const OpContext &ctx,
                                           const Definition *definition,
                                           mlir::Value value);

} // namespace mlird

#endif
