// Gives a symbol to each size and small integer that nothing explains.

#ifndef MLIRD_CHECKS_FLOW_SYMBOLS_H
#define MLIRD_CHECKS_FLOW_SYMBOLS_H

#include "checks/base/SizeFunctions.h"
#include "checks/ops/OpContext.h"

namespace mlird {

/// Whether a value of `type` may have symbols in its fact as an argument.
bool takesSymbols(mlir::Type type);

/// Replaces the unknown sizes of a result by symbols of its own.
void nameUnknownSizes(const OpContext &ctx, mlir::OpResult result,
                      Shape &shape);

/// Gives the arguments of the piece's regions their facts. Those depend on
/// nothing but the statement's own text.
void nameArguments(Piece &piece);

/// Whether the file names the symbol, and mlird has not made the name up.
inline bool isNamedByFile(const Symbol &symbol) { return symbol.ordinal != 0; }

/// Drops the shape or the elements if they only repeat the value's own name.
void dropOwnSymbols(const Definition &definition, mlir::Value value,
                    Fact &fact);

/// The sizes, then the elements.
Shape entriesOf(const Fact &fact);

/// What `ctx` knows of `value`, entry for entry as `entriesOf(model)`.
Shape entriesLike(const Fact &model, const OpContext &ctx, mlir::Value value);

} // namespace mlird

#endif
